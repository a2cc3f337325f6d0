"""Which method's ball or label is under a pixel."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF

from descentlab.engine.core.frame import Frame
from descentlab.gui.plotting.figures import Figure, Text
from descentlab.gui.plotting.heading import Heading
from descentlab.gui.plotting.item_set import ItemSet
from descentlab.gui.plotting.items import FigureItem, MarksItem
from descentlab.gui.plotting.mapping import Mapping
from descentlab.gui.plotting.readings import distances, selected_first

_SLACK = 3  # pixels around a ball


def ball_under(pixel: QPointF, frame: Frame, items: ItemSet, mapping: Mapping) -> int | None:
    found, least = None, np.inf
    for run in selected_first(frame):
        if isinstance(ball := items.shown.get(("ball", run.index)), MarksItem):
            centre = mapping.pixels_of_coordinates(np.column_stack(ball.getData()))
            away = distances(centre, np.array(pixel.toTuple())).min()
            if away <= ball.style.size / 2 + _SLACK and away < least:
                found, least = run.index, away
    return found


def label_under(pixel: QPointF, frame: Frame, items: list[FigureItem]) -> int | None:
    """A method's label, or its entry in the legend, is its name and perhaps a remark."""
    for item in items:
        for box, text in _words(item.figure):
            if box.contains(pixel):
                for run in frame.methods:
                    if _names(text, run.name):
                        return run.index
    return None


def _names(text: str, name: str) -> bool:
    cut_short = text.endswith("…") and name.startswith(text[:-1])
    return text == name or cut_short or text.startswith((f"{name}:", f"{name}："))


def _words(figure: Figure | None) -> Iterator[tuple[QRectF, str]]:
    if isinstance(figure, Text):
        yield figure.box, figure.text
    elif isinstance(figure, Heading):
        em, metrics = figure.theme.text, QFontMetricsF(figure.theme.font())
        for place, entry in figure.legend:
            width = metrics.horizontalAdvance(entry.text) + 1.5 * em
            yield QRectF(place.x(), place.y() - 0.6 * em, width, 1.2 * em), entry.text
