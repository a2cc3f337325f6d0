"""The commands that change a lesson's list. Each is one step of undo."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.text import tr
from descentlab.engine.core.validation import check_value
from descentlab.engine.lessons.lesson import Lesson
from descentlab.gui.document.stores import LessonScene, Scratch, Store, Version
from descentlab.gui.unentered import enter_typing
from descentlab.gui.workspace import Workspace


class LessonCommands:
    """A limit's refusal is shown in the tab."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._document = workspace, workspace.document

    def retitle(self, title: str) -> None:
        shown = self._workspace.shown
        with self._complaining():
            check_value(Lesson(), "title", title)
            self._document.edit(shown, shown, "title", title=title)

    def add(self) -> None:
        """What is on screen becomes a new scene. A scene that it came from stays as it is."""
        with self._complaining():
            self._workspace.show(self.insert(self._workspace.shown))

    def insert(self, source: Store) -> LessonScene:
        scene, title = source.scene, tr("Scene {number}", number=len(self._document.scenes) + 1)
        if source.listed:
            scene = replace(scene, title="", notes="", stop=())
        return self._document.insert(replace(scene, title=scene.title or title), source)

    def duplicate(self) -> None:
        with self._complaining():
            if current := self._workspace.current:
                self._workspace.show(self._document.insert(current.scene, current))

    def delete(self) -> None:
        with self._complaining():
            if (current := self._workspace.current) is None:
                return
            document, place = self._document, self._document.scenes.index(current)
            order = tuple(each for each in document.scenes if each is not current)
            if order:
                self._workspace.show(order[min(place, len(order) - 1)])
            else:
                self._workspace.show_example(self._workspace.tab, 0)
            scenes = {each: document.contents.scenes[each] for each in order}
            document.edit(current, self._workspace.shown, scenes=scenes, order=order)

    def move(self, scene: LessonScene, place: int) -> None:
        with self._complaining():
            order, shown = (
                [each for each in self._document.scenes if each is not scene],
                self._workspace.shown,
            )
            order.insert(max(place, 0), scene)
            self._document.edit(shown, shown, order=tuple(order))

    def keep(self) -> None:
        with self._complaining():
            if isinstance(shown := self._workspace.shown, Scratch) and shown.listed:
                self._document.keep(shown)

    def revert(self) -> None:
        """Back from a what-if to its scene. Undo brings the what-if back."""
        with self._complaining():
            if (shown := self._workspace.shown).listed:
                shown.record(Version(shown.listed.scene))

    def set_editing(self, wanted: bool) -> None:
        enter_typing()
        self._document.set_editing(wanted)

    @contextmanager
    def _complaining(self) -> Iterator[None]:
        enter_typing()
        try:
            yield
        except InputError as error:
            self._workspace.session.complain(error)
