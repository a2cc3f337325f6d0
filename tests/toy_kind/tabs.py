"""The toy kind's tab. A test copies it to gui/kinds/root."""

from descentlab.engine.problems.root.problem import Root
from descentlab.gui.panels.widgets import row
from descentlab.gui.plotting.layout import Axis, PlotLayout
from descentlab.gui.plotting.mapping import xy
from descentlab.gui.plotting.plot import Plot
from descentlab.gui.tab_spec import TabSpec


class RootPlot(Plot):
    title = "The guesses"

    def layout_for(self, frame):
        return PlotLayout(Axis("step", 0, frame.limit), Axis("r", 0, frame.scene.square))

    def draw(self, canvas, frame):
        steps, guesses = frame.method.overview("position")
        points = xy(steps, guesses[:, 0])
        canvas.line("guesses", points, self.colour(frame, 0))
        canvas.ball("ball", points[-1], self.colour(frame, 0))


ROOT = TabSpec(
    title="Root",
    scene_type=Root,
    examples=lambda: (Root(title="The root of two"),),
    header=lambda parts: row(),
    main_plot=lambda frame: RootPlot,
    charts={},
)
