"""Branches and ghosts, folded away until they are wanted."""

from PySide6.QtWidgets import QWidget

from descentlab.engine.core.edits import branch_at
from descentlab.engine.core.text import tr
from descentlab.gui.panels.widgets import button, column, fold, plain_label, row
from descentlab.gui.session import Session


class WhatIf(QWidget):
    """Each button stands under a sentence that says what it is for."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._branch: int | None = None
        branching = tr("Change the method in mid-run: edits then apply from this step on.")
        pinning = tr("After an edit, the run before it stays as a faint ghost until the next edit.")
        self.branch = button(tr("Branch here"), branching, session.branch)
        self.pin = button(
            tr("Pin ghost"), tr("Keep the ghost through later edits."), session.pin_ghost
        )
        self.clear = button(tr("Clear"), tr("Remove all ghosts."), session.clear_ghosts)
        about_branches, about_ghosts = (
            plain_label(text, wrap=True, look="remark") for text in (branching, pinning)
        )
        contents = QWidget()
        contents.setLayout(
            column(about_branches, self.branch, about_ghosts, row(self.pin, self.clear))
        )
        self.fold = fold(tr("What if…"), tr("Compare this run with another."), contents)
        self._said, self._on_branch = plain_label(wrap=True), QWidget()
        self.remove = button("", tr("Remove this branch"), self._unbranch, symbol="x", look="quiet")
        self._on_branch.setLayout(row(self._said, self.remove, grow=self._said))
        self._on_branch.hide()
        self.setLayout(column(self._on_branch, self.fold, contents))
        session.changed.connect(self._refresh)
        session.player.moved.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        scene, step = self._session.scene, self._session.player.cursor
        branch = branch_at(scene.method[scene.selected], step)
        self.branch.setEnabled(step > 0 and branch != step)
        self.clear.setEnabled(bool(scene.ghost or self._session.version.unpinned))
        if branch != self._branch:
            self._branch = branch
            self._said.setText(
                tr(
                    "The method's numbers change after step {step}; other edits, from step 0",
                    step=branch,
                )
            )
            self._on_branch.setVisible(branch is not None)

    def _unbranch(self) -> None:
        if self._branch is not None:
            self._session.unbranch(self._branch)
