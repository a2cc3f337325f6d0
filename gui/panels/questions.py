"""Questions that must be answered before work goes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget


def ask(parent: QWidget, question: str, *answers: str) -> str | None:
    """The answer that was chosen, or None for Cancel. The first is the default."""
    front = parent if parent.isVisible() else QApplication.activeWindow()
    cancel = QMessageBox.StandardButton.Cancel
    box = QMessageBox(QMessageBox.Icon.Question, "Descent Lab", question, cancel, front)
    box.setTextFormat(Qt.TextFormat.PlainText)
    buttons = [box.addButton(answer, QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    box.setDefaultButton(buttons[0])
    box.exec()
    chosen = box.clickedButton()
    box.deleteLater()
    return next((text for text, each in zip(answers, buttons, strict=True) if each is chosen), None)
