"""Which view shows what."""

from gui.plots.bowl import BowlPlot
from gui.plots.contours import ContourPlot
from gui.plots.curve import CurvePlot
from gui.plots.learning_curve import LearningCurve
from gui.plots.neuron import NeuronDiagram
from gui.plots.outcome_map import OutcomeMap, StartsMap
from gui.plots.plot import Plot
from gui.plots.points import PointsPlot
from gui.plots.scoreboards import ConfusionMatrix, Ranking
from gui.plots.signals import SignalsPlot
from gui.plots.simple_charts import AccuracyChart, RateChart, SizeChart, ValueChart, VelocityChart
from gui.plots.taps import ResponsePlot, TapsPlot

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
