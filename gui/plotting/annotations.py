"""Text and arrows over a plot, placed in pixels so that labels cover nothing that matters."""

import math
from functools import lru_cache
from itertools import chain, product

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics

from descentlab.engine.core.types import Array
from descentlab.gui.plotting.clipping import clamp, clip_segments, inside
from descentlab.gui.plotting.figures import Figure, Stroke, Text
from descentlab.gui.plotting.item_set import ItemSet
from descentlab.gui.plotting.items import MarksItem
from descentlab.gui.plotting.mapping import Mapping
from descentlab.gui.plotting.marks import MarkStyle
from descentlab.gui.theme import Theme

# Where a label is tried, in order, as steps away from its point.
_AROUND = ((1, -1), (-1, -1), (1, 1), (-1, 1), (0, -1), (0, 1), (1, 0), (-1, 0))
_BELOW = ((0, 1), (1, 1), (-1, 1), (0, -1))


@lru_cache(maxsize=512)
def fitted_text(
    text: str, room: int, theme: Theme, scale: float = 1, *, bold: bool = False
) -> tuple[str, float, float]:
    """`text`, cut short if it is wider than `room`, and the width and height of its box."""
    metrics = QFontMetrics(theme.font(scale, bold=bold))
    if (width := metrics.horizontalAdvance(text)) > room:
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
        width = metrics.horizontalAdvance(text)
    return text, width + theme.text / 3, metrics.height()


class Annotations:
    """The figures of one frame. All places are pixels."""

    def __init__(self, items: ItemSet, theme: Theme, mapping: Mapping) -> None:
        self._items, self._theme, self._mapping = items, theme, mapping
        rect = self._rect = mapping.rect
        self._edges = (rect.left(), rect.right(), rect.top(), rect.bottom())
        self._room = int(self._rect.width() - theme.text / 2)
        self.taken: list[QRectF] = []  # where labels may not go
        self._lines: list[tuple[float, float, float]] = []  # a, b, c of ax + by = c
        self._notes = self._cut_arrows = 0

    def add(self, figure: Figure) -> None:
        self._items.next_figure(type(figure)).show_figure(figure, self._mapping)

    def reserve(self, pixel: Array, size: float) -> None:
        """Keep labels off the square around `pixel`, which is `size` lines of text wide."""
        (x, y), side = pixel.tolist(), size * self._theme.text
        self.taken.append(QRectF(x - side / 2, y - side / 2, side, side))

    def keep_clear(self, ends: Array) -> None:
        """Keep labels off the straight line through `ends`, where there is room near by."""
        if len(ends) == 2:
            (x0, y0), (x1, y1) = ends.tolist()
            self._lines.append((y1 - y0, x0 - x1, x0 * y1 - x1 * y0))

    def stroke(self, start: ArrayLike, end: ArrayLike, colour: str, width: float) -> None:
        """Cut off at the edge of the plot."""
        for first, last in self._within(start, end).tolist():
            if math.dist(first, last) > 1:
                self.add(Stroke(tuple(first), tuple(last), colour, width))

    def arrow(self, start: ArrayLike, tip: ArrayLike, colour: str, width: float = 0) -> None:
        """One that is too long for the plot ends in a marker at the edge, and has no head."""
        width, tip = width or 1.3 * self._theme.stroke, np.asarray(tip, dtype=float)
        whole, cut = bool(inside(tip, self._edges)), self._within(start, tip)
        for first, last in cut.tolist():
            if math.dist(first, last) > 1:
                self.add(Stroke(tuple(first), tuple(last), colour, width, whole))
        if not whole and not np.isnan(tip).any():
            end = cut[:, 1] if len(cut) else clamp(tip[None], self._edges)
            style = MarkStyle("diamond", colour, self._theme.text, self._theme.paper)
            marker = self._items.item(("arrow exit", self._cut_arrows), MarksItem)
            marker.show_points(self._mapping.coordinates_of_pixels(end), style, self._mapping)
            self._cut_arrows += 1

    def _within(self, start: ArrayLike, end: ArrayLike) -> Array:
        return clip_segments(np.array([[start, end]], dtype=float), self._edges)

    def text(
        self,
        pixel: ArrayLike,
        text: str,
        colour: str = "",
        *,
        side: int = 0,
        bold: bool = False,
        backed: bool = False,
    ) -> None:
        """Centred on `pixel`, or wholly to its left (`side` −1) or right (1).

        Text that is `backed` hides what lies under it, and labels keep off it.
        """
        x, y = np.asarray(pixel).tolist()
        text, width, height = fitted_text(text, self._room, self._theme, bold=bold)
        box = QRectF(x + (side - 1) * width / 2, y - height / 2, width, height)
        self._write(box, text, colour or self._theme.ink, bold=bold, backed=backed)

    def cell(self, box: QRectF, text: str, colour: str, *, side: int = 0) -> None:
        """Made to fit `box`: in its middle, or against its left (`side` −1) or right (1)."""
        scale = min(1, box.height() / self._theme.text / 1.1)
        text, width, height = fitted_text(text, int(box.width()), self._theme, scale)
        middle = box.center().x() + side * (box.width() - width) / 2
        place = QRectF(middle - width / 2, box.center().y() - height / 2, width, height)
        self.add(Text(place, text, colour, self._theme.font(scale)))

    def note(self, text: str, colour: str = "") -> None:
        """A remark in the plot's lower left corner, above any that are there."""
        text, width, height = fitted_text(text, self._room, self._theme)
        self._notes += 1
        top = self._rect.bottom() - 2 - self._notes * height
        box = QRectF(self._rect.left() + 2, top, width, height)
        self._write(box, text, colour or self._theme.muted)

    def label(self, pixel: Array, text: str, colour: str, gap: float, *, below: bool) -> None:
        """Beside `pixel`, inside the plot and off other labels. Left out if there is no room."""
        x, y = pixel.tolist()
        text, width, height = fitted_text(text, self._room, self._theme)
        rect, reach = self._rect, gap * self._theme.text
        sides = _BELOW if below else _AROUND
        clear_tries = product([True], range(2), sides) if self._lines else ()
        for clear, rise, (across, down) in chain(clear_tries, product([False], range(6), sides)):
            left = min(x + across * (reach + width / 2) - width / 2, rect.right() - width)
            top = y + down * (reach + (rise + 0.5) * height) - height / 2
            top = min(top, rect.bottom() - height)
            box = QRectF(max(rect.left(), left), max(rect.top(), top), width, height)
            if any(map(box.intersects, self.taken)) or (clear and self._crossed(box)):
                continue
            if rise:
                nearest = min(max(x, box.left()), box.right()), min(max(y, box.top()), box.bottom())
                self.add(Stroke((x, y), nearest, colour, self._theme.thin / 2))
            self._write(box, text, colour)
            return

    def _crossed(self, box: QRectF) -> bool:
        x, y, wide, high = box.center().x(), box.center().y(), box.width() / 2, box.height() / 2
        return any(
            abs(a * x + b * y - c) < abs(a) * wide + abs(b) * high for a, b, c in self._lines
        )

    def _write(
        self, box: QRectF, text: str, colour: str, *, bold: bool = False, backed: bool = True
    ) -> None:
        if backed:
            self.taken.append(box)
        backing = self._theme.paper if backed else ""
        self.add(Text(box, text, colour, self._theme.font(bold=bold), backing))
