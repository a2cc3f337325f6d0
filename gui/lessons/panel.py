"""The side panel of the lesson: its scenes, and the notes and stops of the one on screen."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextBlockFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QStackedWidget,
    QTextBrowser,
    QWidget,
)

from descentlab.engine.core.captions import caption
from descentlab.engine.core.scene import Stop
from descentlab.engine.core.text import tr
from descentlab.gui.lessons.document import Document, Entry
from descentlab.gui.panels import widgets
from descentlab.gui.panels.widgets import button, column, describe, plain_label, row
from descentlab.gui.theme import Theme

_MAX_TEXT, _MAX_NOTES = 1_000, 100_000


class Notes(QTextBrowser):
    """Markdown that loads nothing and leads nowhere."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self._text = ""

    def display(self, text: str) -> None:
        if text != self._text:
            self._text = text
            features = QTextDocument.MarkdownFeature
            # Without its "![" an image is only a link, and Qt has no file to look for.
            inert = text.replace("![", "!\N{ZERO WIDTH SPACE}[")
            self.document().setMarkdown(
                inert, features.MarkdownDialectGitHub | features.MarkdownNoHTML
            )

            spacing, everything = QTextBlockFormat(), QTextCursor(self.document())
            spacing.setBottomMargin(self.fontMetrics().height() / 2)
            everything.select(QTextCursor.SelectionType.Document)
            everything.mergeBlockFormat(spacing)
            self.moveCursor(QTextCursor.MoveOperation.Start)

    def loadResource(self, type: int, name: QUrl | str) -> Any:
        return b""


def scene_name(entry: Entry, number: int) -> str:
    return entry.scene.title or tr("Scene {number}", number=number)


class LessonPanel(QWidget):
    def __init__(self, document: Document, theme: Theme) -> None:
        super().__init__()
        self._document = document
        self.title = self._entry(tr("Lesson title"), self._retitle)
        self.scenes = QListWidget()
        describe(
            self.scenes, tr("Scenes"), tr("A dot marks a scene with edits that Save will keep.")
        )
        self.scenes.itemClicked.connect(self._open)
        self.scenes.itemActivated.connect(self._open)
        self.add = button(tr("Add"), tr("Add what is on screen as a new scene."), document.add)
        self.up = button("↑", tr("Move the scene up"), partial(self._move, -1))
        self.down = button("↓", tr("Move the scene down"), partial(self._move, 1))
        self.revert = button(tr("Revert"), tr("Drop the edits to this scene."), self._revert)
        self.delete = button(tr("Delete"), tr("Remove this scene from the lesson."), self._delete)
        self._details = QWidget()
        self._details.setLayout(self._scene_details(theme))
        box = column(self.title)
        box.addWidget(self.scenes, 1)
        box.addLayout(row(self.add, self.up, self.down, self.revert, self.delete))
        box.addWidget(self._details, 3)
        box.setContentsMargins(4, 4, 6, 4)
        self.setLayout(box)
        self.setFixedWidth(19 * theme.text)
        document.changed.connect(self._refresh)
        self._refresh()

    def _entry(self, name: str, commit: Any) -> widgets.TextField:
        entry = widgets.TextField(name, "", commit)
        entry.setPlaceholderText(name)
        entry.setMaxLength(_MAX_TEXT)
        entry.textEdited.connect(commit)
        return entry

    def _scene_details(self, theme: Theme) -> Any:
        self.name = self._entry(tr("Scene title"), lambda text: self._describe(title=text))
        self.notes, self.editor = Notes(), QPlainTextEdit(tabChangesFocus=True)
        describe(self.notes, tr("Notes"))
        describe(self.editor, tr("Notes"), tr("Markdown, for the presenter alone."))
        self.notes.setPlaceholderText(tr("Notes"))
        self.said = plain_label(wrap=True)
        self.said.setMaximumHeight(9 * theme.text)
        tint = theme.faded(theme.blue, 0.14)
        self.said.setStyleSheet(f"color: {theme.ink}; background: {tint}; padding: 4px")
        describe(self.said, tr("Caption"))
        self.editor.textChanged.connect(self._write_notes)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.notes)
        self._pages.addWidget(self.editor)
        self.edit_notes = button(tr("Edit notes"), tr("Markdown, for the presenter alone."))
        self.edit_notes.setCheckable(True)
        self.edit_notes.toggled.connect(self._pages.setCurrentIndex)
        self.stops = QListWidget()
        self.stops.setFixedHeight(round(5.4 * theme.text))
        describe(self.stops, tr("Stops"), tr("A presentation pauses at each of these."))
        self.stops.itemClicked.connect(self._go_to_stop)
        self.stops.itemActivated.connect(self._go_to_stop)
        self.caption = self._entry(tr("Caption"), lambda text: None)
        self.caption.returnPressed.connect(self._put_stop)
        self.put_stop = button(
            tr("Stop here"), tr("Put a stop with this caption at this step."), self._put_stop
        )
        self.drop_stop = button("×", tr("Remove the chosen stop"), self._drop_stop)
        self._next = plain_label(wrap=True)
        stop_row = row(self.caption, self.put_stop, self.drop_stop, grow=self.caption)
        parts = (self.name, self.said, self._pages, self.edit_notes, self.stops, stop_row)
        return column(*parts, self._next, grow=self._pages)

    def _refresh(self) -> None:
        document, entry = self._document, self._document.current
        names = [
            f"{number}. {scene_name(each, number)}{' •' if each.draft else ''}"
            for number, each in enumerate(document.entries, 1)
        ]
        self.title.display(document.title)
        _list(self.scenes, names)
        place = document.entries.index(entry) if entry else -1
        self.scenes.setCurrentRow(place)
        self._details.setEnabled(entry is not None)
        self.up.setEnabled(place > 0)
        self.down.setEnabled(0 <= place < len(names) - 1)
        self.delete.setEnabled(entry is not None)
        self.revert.setEnabled(bool(entry and entry.draft))
        notes = entry.scene.notes if entry else ""
        self.name.display(entry.scene.title if entry else "")
        self.notes.display(notes)
        moved = document.workspace.session.player.moved
        moved.connect(self._follow_cursor, Qt.ConnectionType.UniqueConnection)
        self._follow_cursor()
        if notes != self.editor.toPlainText():
            self.editor.blockSignals(True)
            self.editor.setPlainText(notes)
            self.editor.blockSignals(False)
        _list(self.stops, [f"{stop.step}: {stop.caption}" for stop in document.stops()])
        following = names[place + 1 :][:1] if entry else []
        self._next.setText(tr("Next: {scene}", scene=following[0][:80]) if following else "")

    def _follow_cursor(self) -> None:
        """What the class reads now, for the presenter and for a student working alone."""
        player, captions = self._document.workspace.session.player, self._document.captions()
        if self._document.current is None:
            self.said.setText(tr("Set up what you want to show, then press Add."))
        elif not player.loading:
            self.said.setText(caption(player.frame, captions) if player.frame and captions else "")
        self.said.setVisible(bool(self.said.text()))

    def _open(self, item: QListWidgetItem) -> None:
        entry = self._document.entries[self.scenes.row(item)]
        if entry is not self._document.current:
            self._document.go_to(entry)

    def _retitle(self, text: str) -> None:
        if text != self._document.title:
            self._document.title = text
            self._document.touch()

    def _describe(self, **words: object) -> None:
        if entry := self._document.current:
            self._document.describe(entry, **words)

    def _write_notes(self) -> None:
        if len(text := self.editor.toPlainText()) > _MAX_NOTES:
            said = tr("Notes may be {most} characters long at most.", most=f"{_MAX_NOTES:,}")
            self._document.workspace.session.complained.emit(said)
            self._refresh()
        else:
            self._describe(notes=text)

    def _move(self, by: int) -> None:
        if entry := self._document.current:
            entries = [each for each in self._document.entries if each is not entry]
            entries.insert(max(self._document.entries.index(entry) + by, 0), entry)
            self._document.arrange(entries)

    def _revert(self) -> None:
        if entry := self._document.current:
            self._document.revert(entry)

    def _delete(self) -> None:
        if entry := self._document.current:
            self._document.remove(entry)

    def _go_to_stop(self, item: QListWidgetItem) -> None:
        stop = self._document.stops()[self.stops.row(item)]
        self.caption.setText(stop.caption)
        self._document.workspace.session.player.seek(stop.step)

    def _put_stop(self) -> None:
        step = self._document.workspace.session.player.cursor
        stops = [stop for stop in self._document.stops() if stop.step != step]
        stops.append(Stop(step, self.caption.text()))
        self._describe(stop=tuple(sorted(stops, key=lambda stop: stop.step)))
        self.caption.clear()

    def _drop_stop(self) -> None:
        chosen = self.stops.currentRow()
        self._describe(stop=tuple(s for at, s in enumerate(self._document.stops()) if at != chosen))


def _list(widget: QListWidget, texts: list[str]) -> None:
    """Items are kept where they can be, as one may be in the middle of being clicked."""
    while widget.count() > len(texts):
        widget.takeItem(widget.count() - 1)
    for position, text in enumerate(texts):
        if position == widget.count():
            widget.addItem(text)
        else:
            widget.item(position).setText(text)
    widget.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
