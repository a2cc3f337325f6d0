"""Charts that are small tables: the confusion matrix and the ranking of a race."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.numbers import short
from descentlab.engine.core.text import mark, tr
from descentlab.gui.kinds.classify.points import classify_problem, learner
from descentlab.gui.plots.canvas import Canvas
from descentlab.gui.plots.plot import Plot


def _cell(canvas: Canvas, box: QRectF, text: str, align: Qt.AlignmentFlag, colour: str) -> None:
    painter = canvas.painter
    painter.setFont(canvas.theme.font(min(1, box.height() / canvas.theme.text / 1.1)))
    painter.setPen(QColor(colour))
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter, text)


class ConfusionMatrix(Plot):
    title = mark("Confusion matrix")

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        task, history, theme = classify_problem(frame), learner(frame.history), self.theme
        counts = task.confusion(history.weights(history.clamp(frame.landed)))
        rect, line, centre = canvas.rect, 1.7 * theme.text, Qt.AlignmentFlag.AlignHCenter
        width, height = rect.width() / 3, min((rect.height() - 2.3 * line) / 2, 3 * line)
        what = tr("{name} on the test set") if len(task.test) else tr("{name} on the training set")
        heading = QRectF(rect.left(), rect.top(), rect.width(), line)
        _cell(canvas, heading, what.format(name=frame.name), centre, theme.muted)
        top = rect.top() + 2 * line
        for row, name in enumerate(task.training.classes):
            above = QRectF(rect.left() + (row + 1) * width, top - line, width, line)
            _cell(canvas, above, tr("said {name}", name=name), centre, theme.ink)
            beside = QRectF(rect.left(), top + row * height, width, height)
            _cell(canvas, beside, tr("is {name}", name=name), centre, theme.ink)
            for column, count in enumerate(counts[row]):
                box = beside.translated((column + 1) * width, 0).adjusted(2, 2, -2, -2)
                strength = 0.06 + 0.4 * (count / max(sum(counts[row]), 1)) ** 0.5
                hue = theme.green if row == column else theme.red
                canvas.painter.fillRect(box, QColor(theme.faded(hue, round(strength, 2))))
                canvas.text(box.center().toTuple(), f"{count:,}", bold=True)


class Ranking(Plot):
    title = mark("Ranking by f")

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        standings = []
        for index, history in enumerate(frame.run.histories):
            value = float(history["value"][history.clamp(frame.landed)])
            out = history.stopped_by(frame.landed) == "diverged"
            standings.append((out, np.inf if np.isnan(value) else value, index))
        rect, em = canvas.rect, self.theme.text
        line = min(1.8 * em, (rect.height() - em / 3) / len(standings))
        left, right = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
        for place, (out, value, index) in enumerate(sorted(standings)):
            row = QRectF(rect.left(), rect.top() + place * line, rect.width() - em / 2, line)
            name = f"{place + 1}. {frame.names[index]}"
            canvas.ball(
                np.array([row.left() + em * 0.6, row.center().y()]), self.colour(frame, index), 0.9
            )
            _cell(canvas, row.adjusted(1.5 * em, 0, -6 * em, 0), name, left, self.theme.ink)
            _cell(canvas, row, tr("diverged") if out else short(value, 4), right, self.theme.ink)
