"""The list of keys, taken from the commands themselves."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from descentlab.engine.core.text import tr
from descentlab.gui.panels.widgets import plain_label
from descentlab.gui.theme import Theme


class KeysDialog(QDialog):
    """The window's keys in two columns, and those of a presentation in a third."""

    def __init__(
        self,
        parent: QWidget,
        actions: Sequence[QAction],
        presenting: Sequence[QAction],
        theme: Theme,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Keys"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # Over a presentation it would have the class's larger text, and not fit.
        self.setStyleSheet(f"QLabel {{font-size: {theme.text}px}}")
        usual = [_row(action) for action in actions if action not in presenting]
        usual += [(tr("Next control"), "Tab"), (tr("Press a button"), "Enter")]
        usual += [(tr("Move a slider or list"), "↑ ↓")]
        clicker = [
            (tr("Next stop or scene"), "→ ↓ Enter"),
            (tr("Previous stop or scene"), "← ↑"),
            (tr("Step"), "Shift+→"),
            (tr("Back"), "Shift+←"),
        ]
        half = (len(usual) + 1) // 2
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(theme.text)
        grid.addWidget(plain_label(tr("In the window"), look="heading"), 0, 1)
        grid.addWidget(plain_label(tr("While presenting"), look="heading"), 0, 5)
        for side, rows in enumerate(
            (usual[:half], usual[half:], [*clicker, *map(_row, presenting)])
        ):
            for line, (name, keys) in enumerate(rows, 1):
                label = plain_label(keys)
                label.setFont(theme.font(bold=True))
                grid.addWidget(label, line, 2 * side, Qt.AlignmentFlag.AlignRight)
                grid.addWidget(plain_label(name), line, 2 * side + 1)


def _row(action: QAction) -> tuple[str, str]:
    return action.text(), action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
