"""A function and its gradient, typeset."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent

from descentlab.engine.core.text import tr
from descentlab.engine.formula.landscape import Landscape
from descentlab.gui.typeset import FormulaRow, draw_formulas, formula_width
from descentlab.gui.view import Context, View

_ROW = 2.2  # lines of text
_LEAST_SCALE = 0.83  # formulas are set a fifth larger than text


def formulas_of(landscape: Landscape) -> tuple[str, str]:
    gradient = r", \; ".join(landscape.gradient_tex)
    if len(landscape.variables) > 1:
        gradient = f"({gradient})"
    return f"f = {landscape.tex}", rf"\nabla f = {gradient}"


class TypesetFunction(View):
    """Lies over the field in which the function is typed, and lets clicks through to it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._row, self._typed = FormulaRow(self, context), ""
        self._formulas: tuple[str, ...] = ()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.refresh()

    def display(self, typed: str, formulas: tuple[str, ...]) -> None:
        """The typed text stands in until the formulas are set."""
        if (typed, formulas) != (self._typed, self._formulas):
            self._typed, self._formulas = typed, formulas
            self.refresh()

    def _rows(self) -> list[tuple[bytes, ...]]:
        pictures, em = self._row.pictures(self._formulas), self.theme.text
        widths, room = [formula_width(each, em) for each in pictures], self.width() - 4 * em
        if sum(widths) + 2 * em < room:
            return [pictures]
        # What would have to shrink below the text around it is left out, or shown as typed.
        fitting = [width * _LEAST_SCALE < room for width in widths]
        return [(each,) for each in pictures[: 1 + all(fitting)]] if any(fitting[:1]) else [()]

    def refresh(self) -> None:
        self.setMinimumHeight(round(_ROW * self.theme.text * len(self._rows())))
        if field := self.parentWidget():
            field.setMinimumHeight(self.minimumHeight())
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def paint_onto(self, painter: QPainter) -> None:
        theme, em, rows = self.theme, self.theme.text, self._rows()
        painter.fillRect(self.rect(), QColor(theme.paper))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(theme.font())
        first = QRectF(0.6 * em, 0, self.width() - 4 * em, _ROW * em)
        for place, pictures in enumerate(rows):
            draw_formulas(painter, first.translated(0, place * _ROW * em), pictures, theme)
        used = sum(formula_width(each, em) + 1.9 * em for each in rows[0]) - 0.9 * em
        if not rows[0]:
            painter.setPen(QColor(theme.ink))
            text = painter.fontMetrics().elidedText(
                f"f = {self._typed}", Qt.TextElideMode.ElideRight, round(first.width())
            )
            used = painter.drawText(first, Qt.AlignmentFlag.AlignVCenter, text).width() + em
        painter.setPen(QColor(theme.blue))
        after = first.translated(min(used, first.width() + em / 2), 0)
        painter.drawText(after, Qt.AlignmentFlag.AlignVCenter, tr("Edit"))
