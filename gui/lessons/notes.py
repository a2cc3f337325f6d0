"""The presenter's notes."""

import re
from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextBlockFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser

_MOST_TABLE_CELLS = 2_000  # Qt takes seconds to lay out many more
_SYMBOL = r"A-Za-z0-9\u0391-\u03c9"
# Code, which is left as it is, or stars that stand between the parts of a formula.
_CODE_OR_STARS = re.compile(
    rf"(`+)[^`]*+\1|(?:(?<=[{_SYMBOL})\]])|(?<=[{_SYMBOL}]\.))(\*+)(?=[{_SYMBOL}(\[]|[-−.]\d)"
)


def _with_literal_stars(text: str) -> str:
    return _CODE_OR_STARS.sub(lambda found: r"\*" * len(found[2]) if found[2] else found[0], text)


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
            inert = _with_literal_stars(text).replace("![", "!\N{ZERO WIDTH SPACE}[")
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
