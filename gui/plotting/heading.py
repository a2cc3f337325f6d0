"""What stands above a plot: its formulas and its legend."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen

from descentlab.gui.plotting.layout import LegendEntry, PlotLayout
from descentlab.gui.plotting.marks import MarkStyle, draw_mark
from descentlab.gui.theme import Theme
from descentlab.gui.typeset import draw_formulas

_LONG_FORMULAS = 190  # characters of TeX
_SAMPLE = 1.4  # lines of text, for an entry's line or mark


class Heading(NamedTuple):
    """A figure. `formulas` are typeset, and missing until that is done."""

    theme: Theme
    box: QRectF
    formula_rows: tuple[QRectF, ...]
    legend: tuple[tuple[QPointF, LegendEntry], ...]
    formulas: tuple[bytes, ...] = ()

    def bounds(self) -> QRectF:
        return self.box

    def draw(self, painter: QPainter) -> None:
        if len(self.formula_rows) == 1:
            draw_formulas(painter, self.formula_rows[0], self.formulas, self.theme)
        else:
            for row, formula in zip(self.formula_rows, self.formulas, strict=False):
                draw_formulas(painter, row, (formula,), self.theme)
        for place, entry in self.legend:
            self._draw_entry(painter, place, entry)

    def _draw_entry(self, painter: QPainter, place: QPointF, entry: LegendEntry) -> None:
        em, metrics = self.theme.text, QFontMetrics(self.theme.font())
        if entry.shape:
            style = MarkStyle(entry.shape, entry.colour, em * 0.8)
            draw_mark(painter, place + QPointF(em * 0.6, 0), style)
        elif entry.colour:
            pen = QPen(QColor(entry.colour), self.theme.stroke, c=Qt.PenCapStyle.FlatCap)
            if entry.dashed:
                pen.setDashPattern([2.6, 1.6])
            painter.setPen(pen)
            painter.drawLine(place, place + QPointF(em * 1.15, 0))
        painter.setFont(self.theme.font())
        painter.setPen(QColor(self.theme.ink))
        indent = _SAMPLE * em if entry.colour else 0
        baseline = (metrics.ascent() - metrics.descent()) / 2
        painter.drawText(place + QPointF(indent, baseline), entry.text)


def heading_of(layout: PlotLayout, width: int, theme: Theme) -> Heading:
    em, metrics = theme.text, QFontMetrics(theme.font())
    rows = _formula_rows(layout.formulas, width, em)
    bottom = rows[-1].bottom() if rows else 0
    placed, x, y, line = [], em * 0.7, bottom + em / 5, metrics.height()
    for entry in layout.legend:
        text = metrics.elidedText(entry.text, Qt.TextElideMode.ElideRight, width - 3 * em)
        needed = metrics.horizontalAdvance(text) + (_SAMPLE * em if entry.colour else 0)
        if x + needed > width - em / 2 and x > em:
            x, y = em * 0.7, y + line
        placed.append((QPointF(x, y + line / 2), entry._replace(text=text)))
        x, bottom = x + needed + em * 0.9, y + line
    return Heading(theme, QRectF(0, 0, width, bottom), rows, tuple(placed))


def _formula_rows(formulas: tuple[str, ...], width: int, em: int) -> tuple[QRectF, ...]:
    """Long formulas get a row each, or they would shrink out of sight."""
    if len(formulas) > 1 and sum(map(len, formulas)) > _LONG_FORMULAS:
        count, height = len(formulas), 1.8 * em
    else:
        count, height = min(len(formulas), 1), 2.3 * em
    return tuple(QRectF(em, row * height, width - 2 * em, height) for row in range(count))
