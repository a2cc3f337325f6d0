"""A seeded random lecturer makes, saves, loses and restores lessons in the real window, while a
plain model says what every scene and file must hold. DESCENTLAB_ACTIONS sets for how long."""

import os
import random
import shutil
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import msgspec
from driving import (
    answering,
    click,
    click_scene,
    control,
    drag_scene,
    frame,
    function_field,
    open_lesson_file,
    paint_point,
    pick,
    press,
    settle,
    type_without_enter,
    wait_until,
)
from PySide6.QtCore import Qt

from descentlab.engine.lessons.lesson import load_lesson
from descentlab.gui.document import document as document_module
from descentlab.gui.export.request import Format

ACTIONS = int(os.environ.get("DESCENTLAB_ACTIONS", "300"))
SEED = int(os.environ.get("DESCENTLAB_SEED", "0"))
MOST_SCENES = 9
FIRST_LESSON = """
[[scene]]
kind = "descent"
title = "A"
[[scene]]
kind = "classify"
title = "Broken"
data = { source = "file", file = "gone.csv" }
method = [{ rule = "lms", lr = 0.001 }]
[[scene]]
kind = "classify"
title = "C"
steps = 50
method = [{ rule = "lms", lr = 0.001 }]
"""


class Words(NamedTuple):
    """What the lecturer can change in a scene."""

    rate: float
    title: str
    notes: str
    caption: str
    function: str
    points: int
    methods: int
    broken: bool

    def made(self):
        return self[2:]


def words_of(table, shared=None):
    data = table.get("data", {})
    data = shared[data["shared"]] if "shared" in data else data
    captions = [stop.get("caption", "") for stop in table.get("stop", ()) if stop["step"] == 0]
    texts = (
        table.get("title", ""),
        table.get("notes", ""),
        "".join(captions),
        table.get("function", ""),
    )
    counts = len(data.get("rows", ())), len(table["method"])
    return Words(table["method"][0]["lr"], *texts, *counts, "file" in data)


def seen(store):
    return words_of(msgspec.to_builtins(store.scene))


def in_file(path):
    tables = tomllib.loads(path.read_text("utf-8"))
    return [words_of(table, tables.get("shared")) for table in tables.get("scene", ())], tables.get(
        "recovery"
    )


@dataclass(eq=False)
class Outside:
    """A scene outside the list."""

    now: Words
    original: Words | None
    past: list = field(default_factory=list)
    future: list = field(default_factory=list)
    guarded: bool = True
    declined: Words | None = None
    on: object = None  # the scene that it is a what-if on


class Edit(NamedTuple):
    time: int
    before: list
    after: list
    shown: tuple  # before and after
    field: object = None
    added: tuple | None = None


class Lecturer:
    """The model names scenes by the window's objects, but takes no content from those in the
    list, and from the others only when they first appear."""

    def __init__(self, window, folder, draw):
        self.window, self.workspace, self.draw = window, window.workspace, draw
        self.path, self.time = folder / "lesson.toml", 0
        self.path.write_text(FIRST_LESSON)
        open_lesson_file(window, self.path)
        self.begin([seen(each) for each in window.document.scenes], editing=False)

    def begin(self, scenes, *, editing, has_file=True):
        self.lesson = list(zip(self.window.document.scenes, scenes, strict=True))
        self.saved = scenes if has_file else []
        self.past, self.future, self.outside = [], [], {}
        self.editing, self.has_file = editing, has_file

    @property
    def shown(self):
        return self.workspace.shown

    def listed(self):
        return [words for _, words in self.lesson]

    def scratch(self):
        """The model of what is shown, unless that is a scene being edited."""
        if self.shown in dict(self.lesson):
            return None
        if self.shown not in self.outside:
            on = self.shown.listed
            first = dict(self.lesson)[on] if on else seen(self.shown)
            self.outside[self.shown] = Outside(first, first, on=on)
        return self.outside[self.shown]

    def now(self):
        return scratch.now if (scratch := self.scratch()) else dict(self.lesson)[self.shown]

    def work(self):
        return [
            each
            for each in self.outside.values()
            if each.guarded and (not each.original or each.now.made() != each.original.made())
        ]

    def unsaved(self):
        return self.listed() != self.saved or bool(self.work())

    def full(self):
        return len(self.lesson) + len(self.work()) >= MOST_SCENES

    def edit_lesson(self, lesson, before, field=None, added=None):
        old = self.lesson
        if field and self.past and not self.future and self.past[-1].field == field:
            old = self.past.pop().before
        self.past.append(Edit(self.time, old, lesson, (before, self.shown), field, added))
        self.lesson, self.future = lesson, []

    def change(self, field=None, **values):
        """Call it before the window does the same."""
        words, scratch = self.now()._replace(**values), self.scratch()
        if not scratch:
            lesson = [(store, words if store is self.shown else old) for store, old in self.lesson]
            self.edit_lesson(lesson, self.shown, field and (self.shown, field))
            return
        becomes_work = scratch not in self.work() and (
            not scratch.original or words.made() != scratch.original.made()
        )
        if becomes_work and self.full():
            return  # the window must refuse it
        subjects = {(each.function, bool(each.points)) for each in (words, scratch.now)}
        if self.shown.example is not None and len(subjects) > 1:
            words = words._replace(title="")
        scratch.past.append((self.time, scratch.now))
        scratch.now, scratch.future, scratch.guarded = words, [], True

    # The actions.

    def click_a_scene(self):
        if self.lesson:
            row = self.draw.randrange(len(self.lesson))
            click_scene(self.window, row)
            assert self.workspace.current is self.lesson[row][0]

    def change_tab(self):
        press(self.window, f"Ctrl+{self.draw.randint(1, 3)}")

    def choose_an_example(self):
        pick(self.window.tab.examples, self.window.tab.examples.itemText(0))

    def write(self):
        if not self.scratch():
            editor, text = self.window.panel.editor, f"w{self.time}"
            name, box = self.draw.choice(
                [("title", editor.name), ("notes", editor.notes), ("caption", editor.caption)]
            )
            self.workspace.session.player.reset()
            settle(self.window)
            self.change(name, **{name: text})
            type_without_enter(box, text)

    def type_and_leave(self):
        if self.now().broken or self.workspace.session.scene.selected:
            return
        if self.now().function and self.draw.random() < 0.5:
            text = f"x^2 + {self.time}" + self.draw.choice(["", " + y^2"])
            self.change(function=text)
            type_without_enter(function_field(self.window), text)
        else:
            self.change(rate=(rate := self.time / 1e8))
            type_without_enter(control(self.window, "lr").entry, str(rate))
        self.draw.choice([self.save, self.change_tab, self.click_a_scene, self.add, self.new])()
        self.window.setFocus()

    def paint(self):
        if not (self.now().function or self.now().broken):
            self.change(points=(self.now().points or 40) + 1)
            paint_point(self.window, self.draw.uniform(-5, 15), self.draw.uniform(-5, 5))

    def add_a_method(self):
        if self.now().methods < 4 and not self.now().broken:
            self.change(methods=self.now().methods + 1)
            self.window.tab.methods.add.menu().actions()[0].trigger()

    def add(self):
        if not self.editing:
            return
        source, words, scratch = self.shown, self.now(), self.scratch()
        refused = self.full() and scratch not in self.work()
        duplicate = not scratch and self.draw.random() < 0.5
        click(self.window.panel.duplicate if duplicate else self.window.panel.add)
        if refused:
            return
        if not (scratch or duplicate):
            words = words._replace(title="", notes="", caption="")
        place = len(self.lesson) if scratch else list(dict(self.lesson)).index(source) + 1
        self.insert(self.shown, words, place, source, duplicate=duplicate)

    def insert(self, store, words, place, source, *, duplicate=False):
        if not duplicate:
            words = words._replace(title=words.title or f"Scene {len(self.lesson) + 1}")
        scratch = self.outside.get(source)
        lesson = [*self.lesson[:place], (store, words), *self.lesson[place:]]
        self.edit_lesson(lesson, source, added=scratch and (scratch, scratch.now))
        self.past[-1] = self.past[-1]._replace(shown=(source, store))
        if scratch:
            scratch.guarded = False

    def delete(self):
        if not self.scratch():
            gone = self.shown
            click(self.window.panel.delete)
            self.edit_lesson([pair for pair in self.lesson if pair[0] is not gone], gone)

    def reorder(self):
        if self.editing and len(self.lesson) > 1:
            row = self.draw.randrange(len(self.lesson) - 1)
            row, place = self.draw.sample([row, row + 1], 2)
            drag_scene(self.window, row, place)
            lesson = list(self.lesson)
            lesson.insert(place, lesson.pop(row))
            self.edit_lesson(lesson, self.shown)

    def switch_mode(self):
        if self.lesson:
            click(self.window.panel.edit)
            self.editing = not self.editing
            for each in self.outside.values():
                each.guarded = each.guarded and (not each.on or each in self.work())
                each.on = None

    def keep(self):
        if (scratch := self.scratch()) and scratch.on and scratch.now != scratch.original:
            click(self.window.panel.reader.keep)
            self.keep_what_if(scratch)

    def keep_what_if(self, scratch):
        self.edit_lesson(
            [(s, scratch.now if s is scratch.on else old) for s, old in self.lesson], scratch.on
        )
        self.past[-1] = self.past[-1]._replace(shown=(scratch.on, scratch.on))
        scratch.original = scratch.now

    def undo(self):
        scratch, last = self.scratch(), self.past[-1] if self.past and self.editing else None
        own = scratch.past[-1][0] if scratch and scratch.past else -1
        if last and (not scratch or (last.shown[1] is self.shown and last.time >= own)):
            self.lesson = last.before
            self.future.append(self.past.pop())
            if last.added:
                last.added[0].guarded = True
        elif scratch and scratch.past:
            time, before = scratch.past.pop()
            scratch.future.append((time, scratch.now))
            scratch.now, scratch.guarded = before, True
        self.window.setFocus()
        press(self.window, "Ctrl+Z")

    def redo(self):
        scratch, last = self.scratch(), self.future[-1] if self.future and self.editing else None
        if scratch and last and last.shown[0] is not self.shown:
            last = None
        if scratch and scratch.future and not (last and last.time < scratch.future[-1][0]):
            time, after = scratch.future.pop()
            scratch.past.append((time, scratch.now))
            scratch.now, scratch.guarded = after, True
        elif last:
            self.lesson = last.after
            self.past.append(self.future.pop())
            if last.added and last.added[0].now == last.added[1]:
                last.added[0].guarded = False
        press(self.window, "Ctrl+Shift+Z")

    def save(self):
        if not self.lesson:
            return
        what_ifs = [each for each in self.outside.values() if each.on and each.now != each.original]
        offered, ticked = list(dict.fromkeys(what_ifs + self.work())), []

        def tick_some(dialog):
            assert {self.outside[each] for each in dialog.work} == set(offered)
            for row, store in enumerate(dialog.work):
                wanted = self.draw.random() < 0.6
                dialog.list.item(row).setCheckState(
                    Qt.CheckState.Checked if wanted else Qt.CheckState.Unchecked
                )
                self.outside[store].declined = None if wanted else self.outside[store].now
                ticked.extend([store] * wanted)
            dialog.accept()

        answers = [tick_some] if any(each.declined != each.now for each in offered) else []
        if not self.has_file:
            self.path.unlink()
            answers.append(self.path)
        elif changed_outside := self.draw.random() < 0.2:
            self.path.write_text(theirs := f"{self.path.read_text('utf-8')}\n", "utf-8")
            answers.append("Replace")
        with answering(*answers):
            press(self.window, "Ctrl+S")
        if self.has_file and changed_outside:
            (backup,) = self.path.parent.glob("lesson (old*")
            assert backup.read_text("utf-8") == theirs
            backup.unlink()
        for store in ticked:
            if (scratch := self.outside[store]).on:
                self.keep_what_if(scratch)
            else:
                place = len(self.lesson)
                self.insert(self.window.document.scenes[place], scratch.now, place, store)
        self.saved, self.has_file = self.listed(), True
        assert in_file(self.path) == (self.saved, None)

    def export_over_the_lesson(self):
        if self.has_file:
            before, link = self.path.read_bytes(), self.path.with_suffix(".csv")
            link.unlink(missing_ok=True)
            link.hardlink_to(self.path)
            self.window.exporter().export(Format.STEPS, link, (640, 360))
            settle(self.window)
            assert link.read_bytes() == self.path.read_bytes() == before

    def giving_up(self, act):
        """Whether the work went. The question comes if and only if there is work to lose."""
        answers = [self.draw.choice(["Discard", "Cancel", "Cancel"])] if self.unsaved() else []
        with answering(*answers):
            act()
            settle(self.window)
        return answers != ["Cancel"]

    def new(self):
        if self.giving_up(lambda: press(self.window, "Ctrl+N")):
            self.begin([], editing=True, has_file=False)

    def reopen(self):
        if self.draw.random() < 0.2 and not self.has_file:
            self.path.write_text(FIRST_LESSON)
        if self.giving_up(lambda: self.window.filing.open(self.path)):
            scenes = [words_of(msgspec.to_builtins(each)) for each in load_lesson(self.path).scene]
            self.begin(scenes, editing=False)

    def crash_and_restore(self):
        if self.unsaved():
            own = self.window.filing.recovery.path
            copy = Path(shutil.copy(own, own.with_name("unsaved-0.toml")))
            listed, work = self.listed(), [each.now for each in self.work()]
            with answering("Discard"):
                self.window.filing.restore(copy)
                settle(self.window)
            self.begin(listed, editing=True, has_file=self.has_file)
            self.saved = []
            restored = self.window.document.unlisted_work()
            assert sorted(map(seen, restored)) == sorted(work)
            self.outside = {each: Outside(seen(each), None) for each in restored}

    def check(self):
        window = self.window
        settle(window)
        assert [(each, seen(each)) for each in window.document.scenes] == self.lesson
        assert seen(self.shown) == self.now()
        assert window.tab.failure.isVisible() == self.now().broken
        assert self.now().broken or frame(window).scene == self.shown.scene
        recovery = window.filing.recovery
        wait_until(lambda: recovery.up_to_date)
        assert recovery.path.exists() == self.unsaved()
        if self.unsaved():
            scenes, notes = in_file(recovery.path)
            assert scenes[: len(self.lesson)] == self.listed()
            assert sorted(scenes[len(self.lesson) :]) == sorted(each.now for each in self.work())
            assert notes["unlisted"] == len(self.work())


WEIGHTS = {
    Lecturer.click_a_scene: 10,
    Lecturer.change_tab: 3,
    Lecturer.choose_an_example: 3,
    Lecturer.write: 8,
    Lecturer.type_and_leave: 8,
    Lecturer.paint: 5,
    Lecturer.add_a_method: 2,
    Lecturer.add: 5,
    Lecturer.delete: 4,
    Lecturer.reorder: 3,
    Lecturer.switch_mode: 3,
    Lecturer.keep: 2,
    Lecturer.undo: 10,
    Lecturer.redo: 5,
    Lecturer.save: 3,
    Lecturer.export_over_the_lesson: 1,
    Lecturer.new: 1,
    Lecturer.reopen: 2,
    Lecturer.crash_and_restore: 1,
}


def test_a_random_lecturer_loses_and_leaks_nothing(window, tmp_path, monkeypatch):
    monkeypatch.setattr(document_module, "MAX_SCENES", MOST_SCENES)
    window.filing.recovery.timer.setInterval(0)
    draw = random.Random(SEED)
    lecturer = Lecturer(window, tmp_path, draw)
    for lecturer.time, action in enumerate(
        draw.choices(list(WEIGHTS), WEIGHTS.values(), k=ACTIONS), 1
    ):
        print(lecturer.time, action.__name__, lecturer.editing, type(lecturer.shown).__name__)
        action(lecturer)
        lecturer.check()
