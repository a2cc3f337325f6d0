"""Editing points with the mouse."""

from dataclasses import replace

import numpy as np

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array, Indices
from descentlab.engine.lessons.saving import MAX_EMBEDDED_ROWS
from descentlab.engine.problems.classify.clouds import Cloud, own_cloud, training_and_test
from descentlab.engine.problems.classify.scene import Classify
from descentlab.engine.problems.classify.sources import Points, PointsFile, Rows
from descentlab.gui.session import Session

TOOLS = {
    "move": mark("Drag a point"),
    "class": mark("Drag a class"),
    "positive": mark("Paint class +1"),
    "negative": mark("Paint class −1"),
    "erase": mark("Erase points"),
}


class PointTools:
    """Generated points become the user's own at the first edit."""

    def __init__(self) -> None:
        self.tool = "move"
        self._cloud: Cloud | None = None
        self._held: Indices = np.empty(0, np.intp)
        self._last: Array = np.zeros(2)

    def use(
        self, session: Session, at: Array, reach: Array, region: tuple[float, ...], *, first: bool
    ) -> None:
        """`reach` is how near a point must be, along each axis, to be touched."""
        scene = session.scene
        assert isinstance(scene, Classify)
        if first:
            self._grab(session, scene, at, reach)
        if self._cloud is None or (cloud := self._edited(self._cloud, at, reach, first)) is None:
            return
        self._cloud, self._last = cloud, at
        source = cloud.as_source(scene.data if isinstance(scene.data, Rows) else Points())
        session.edit({("data",): source, ("view", "range"): region}, dragging=True)

    def _grab(self, session: Session, scene: Classify, at: Array, reach: Array) -> None:
        self._cloud, self._last = None, at
        try:
            cloud = _editable(scene)
        except InputError as error:
            if self.tool != "move":  # a stray click on the plot is no mistake
                session.complain(error)
            return
        distances = _distances(cloud, at, reach)
        nearest = int(distances.argmin())
        if self.tool == "class":
            self._held = np.flatnonzero(cloud.labels == cloud.labels[nearest])
        else:
            self._held = np.array([nearest] if distances[nearest] < 1 else [], np.intp)
        self._cloud = cloud

    def _edited(self, cloud: Cloud, at: Array, reach: Array, first: bool) -> Cloud | None:
        if self.tool == "erase":
            kept = np.flatnonzero(_distances(cloud, at, reach) >= 1)
            return cloud.take(kept) if 0 < len(kept) < len(cloud) else None
        if self.tool in ("positive", "negative"):
            if not first and np.hypot(*((at - self._last) / reach)) < 1.2:
                return None
            labels = np.r_[cloud.labels, 1.0 if self.tool == "positive" else -1.0]
            return replace(cloud, points=np.vstack([cloud.points, at]), labels=labels)
        if not len(self._held) or np.array_equal(at, self._last):
            return None
        points = cloud.points.copy()
        points[self._held] += at - self._last
        return replace(cloud, points=points)


def _editable(scene: Classify) -> Cloud:
    if isinstance(scene.data, Points | PointsFile):
        cloud = own_cloud(scene.data)
    else:
        cloud = training_and_test(scene.data, scene.seed, 0)[0]
    if len(cloud) > MAX_EMBEDDED_ROWS:
        most = f"{MAX_EMBEDDED_ROWS:,}"
        raise InputError(tr("At most {most} points can be edited by hand.", most=most))
    return cloud


def _distances(cloud: Cloud, at: Array, reach: Array) -> Array:
    return np.asarray(np.hypot(*((cloud.points - at) / reach).T))
