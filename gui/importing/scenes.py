"""From a table and the user's choices to a scene that learns. None of this touches a widget."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

import msgspec
import numpy as np

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.numbers import short
from descentlab.engine.core.scene import FASTEST, SLOWEST, Classify, Filter, Scene, ViewSettings
from descentlab.engine.core.text import tr
from descentlab.engine.core.validation import convert
from descentlab.engine.data.choose import Labelled, PointColumns, labelled, signal
from descentlab.engine.data.table import Column, Table
from descentlab.engine.lessons.lesson import MAX_EMBEDDED_ROWS, embedded
from descentlab.engine.neuron.sources import Points, PointsFile, Samples, SignalFile
from descentlab.engine.problems.classify.clouds import Cloud
from descentlab.engine.problems.classify.problem import ClassifyProblem
from descentlab.engine.problems.filter.problem import FilterProblem
from descentlab.engine.rules.lms import Lms

SignalTask: TypeAlias = Literal["match", "predict", "hum"]

_FEWEST_STEPS, _MOST_STEPS = 2_000, 20_000
_TIME_CONSTANTS = 8  # of LMS's slowest direction, after which it has arrived
_HUM_PACE = 0.5  # of real time


@dataclass(frozen=True)
class ImportedTable:
    table: Table
    path: Path | None  # pasted cells have none

    @property
    def title(self) -> str:
        return self.path.name if self.path else tr("Pasted cells")


class SignalChoice(NamedTuple):
    task: SignalTask
    input: Column | None
    desired: Column
    frequency: float
    sample_rate: float | None


class Prepared(NamedTuple):
    scene: Scene
    summary: str  # what is used, and what is left out


def points_scene(imported: ImportedTable, choice: PointColumns) -> Prepared:
    picks = (choice.inputs, choice.label, choice.positive, choice.negative)
    found = labelled(imported.table, *picks)
    source: Points | PointsFile
    if imported.path:
        source = PointsFile(True, True, 0.0, str(imported.path), *picks)
        if len(found.labels) <= MAX_EMBEDDED_ROWS:
            source = embedded(source)
    else:
        cloud = Cloud(found.points, found.labels, found.names, found.classes, found.skipped)
        source = cloud.as_source(PointsFile())
    task = ClassifyProblem(Classify(data=source, steps=0, method=(Lms(),)))
    slowest = max(task.usual_rate * float(task.theory.eigenvalues[0]), 1e-12)
    needed = max(_TIME_CONSTANTS / slowest, len(found.labels))
    steps = int(np.clip(np.ceil(needed / 1_000) * 1_000, _FEWEST_STEPS, _MOST_STEPS))
    view = ViewSettings(charts=("learning", "accuracy"), speed=2, speed_up=True, log_steps=True)
    scene = Classify(title=imported.title, view=view, steps=steps, data=source, method=(Lms(),))
    return Prepared(_saveable(scene), _rows_used(found))


def _rows_used(found: Labelled) -> str:
    positives = int(np.count_nonzero(found.labels > 0))
    used = tr(
        "Rows used: {count} ({positives} positive, {negatives} negative).",
        count=f"{len(found.labels):,}",
        positives=f"{positives:,}",
        negatives=f"{len(found.labels) - positives:,}",
    )
    left_out = (
        (found.skipped, tr("Left out for a missing input: {count}.", count=f"{found.skipped:,}")),
        (
            found.other_classes,
            tr("Left out as of another class: {count}.", count=f"{found.other_classes:,}"),
        ),
        (found.unlabelled, tr("Left out for no label: {count}.", count=f"{found.unlabelled:,}")),
    )
    return " ".join([used, *(sentence for count, sentence in left_out if count)])


def signal_scene(imported: ImportedTable, choice: SignalChoice) -> Prepared:
    task, given, desired, frequency, sample_rate = choice
    if given == desired:
        raise InputError(
            tr("The input and the desired signal are the same column. Choose two different ones.")
        )
    source: Samples | SignalFile
    if imported.path:
        file = SignalFile(task, frequency, sample_rate, str(imported.path), given, desired)
        source = embedded(file)
    else:
        series = (
            () if column is None else tuple(signal(imported.table, column).tolist())
            for column in (given, desired)
        )
        source = Samples(task, frequency, sample_rate, *series)
    view = ViewSettings()
    if task == "hum" and sample_rate:
        view = ViewSettings(speed=min(max(_HUM_PACE * sample_rate, SLOWEST), FASTEST))
    scene = _saveable(Filter(title=imported.title, view=view, data=source))
    assert isinstance(scene, Filter)
    count = FilterProblem(scene).steps
    summary = tr("Samples used: {count}.", count=f"{count:,}")
    if sample_rate:
        summary += " " + tr("That is {seconds} s.", seconds=short(count / sample_rate))
    return Prepared(scene, summary)


def _saveable(scene: Scene) -> Scene:
    """Refuses now what a lesson could not hold, such as a name of a thousand letters."""
    convert(msgspec.to_builtins(scene), type(scene))
    return scene
