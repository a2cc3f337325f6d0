"""The open lesson, and what has been tried on its scenes since it was saved."""

from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from descentlab.engine.core.captions import departure
from descentlab.engine.core.errors import InputError
from descentlab.engine.core.files import RESOURCES
from descentlab.engine.core.scene import Scene, Stop
from descentlab.engine.core.text import tr
from descentlab.engine.lessons.lesson import (
    MAX_SCENES,
    Lesson,
    holding_data,
    load_lesson,
    save_lesson,
)
from descentlab.gui.session import Session
from descentlab.gui.workspace import Workspace


@dataclass(eq=False)
class Entry:
    """A scene of the lesson. Edits go to a draft, so that Add can keep both."""

    scene: Scene
    draft: Scene | None = None
    described: Scene | None = None  # the draft's run, if the stops were last edited for it

    @property
    def latest(self) -> Scene:
        return self.captioned(self.draft) if self.draft else self.scene

    def captioned(self, scene: Scene) -> Scene:
        """`scene` with this entry's words, which are edited here and not in a session."""
        return replace(scene, title=self.scene.title, notes=self.scene.notes, stop=self.scene.stop)

    def matches(self, scene: Scene) -> bool:
        return replace(self.captioned(scene), step=self.scene.step) == self.scene


def _own_data(scene: Scene, original: Scene | None) -> bool:
    """Whether `scene` holds points or a signal that exist nowhere else."""
    data, before = scene.source, original and original.source
    keys = (*data.row_keys, *data.file_keys) if data else ()
    return any(getattr(data, key) != getattr(before, key, None) for key in keys)


class Document(QObject):
    changed = Signal()
    removed = Signal(object)  # a call that puts the scene back

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.workspace = workspace
        self.title, self.edited = "", False
        self.path: Path | None = None
        self.entries: list[Entry] = []
        self.last_shown: Entry | None = None
        workspace.changed.connect(self._note_drafts)

    @property
    def built_in(self) -> bool:
        return self.path is not None and self.path.is_relative_to(RESOURCES)

    @property
    def current(self) -> Entry | None:
        """The entry that is on screen."""
        return self._entry_in(self.workspace.session)

    @property
    def unsaved(self) -> bool:
        """Trying the sliders of an example or a built-in lesson is not work to be kept."""
        drafts = [(entry.draft, entry.scene) for entry in self.entries if entry.draft]
        tried = any(not self.built_in or _own_data(*pair) for pair in drafts)
        return self.edited or tried or bool(self._strays())

    def stops(self) -> tuple[Stop, ...]:
        return entry.scene.stop if (entry := self.current) else ()

    def captions(self) -> tuple[Stop, ...]:
        """The stops, as long as the run on screen is the one that their captions speak of."""
        entry = self.current
        if entry and entry.draft and any(stop.caption for stop in entry.scene.stop):
            written_for = entry.scene.bare()
            if entry.draft.bare() not in (written_for, entry.described):
                return (departure(entry.draft, entry.described or written_for),)
        return self.stops()

    def replace_with(self, lesson: Lesson, path: Path | None, *, edited: bool = False) -> None:
        self.title, self.path, self.edited = lesson.title, path, edited
        self.entries = [Entry(scene) for scene in lesson.scene]
        if self.entries:
            self.go_to(self.entries[0])
        self.changed.emit()

    def go_to(self, entry: Entry, step: int | None = None) -> None:
        self.last_shown = entry
        try:
            self.workspace.show(entry.latest, entry, step)
        except InputError as error:
            self.workspace.session.complain(error.at(f"scene {self.entries.index(entry) + 1}"))

    def add(self, session: Session | None = None) -> None:
        """Make what is on screen a new scene. The one that it came from goes back to how it was."""
        session = session or self.workspace.session
        if len(self.entries) >= MAX_SCENES:
            session.complain(
                InputError(tr("A lesson holds {most} scenes at most.", most=MAX_SCENES))
            )
            return
        source, scene = self._entry_in(session), session.snapshot()
        title = tr("Scene {number}", number=len(self.entries) + 1)
        entry = Entry(
            replace(scene, title=title if source else scene.title or title, notes="", stop=())
        )
        self.entries.insert(self.entries.index(source) + 1 if source else len(self.entries), entry)
        session.adopt(entry.scene, entry)
        if source:
            source.draft = None
        self.touch()

    def revert(self, entry: Entry) -> None:
        entry.draft = None
        self.go_to(entry)

    def remove(self, entry: Entry) -> None:
        place = self.entries.index(entry)
        self.arrange([each for each in self.entries if each is not entry])
        self.removed.emit(
            lambda: self.arrange([*self.entries[:place], entry, *self.entries[place:]])
        )

    def describe(self, entry: Entry, **words: object) -> None:
        """Set its title, notes or stops."""
        if (scene := replace(entry.scene, **words)) != entry.scene:
            entry.scene = scene
            if "stop" in words:
                entry.described = entry.latest.bare()
            self.touch()

    def arrange(self, entries: list[Entry]) -> None:
        self.entries = entries
        self.touch()

    def touch(self) -> None:
        self.edited = True
        self.changed.emit()

    def lesson(self) -> Lesson:
        """As Save would write it: with the drafts, the steps on screen, and any drawn points."""
        scenes = {entry: entry.latest for entry in self.entries}
        for session in self.workspace.sessions.values():
            if entry := self._entry_in(session):
                scenes[entry] = entry.captioned(session.snapshot())
        strays = [session.snapshot() for session in self._unlisted_work()]
        return Lesson(title=self.title, scene=(*scenes.values(), *strays))

    def save(self, path: Path) -> list[str]:
        """Returns the data files that the lesson refers to, for being too long to hold."""
        # The window keeps the rows too, or a later save could lose them with their file.
        lesson, unpinned = holding_data(self.lesson()), self._unlisted_work()
        referred = save_lesson(lesson, path)
        shown = {session: self._entry_in(session) for session in self.workspace.sessions.values()}
        for session in unpinned:
            shown[session] = added = Entry(session.scene)
            self.entries.append(added)
        for each, scene in zip(self.entries, lesson.scene, strict=True):
            each.scene, each.draft, each.described = scene, None, None
        for session, entry in shown.items():
            if entry and (session in unpinned or not entry.matches(session.scene)):
                session.adopt(entry.scene, entry)
        self.path, self.edited = path, False
        self.changed.emit()
        return referred

    def retranslate(self) -> None:
        if self.path and self.built_in and not self.edited:
            lesson = load_lesson(self.path)
            self.title = lesson.title
            for entry, scene in zip(self.entries, lesson.scene, strict=True):
                entry.scene, untouched = scene, entry.draft is None
                for session in self.workspace.sessions.values():
                    if untouched and session.state.origin is entry:
                        session.adopt(scene, entry)

    def _entry_in(self, session: Session) -> Entry | None:
        origin = session.state.origin
        return origin if isinstance(origin, Entry) and origin in self.entries else None

    def _strays(self) -> list[Session]:
        """Sessions with data of the user's own that is in no lesson."""
        strays = []
        for tab, session in self.workspace.sessions.items():
            origin = session.state.origin
            original = origin.scene if isinstance(origin, Entry) else None
            if isinstance(origin, int):
                original = self.workspace.examples(tab)[origin]
            if not self._entry_in(session) and _own_data(session.scene, original):
                strays.append(session)
        return strays

    def _unlisted_work(self) -> list[Session]:
        return self._strays() or ([] if self.entries else [self.workspace.session])

    def _note_drafts(self) -> None:
        for session in self.workspace.sessions.values():
            if entry := self._entry_in(session):
                entry.draft = None if entry.matches(session.scene) else session.snapshot()
        self.changed.emit()
