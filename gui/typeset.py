"""Formulas set as in a textbook."""

import re
from functools import lru_cache
from threading import Lock

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from descentlab.gui.theme import Theme
from descentlab.gui.view import Context, View

_SIZE = 100  # formulas are set once, at this size, and scaled
_LARGER = 1.2  # than the text around, as the maths font runs small
_MAX_LENGTH = 2_000  # longer ones would be too small to read, and slow to set
# ziamath reads glyphs through one open font file, and its circular imports fail in two threads.
_one_at_a_time = Lock()


@lru_cache(maxsize=256)
def _svg(tex: str, theme: Theme) -> bytes:
    coloured = re.sub(r"\\color\{(\w+)\}", lambda role: rf"\color{{{theme.role(role[1])}}}", tex)
    with _one_at_a_time:
        from ziamath.config import config
        from ziamath.zmath import Latex

        config.svg2 = False  # Qt cannot draw the symbols of SVG 2
        drawn = Latex(
            coloured if len(tex) < _MAX_LENGTH else r"\dots", _SIZE, color=theme.ink, inline=True
        )
        return str(drawn.svg()).encode()


class FormulaRow:
    """Formulas side by side. They are set in the background, and appear when they are ready."""

    def __init__(self, view: View, context: Context) -> None:
        self._theme = context.theme
        self._background = context.background(view)

    def pictures(self, formulas: tuple[str, ...]) -> tuple[bytes, ...]:
        theme = self._theme.sized(_SIZE)
        if not formulas:
            return ()
        return (
            self._background.get(formulas, lambda _: tuple(_svg(f, theme) for f in formulas)) or ()
        )

    def draw(self, painter: QPainter, box: QRectF, formulas: tuple[str, ...]) -> None:
        draw_formulas(painter, box, self.pictures(formulas), self._theme)


def draw_formulas(
    painter: QPainter, box: QRectF, pictures: tuple[bytes, ...], theme: Theme
) -> None:
    """Typeset formulas side by side, made smaller only if they would not fit."""
    renderers = [QSvgRenderer(QByteArray(svg)) for svg in pictures]
    if not renderers:
        return
    extents = [renderer.viewBoxF() for renderer in renderers]  # the baseline is at y = 0
    top, bottom = min(e.top() for e in extents), max(e.bottom() for e in extents)
    gap = 1.6 * _SIZE
    width = sum(extent.width() for extent in extents) + gap * (len(extents) - 1)
    usual = _LARGER * theme.text / _SIZE
    scale = min(usual, box.width() / width, box.height() / (bottom - top))
    x, baseline = box.left(), box.center().y() - scale * (top + bottom) / 2
    for renderer, extent in zip(renderers, extents, strict=True):
        size = extent.size() * scale
        place = QRectF(x, baseline + extent.top() * scale, size.width(), size.height())
        renderer.render(painter, place)
        x += size.width() + gap * scale
