"""Whole-window frames while the picture glides, and while the mouse pans or points."""

import math
from collections.abc import Iterator
from time import perf_counter

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from benchmarks.report import Row, scenes_row, spread_row
from benchmarks.scenes import EIGHT_TRAILS, scene_of
from benchmarks.stage import Stage
from descentlab.gui.plotting.plot import Plot
from descentlab.gui.registry import tab_specs

_MOVES, _SLOW_SPEED, _GLIDED_STEPS = 120, 4, 8
_WORKS = (("hovering", None), ("panning", Qt.MouseButton.RightButton))


def _plots(stage: Stage) -> dict[str, Plot]:
    """Those in sight that have axes, by their titles."""
    shown = [plot for plot in stage.window.tab.findChildren(Plot) if plot.isVisible()]
    return {plot.title: plot for plot in shown if plot.unzoomed.has_axes}


def _moves(stage: Stage, plot: Plot, button: Qt.MouseButton | None) -> list[float]:
    """From each move of the mouse, round an ellipse, until X has the picture."""
    window, box, times = stage.window, plot.mapping.rect, []

    def place(move: int) -> QPoint:
        turn = 2 * math.pi * move / _MOVES
        offset = QPoint(
            round(box.width() / 4 * math.cos(turn)), round(box.height() / 4 * math.sin(turn))
        )
        return plot.mapTo(window, box.center().toPoint() + offset)

    if button:
        QTest.mousePress(window.windowHandle(), button, pos=place(0))
    for move in range(1, _MOVES + 1):
        stage.flushes.clear()
        began = perf_counter()
        QTest.mouseMove(window.windowHandle(), place(move))
        stage.linger(0.004)
        times += [flush - began for flush in stage.flushes[:1]]
    if button:
        QTest.mouseRelease(window.windowHandle(), button, pos=place(0))
        stage.window.reset_range()
    QTest.mouseMove(window.windowHandle(), QPoint(1, 1))
    stage.settle()
    return times


def touch() -> Iterator[Row]:
    stage = Stage()
    for tab, spec in tab_specs().items():
        stage.workspace.switch(tab)
        stage.settle()
        stage.player.seek(stage.last_step * 4 // 5)
        stage.settle()
        for work, button in _WORKS:
            times = {title: _moves(stage, plot, button) for title, plot in _plots(stage).items()}
            yield scenes_row(f"Frame, {work} over each plot of the {spec.title} tab", times)
        if any(plot.glides for plot in _plots(stage).values()):
            stage.set_speed(_SLOW_SPEED)
            frames = stage.play(stage.player.cursor + _GLIDED_STEPS)
            yield spread_row(f"Frame, gliding in the {spec.title} tab", frames)
    stage.show(scene_of(EIGHT_TRAILS))
    stage.respond(stage.player.finish)
    for work, button in _WORKS:
        times = {title: _moves(stage, plot, button) for title, plot in _plots(stage).items()}
        yield scenes_row(f"Frame, {work} over eight trails of 10,000 steps", times)
