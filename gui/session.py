"""One tab's experiment: its scene, the edits made to it, and its player."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from descentlab.engine.core import edits
from descentlab.engine.core.edits import Edits
from descentlab.engine.core.errors import InputError
from descentlab.engine.core.scene import Ghost, Scene
from descentlab.engine.core.text import tr
from descentlab.gui.playback.player import Player

_UNDO_DEPTH = 200


class State(NamedTuple):
    scene: Scene
    unpinned: Ghost | None = None  # the run before the last edit
    origin: object = None  # the example or lesson scene that this began as


class Session(QObject):
    changed = Signal()
    complained = Signal(str)  # empty once the trouble is past

    def __init__(
        self, parent: QObject, scene: Scene, origin: object, step: int, fallback: Scene
    ) -> None:
        """`fallback` is shown if `scene` cannot run."""
        super().__init__(parent)
        self.player = Player(self)
        self.player.loaded.connect(self._accept)
        self.player.refused.connect(self._refuse)
        self.state, self._good = State(scene, None, origin), State(fallback, None, 0)
        self._undo: deque[State] = deque(maxlen=_UNDO_DEPTH)
        self._redo: list[State] = []
        self.dragging = False
        self.player.load(scene, None, step)

    @property
    def scene(self) -> Scene:
        return self.state.scene

    def snapshot(self) -> Scene:
        """The scene as it should open again: at the step now shown."""
        return replace(self.scene, step=min(self.player.goal, self.player.end))

    def open(self, scene: Scene, origin: object, step: int) -> None:
        self.player.pause()
        self._remember()
        self._enter(State(scene, None, origin), step)

    def adopt(self, scene: Scene, origin: object) -> None:
        """Take on another name for the same experiment. This is no step of undo."""
        self._enter(self.state._replace(scene=scene, origin=origin))

    def edit(self, changes: Edits, *, dragging: bool = False) -> None:
        """The edits of one drag, up to `end_drag`, are one step of undo and leave one ghost."""
        self._change(lambda scene: edits.edited(scene, changes, self.player.cursor), dragging)

    def end_drag(self) -> None:
        self.dragging = False

    def complain(self, error: InputError) -> None:
        """Say what is wrong, and have every control show again what really runs."""
        self.changed.emit()
        self.complained.emit(str(error))

    def branch(self) -> None:
        self.player.pause()
        self._change(lambda scene: edits.branched(scene, self.player.cursor), leave_ghost=False)

    def unbranch(self, step: int) -> None:
        self._change(lambda scene: edits.unbranched(scene, step))

    def pin_ghost(self) -> None:
        """Keep the ghost in sight, or the present run if there is no ghost."""
        ghost = self.state.unpinned or Ghost(self.scene.bare(), tr("pinned"))
        self._change(lambda scene: edits.pinned(scene, ghost), leave_ghost=False)

    def clear_ghosts(self) -> None:
        self._remember()
        self._enter(self.state._replace(scene=replace(self.scene, ghost=()), unpinned=None))

    def undo(self) -> None:
        if self._undo:
            self._redo.append(self.state)
            self._enter(self._undo.pop())

    def redo(self) -> None:
        if self._redo:
            self._undo.append(self.state)
            self._enter(self._redo.pop())

    def _change(
        self, change: Callable[[Scene], Scene], dragging: bool = False, *, leave_ghost: bool = True
    ) -> None:
        try:
            scene = change(self.scene)
        except InputError as error:
            self.complain(error)
            return
        if scene == self.scene:
            self.changed.emit()
            self.complained.emit("")
            return
        unpinned = self.state.unpinned if leave_ghost else None
        # A choice of chart or speed is no edit: undo passes over it.
        if scene.bare() != self.scene.bare() or scene.ghost != self.scene.ghost:
            if not self.dragging:
                self._remember()
            if leave_ghost and self.player.cursor:
                unpinned = edits.ghost_of(self._undo[-1].scene, scene, self.player.cursor)
            self._enter(self.state._replace(scene=scene, unpinned=unpinned))
            self.dragging = dragging
        else:
            self.state = self.state._replace(scene=scene)
            if not self.player.loading:
                self._good = self.state
            self.player.restyle(scene)
            self.changed.emit()

    def _remember(self) -> None:
        self._undo.append(self.state)
        self._redo.clear()

    def _enter(self, state: State, step: int | None = None) -> None:
        self.state, self.dragging = state, False
        self.player.load(state.scene, state.unpinned, step)
        self.complained.emit("")
        self.changed.emit()

    def _accept(self, scene: Scene) -> None:
        if scene is self.scene:
            self._good = self.state
        self.changed.emit()

    def _refuse(self, error: InputError) -> None:
        """Go back to the last scene that ran."""
        if self.state is not self._good:
            self.player.pause()
            if self._undo and self._undo[-1] is self._good:
                self._undo.pop()
            self._enter(self._good)
        self.complained.emit(str(error))
