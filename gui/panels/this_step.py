"""The rule, typeset, and under it the same rule with this step's numbers."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from descentlab.engine.core.explain import Line, Piece, explain
from descentlab.engine.core.frame import Frame
from descentlab.engine.core.numbers import vector
from descentlab.engine.core.text import tr
from descentlab.gui.layer import Layer
from descentlab.gui.typeset import FormulaRow
from descentlab.gui.view import Context, View, draw_fitted

_HEADER = 2.4  # lines of text
_ROW = 1.35
_LONGEST_NAME = 24
ROWS = 4

# A row of numbers: its stage's index, the stage's name if the row begins it, and its pieces.
Row = tuple[int, str, list[Piece]]


class ThisStep(View):
    def __init__(self, context: Context, rows: int = ROWS) -> None:
        super().__init__(context)
        self._formulas = FormulaRow(self, context)
        self._header = Layer(self.theme.paper)
        self.setAccessibleName(tr("This step"))
        self.setFixedHeight(round((_HEADER + rows * _ROW + 0.3) * self.theme.text))

    def lines(self) -> list[Line]:
        return explain(self.frame.method) if self.frame else []

    def result(self) -> str:
        frame = self.frame
        assert frame
        return f"{frame.method.solver.symbol} = {vector(frame.method.last('position'))}"

    def named_result(self) -> str:
        """Among several methods, it says whose numbers these are."""
        assert self.frame
        whose = f"{self.frame.method.name[:_LONGEST_NAME]}\n" if len(self.frame.methods) > 1 else ""
        return whose + self.result()

    def paint_onto(self, painter: QPainter) -> None:
        theme, em = self.theme, self.theme.text
        painter.fillRect(self.rect(), QColor(theme.paper))
        if (frame := self.frame) is None:
            return
        result, header = self.named_result(), _HEADER * em
        # Room for the longest result, so that the rule does not shift as the digits change.
        count = min(len(frame.method.last("position")), 3.3)  # three, and an ellipsis
        reserved = min((4 + 8 * count) * em, 0.46 * self.width())
        box = QRectF(em, 0.1 * em, self.width() - reserved - 3 * em, header - 0.2 * em)
        formulas = tuple(stage.tex for stage in frame.method.method.stages if stage.tex)
        key = self._formulas.pictures(formulas)
        size = QSize(round(box.right() + 1.5 * em), round(header))
        self._header.paint(painter, size, key, lambda own: self._formulas.draw(own, box, formulas))
        draw_fitted(painter, QRectF(size.width(), 0, reserved, header), result, theme, bold=True)
        self._draw_rows(
            painter, frame, QRectF(em, header, self.width() - 1.5 * em, self.height() - header)
        )

    def _draw_rows(self, painter: QPainter, frame: Frame, box: QRectF) -> None:
        theme, lines = self.theme, self.lines()
        for pixels in range(theme.text, theme.text // 2, -1):
            font = theme.font(pixels / theme.text)
            metrics = QFontMetricsF(font)
            indent = max(metrics.horizontalAdvance(line.stage) for line in lines) + pixels
            rows = _wrapped(lines, metrics, box.width() - indent)
            if len(rows) * _ROW * pixels <= box.height():
                break
        painter.setFont(font)
        height = _ROW * pixels
        for place, (stage, name, pieces) in enumerate(rows):
            top = box.top() + place * height
            if stage == frame.stage:
                band = QRectF(box.left() - pixels / 2, top, box.width() + pixels / 2, height)
                painter.fillRect(band, QColor(theme.faded(theme.blue, 0.14)))
            baseline = top + (height + metrics.ascent() - metrics.descent()) / 2
            painter.setPen(QColor(theme.muted))
            painter.drawText(QPointF(box.left(), baseline), name)
            x = box.left() + indent
            for piece in pieces:
                painter.setPen(QColor(theme.role(piece.role)))
                painter.drawText(QPointF(x, baseline), piece.text)
                x += metrics.horizontalAdvance(piece.text)


def _wrapped(lines: list[Line], metrics: QFontMetricsF, width: float) -> list[Row]:
    """Lines that are too long break before a sign."""
    rows: list[Row] = []
    for stage, line in enumerate(lines):
        rows.append((stage, line.stage, []))
        if metrics.horizontalAdvance(str(line)) <= width:
            rows[-1][2].extend(line.pieces)
            continue
        used = 0.0
        for first in range(0, len(line.pieces), 2):
            sign_and_number = line.pieces[first : first + 2]
            needed = sum(metrics.horizontalAdvance(piece.text) for piece in sign_and_number)
            if used and used + needed > width:
                rows.append((stage, "", []))
                used = 0
            rows[-1][2].extend(sign_and_number)
            used += needed
    return rows


class Verdict(View):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.setAccessibleName(tr("Verdict"))
        self.setFixedHeight(round(2.9 * self.theme.text))

    def sentence(self) -> str:
        if (frame := self.frame) is None:
            return ""
        if not frame.completed and not frame.ended:
            return tr("Press Start or Space to play, and Step or → for one update.")
        said = frame.verdict().sentence
        if len(frame.methods) == 1:
            return said
        return tr("{name}: {verdict}", name=frame.method.name, verdict=said)

    def paint_onto(self, painter: QPainter) -> None:
        theme, frame = self.theme, self.frame
        failed = frame and frame.method.stopped == "diverged"
        painter.fillRect(self.rect(), QColor(theme.faded(theme.red if failed else theme.blue, 0.1)))
        box = QRectF(self.rect()).adjusted(theme.text, 0, -theme.text, 0)
        draw_fitted(painter, box, self.sentence(), theme)
