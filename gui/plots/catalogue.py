"""Which view shows what."""

from descentlab.gui.kinds.classify.bowl import BowlPlot
from descentlab.gui.kinds.classify.neuron import NeuronDiagram
from descentlab.gui.kinds.classify.points import PointsPlot
from descentlab.gui.kinds.filter.signals import SignalsPlot
from descentlab.gui.kinds.filter.taps import ResponsePlot, TapsPlot
from descentlab.gui.kinds.function.contours import ContourPlot
from descentlab.gui.kinds.function.curve import CurvePlot
from descentlab.gui.kinds.function.outcome_map import OutcomeMap, StartsMap
from descentlab.gui.neuron.learning_curve import LearningCurve
from descentlab.gui.plots.plot import Plot
from descentlab.gui.plots.scoreboards import ConfusionMatrix, Ranking
from descentlab.gui.plots.simple_charts import (
    AccuracyChart,
    RateChart,
    SizeChart,
    ValueChart,
    VelocityChart,
)

# By tab.
MAIN_PLOTS: dict[str, type[Plot]] = {
    "momentum": CurvePlot,
    "lms": PointsPlot,
    "landscape": ContourPlot,
    "filter": SignalsPlot,
}

# By their names in a lesson. The table of steps is no plot, and stands apart.
CHARTS: dict[str, type[Plot]] = {
    "value": ValueChart,
    "velocity": VelocityChart,
    "ranking": Ranking,
    "rate": RateChart,
    "outcomes": OutcomeMap,
    "starts": StartsMap,
    "learning": LearningCurve,
    "bowl": BowlPlot,
    "size": SizeChart,
    "accuracy": AccuracyChart,
    "confusion": ConfusionMatrix,
    "neuron": NeuronDiagram,
    "taps": TapsPlot,
    "response": ResponsePlot,
}
