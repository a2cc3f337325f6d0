"""The first rows of a table, as they were read."""

from PySide6.QtGui import QBrush, QColor
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from descentlab.engine.core.text import tr
from descentlab.engine.data.cells import shown
from descentlab.engine.data.table import Table

_ROWS = 20
_TINT = 0.18


class Preview(QTableWidget):
    def __init__(self, table: Table) -> None:
        rows = table.head(_ROWS)
        super().__init__(len(rows), len(table.names))
        self.setAccessibleName(tr("The first rows"))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setHorizontalHeaderLabels([shown(name) for name in table.names])
        self.setVerticalHeaderLabels([str(line) for line in table.lines[:_ROWS]])
        for row, cells in enumerate(rows):
            for column, text in enumerate(cells):
                self.setItem(row, column, QTableWidgetItem(shown(text)))
        self.resizeColumnsToContents()
        self.verticalHeader().setDefaultSectionSize(round(1.3 * self.fontMetrics().height()))
        self._tinted: list[int] = []

    def tint(self, columns: list[int]) -> None:
        """Mark the columns in use."""
        colour = QColor(self.palette().highlight().color())
        colour.setAlphaF(_TINT)
        for column in {*self._tinted, *columns}:
            for row in range(self.rowCount()):
                if item := self.item(row, column):
                    item.setBackground(QBrush(colour) if column in columns else QBrush())
        self._tinted = columns
