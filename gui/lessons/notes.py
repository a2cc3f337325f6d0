"""The presenter's notes."""

from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextBlockFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser

_MOST_TABLE_CELLS = 2_000  # Qt takes seconds to lay out many more


class Notes(QTextBrowser):
    """Markdown that loads nothing and leads nowhere."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self._text = ""

    def display(self, text: str) -> None:
        if text != self._text:
            self._text = text
            features = QTextDocument.MarkdownFeature
            if text.count("|") > _MOST_TABLE_CELLS:
                self.setPlainText(text)
                return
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
