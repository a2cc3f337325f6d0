"""The line that names the columns of the user's table."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSizePolicy

from descentlab.engine.core.column_names import columns_in_words
from descentlab.gui.panels.widgets import describe
from descentlab.gui.session import Session


class ColumnsLine(QLabel):
    """Hidden unless the scene's data come from a table."""

    def __init__(self, session: Session) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._session = session
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        frame = self._session.player.frame
        words = columns_in_words(frame.problem.column_names()) if frame else ""
        self.setText(words)
        describe(self, words)  # the tip has what a narrow window cuts off
        self.setVisible(bool(words))
