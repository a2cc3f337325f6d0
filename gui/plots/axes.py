"""The frame around a plot: pyqtgraph's axes and grid, their names, and the legend."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QWidget

from descentlab.engine.core.numbers import short
from descentlab.gui.plots.canvas import Shape, draw_mark
from descentlab.gui.plots.geometry import Axis
from descentlab.gui.theme import Theme

_LONG_FORMULAS = 190  # characters of TeX
_UNIT = Axis("", 0, 1, ticks=())


class Entry(NamedTuple):
    text: str
    colour: str = ""  # none for a remark, which has no sample before it
    shape: Shape | None = None  # a stroke if there is none
    dashed: bool = False


@dataclass(frozen=True)
class Layout:
    x: Axis = _UNIT
    y: Axis = _UNIT
    legend: tuple[Entry, ...] = ()
    formulas: tuple[str, ...] = ()
    equal: bool = False  # a unit is as long on both axes; one of the ranges widens to make it so
    grid: bool = True

    @property
    def bare(self) -> bool:
        return self.x is _UNIT


def formula_rows(formulas: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Long formulas get a row each, or they would shrink out of sight."""
    if sum(map(len, formulas)) > _LONG_FORMULAS:
        return [(formula,) for formula in formulas]
    return [formulas] if formulas else []


class _Ticks(pg.AxisItem):
    """Few and large, for the back row."""

    def __init__(self, side: str, theme: Theme) -> None:
        self._text = theme.text
        super().__init__(side, pen=theme.rule, textPen=theme.muted, tickPen=theme.rule)
        self.setStyle(
            tickFont=theme.font(),
            tickTextOffset=theme.text // 4,
            tickAlpha=130,
            autoExpandTextSpace=False,
        )

    def boundingRect(self) -> QRectF:
        """Wider than pyqtgraph's, which drops the labels at both ends of an axis."""
        reach = 4 * self._text
        return QRectF(super().boundingRect()).adjusted(-reach, -reach, reach, reach)

    def choose(self, axis: Axis, length: float) -> list[tuple[float, str]]:
        if axis.ticks is not None:
            return list(axis.ticks)
        low, high = axis.ends
        most = max(2.5, length / self._text / (4.2 if self.orientation == "bottom" else 2.8))
        unit = 10.0 ** math.floor(math.log10((high - low) / most))
        spacing = next(m * unit for m in (1, 2, 5, 10, 20) if (high - low) / (m * unit) <= most)
        if axis.scale != "linear":
            spacing = max(spacing, 1)
        values = [
            n * spacing for n in range(math.ceil(low / spacing), math.floor(high / spacing) + 1)
        ]
        if axis.scale == "linear":
            return [(value, short(value, 10 if spacing < 1e5 else 4)) for value in values]
        if axis.scale == "symlog":
            return [(v, short(math.copysign(10 ** abs(v), v) if v else 0)) for v in values]
        return [(value, short(10.0**value)) for value in values if abs(value) < 308]


class Axes:
    def __init__(self, owner: QWidget, theme: Theme) -> None:
        self._theme, self._metrics = theme, QFontMetrics(theme.font())
        # Never shown, only rendered into the backdrop: repainting axes takes most of a frame.
        self._view = pg.GraphicsView(owner, background=None)
        self._view.hide()
        self._scene = self._view.scene()
        self._box = pg.ViewBox(enableMenu=False, enableMouse=False)
        self._left, self._bottom = _Ticks("left", theme), _Ticks("bottom", theme)
        self._scene.addItem(self._box)
        for ticks in (self._left, self._bottom):
            self._scene.addItem(ticks)
            ticks.linkToView(self._box)
        self.layout, self.rect = Layout(), QRectF(0, 0, 1, 1)
        self.formula_box = QRectF()
        self._legend: list[tuple[QPointF, Entry]] = []
        self._size = QSize()

    def arrange(self, layout: Layout, size: QSize) -> None:
        """Sets `rect`, the room for the data, and `layout`, with its ranges as they are drawn."""
        em, line = self._theme.text, self._metrics.height()
        rows = len(formula_rows(layout.formulas))
        self.formula_box = QRectF(
            em, 0, size.width() - 2 * em, (2.3, 3.6)[rows > 1] * em * bool(rows)
        )
        top = self._place_legend(layout.legend, self.formula_box.bottom(), size.width()) + em * 0.6
        self.layout, self._size = layout, size
        if layout.bare:
            self.rect = QRectF(em / 2, top, max(size.width() - em, 1), max(size.height() - top, 1))
            return
        height = max(size.height() - top - 2 * line - em / 3, 1)
        left = 0.0
        for _ in range(2):  # the labels set the margin, and with equal units that sets the labels
            self.rect = QRectF(left, top, max(size.width() - left - 1.7 * em, 1), height)
            self.layout = _equalled(layout, self.rect) if layout.equal else layout
            labels = [text for _, text in self._left.choose(self.layout.y, height)]
            widest = max(map(self._metrics.horizontalAdvance, labels), default=0)
            left = left or round(line + widest + 0.6 * em)

    def _place_legend(self, entries: tuple[Entry, ...], top: float, width: int) -> float:
        em, line = self._theme.text, self._metrics.height()
        self._legend, x, y = [], em * 0.7, top + em / 5
        for entry in entries:
            text = self._metrics.elidedText(entry.text, Qt.TextElideMode.ElideRight, width - 3 * em)
            needed = 1.5 * em * bool(entry.colour) + self._metrics.horizontalAdvance(text)
            if x + needed > width - em / 2 and x > em:
                x, y = em * 0.7, y + line
            self._legend.append((QPointF(x, y + line / 2), entry._replace(text=text)))
            x += needed + em * 0.8
        return y + line if entries else top

    def draw(self, painter: QPainter) -> None:
        for place, entry in self._legend:
            self._draw_entry(painter, place, entry)
        if self.layout.bare:
            return
        x, y, rect = self.layout.x, self.layout.y, self.rect
        line, whole = self._metrics.height(), QRectF(0, 0, self._size.width(), self._size.height())
        self._box.setGeometry(rect)
        self._box.setRange(xRange=x.ends, yRange=y.ends, padding=0)
        self._left.setWidth(rect.left())
        self._left.setGeometry(QRectF(0, rect.top(), rect.left(), rect.height()))
        self._bottom.setHeight(2 * line)
        self._bottom.setGeometry(QRectF(rect.left(), rect.bottom(), rect.width(), 2 * line))
        for ticks, axis, length in (
            (self._left, y, rect.height()),
            (self._bottom, x, rect.width()),
        ):
            ticks.setGrid(130 if self.layout.grid else False)
            ticks.setRange(*axis.ends)
            ticks.setTicks([ticks.choose(axis, length)])
        painter.setBrush(Qt.BrushStyle.NoBrush)
        self._scene.render(painter, whole, whole)
        self._draw_name(painter, x.name, QPointF(rect.center().x(), whole.bottom() - line * 0.6), 0)
        self._draw_name(painter, y.name, QPointF(line * 0.6, rect.center().y()), -90)

    def _draw_name(self, painter: QPainter, name: str, centre: QPointF, angle: int) -> None:
        """Drawn here because pyqtgraph would read a column's name as HTML."""
        along, length = (
            (centre.y(), self._size.height()) if angle else (centre.x(), self._size.width())
        )
        room = 2 * min(along, length - along)
        painter.save()
        painter.translate(centre)
        painter.rotate(
            angle if self._metrics.horizontalAdvance(name) > 1.3 * self._theme.text else 0
        )
        painter.setFont(self._theme.font())
        painter.setPen(QColor(self._theme.ink))
        name = self._metrics.elidedText(name, Qt.TextElideMode.ElideRight, int(room))
        painter.drawText(
            QRectF(-room, -room, 2 * room, 2 * room), Qt.AlignmentFlag.AlignCenter, name
        )
        painter.restore()

    def _draw_entry(self, painter: QPainter, place: QPointF, entry: Entry) -> None:
        em = self._theme.text
        if entry.shape:
            draw_mark(painter, place + QPointF(em * 0.6, 0), entry.shape, entry.colour, em * 0.8)
        elif entry.colour:
            pen = QPen(QColor(entry.colour), self._theme.stroke, c=Qt.PenCapStyle.FlatCap)
            if entry.dashed:
                pen.setDashPattern([2.6, 1.6])
            painter.setPen(pen)
            painter.drawLine(place, place + QPointF(em * 1.15, 0))
        painter.setFont(self._theme.font())
        painter.setPen(QColor(self._theme.ink))
        baseline = (self._metrics.ascent() - self._metrics.descent()) / 2
        painter.drawText(place + QPointF(em * 1.4 * bool(entry.colour), baseline), entry.text)


def _equalled(layout: Layout, rect: QRectF) -> Layout:
    x, y = layout.x, layout.y
    unit = max((x.high - x.low) / rect.width(), (y.high - y.low) / rect.height())

    def widened(axis: Axis, length: float) -> Axis:
        middle = (axis.low + axis.high) / 2
        return replace(axis, low=middle - unit * length / 2, high=middle + unit * length / 2)

    return replace(layout, x=widened(x, rect.width()), y=widened(y, rect.height()))
