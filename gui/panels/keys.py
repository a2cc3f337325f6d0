"""The list of keys, taken from the commands themselves."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from descentlab.engine.core.text import tr
from descentlab.gui.panels.widgets import plain_label
from descentlab.gui.theme import Theme


class KeysDialog(QDialog):
    def __init__(self, parent: QWidget, actions: Sequence[QAction], theme: Theme) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Keys"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        native = QKeySequence.SequenceFormat.NativeText
        rows = [(action.text(), action.shortcut().toString(native)) for action in actions]
        rows += [(tr("Next control"), "Tab"), (tr("Press a button"), "Enter")]
        rows += [(tr("Move a slider or list"), "↑ ↓")]
        grid, length = QGridLayout(self), (len(rows) + 1) // 2
        grid.setHorizontalSpacing(theme.text * 3 // 2)
        for position, (name, keys) in enumerate(rows):
            side, line = divmod(position, length)
            label = plain_label(keys)
            label.setFont(theme.font(bold=True))
            grid.addWidget(label, line, 2 * side, Qt.AlignmentFlag.AlignRight)
            grid.addWidget(plain_label(name), line, 2 * side + 1)
