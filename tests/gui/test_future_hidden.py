"""What a class sees at a step does not depend on what comes after it."""

import numpy as np
import pytest
from msgspec.structs import replace
from pictured import all_scenes

from descentlab.engine.core.computed import compute
from descentlab.engine.problems.filter.scene import Filter
from descentlab.engine.problems.filter.sources import Identify
from descentlab.gui.plotting.figures import Shade
from descentlab.gui.plotting.items import FigureItem

SCENES = all_scenes(16)
MAPS = ("outcomes", "starts")  # whose cells are other runs, shown to their ends


def picture(plot):
    """All that a plot shows, but for the line that marks a branch."""
    shown = {"layout": plot.unzoomed}
    for name, item in (plot.still.shown | plot.moving.shown).items():
        if not isinstance(item, FigureItem):
            shown[name] = (np.column_stack(item.getData()).tolist(), item.style)
        elif isinstance(item.figure, Shade):
            shown[name] = [corner.toTuple() for corner in item.figure.polygon.toList()]
        elif isinstance(item.figure, tuple):
            shown[name] = item.figure
    return {name: what for name, what in shown.items() if name[0] != "branch"}


def pictures(views, frame):
    plots = views.each(frame.without_future())
    return {name: picture(plot) for name, plot in plots if name not in MAPS}


def with_rate_after(scene, step, rate):
    """Labelled, as methods would otherwise be named by their branches."""
    methods = [replace(method, label=str(number)) for number, method in enumerate(scene.method)]
    methods = [m.changed(step, "lr", rate) if "lr" in m.changeable() else m for m in methods]
    return replace(scene, method=tuple(methods), ghost=())


@pytest.mark.parametrize("name", SCENES)
def test_a_blow_up_to_come_changes_no_picture(views, name):
    for step in (0, 12):
        calm, wild = (compute(with_rate_after(SCENES[name], step, r), 14) for r in (1e-4, 900.0))
        moments = [(step, None)]
        for stage in range(len(calm.frame(0).method.method.stages)):
            run = calm.frame(step + 1, stage).method
            if run.update > run.step and run.term("rate") is None:
                moments[1:] = [(step + 1, stage)]
        for moment in moments:
            first, second = (pictures(views, each.frame(*moment)) for each in (calm, wild))
            for chart in first:
                assert first[chart] == second[chart], (chart, moment)


def test_a_system_that_will_change_changes_no_picture(views):
    first, second = (
        pictures(
            views, compute(Filter(data=Identify(switch_at=500, plant_after=p)), 300).frame(300)
        )
        for p in ((0.5, 0.1), (40.0, -70.0))
    )
    for chart in first:
        assert first[chart] == second[chart], chart
