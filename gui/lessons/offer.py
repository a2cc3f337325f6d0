"""Save's offer to take in the work that is outside the lesson's list."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QListWidgetItem, QWidget

from descentlab.engine.core.naming import differences
from descentlab.engine.core.scene import MAX_STEPS, Scene
from descentlab.engine.core.text import tr
from descentlab.gui.document.document import Document
from descentlab.gui.document.stores import Scratch, Store
from descentlab.gui.panels.widgets import column, describe, plain_label
from descentlab.gui.registry import spec_of


def scene_name(scene: Scene, number: int) -> str:
    return f"{number}. {scene.title or tr('Scene {number}', number=number)}"


def work_name(scene: Scene) -> str:
    """For a scene outside the list: its title, or else what it is about."""
    return scene.title or scene.subject_in_words()


class OfferDialog(QDialog):
    """A tick for each what-if and scratch scene. Sliders tried on another scene start unticked."""

    def __init__(
        self, parent: QWidget | None, document: Document, work: Sequence[Scratch], shown: Store
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Save"))
        self.work = work
        self.list = QListWidget()
        self.list.setWordWrap(True)
        describe(self.list, tr("Work outside the lesson"))
        for scratch in work:
            item = QListWidgetItem(_offer(document, scratch), self.list)
            forgotten = scratch.listed and scratch is not shown and not scratch.holds_work
            declined = forgotten or scratch.left_out == scratch.scene
            item.setCheckState(Qt.CheckState.Unchecked if declined else Qt.CheckState.Checked)
        choice = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(choice.Save | choice.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        question = plain_label(
            tr("This work is not in the lesson yet. Tick what to save with it."), wrap=True
        )
        self.setLayout(box := column(question, self.list, buttons))
        line = self.fontMetrics().height()
        box.setContentsMargins(line, line, line, line)
        box.setSpacing(line // 2)
        self.resize(30 * line, (8 + min(2 * len(work), 12)) * line)

    def ticked(self) -> list[Scratch]:
        states = (self.list.item(row).checkState() for row in range(len(self.work)))
        return [
            each
            for each, state in zip(self.work, states, strict=True)
            if state == Qt.CheckState.Checked
        ]


def _offer(document: Document, scratch: Scratch) -> str:
    if (listed := scratch.listed) is None:
        tab = tr(spec_of(scratch.scene).title)
        return tr("Add “{name}” from the {tab} tab", name=work_name(scratch.scene), tab=tab)
    name = scene_name(listed.scene, document.scenes.index(listed) + 1)
    changes = differences(scratch.scene, listed.scene, MAX_STEPS)
    return tr("Keep the what-if in “{name}”", name=name) + (f" ({changes})" if changes else "")
