"""Using the window as a person does: real clicks and keys, and waiting for it to catch up."""

import time
from unittest.mock import patch

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from descentlab.gui.main_window import MainWindow
from descentlab.gui.playback.jobs import jobs_idle

LEFT = Qt.MouseButton.LeftButton


def wait_until(condition, seconds=60):
    """The limit only turns a hang into a failure."""
    deadline = time.monotonic() + seconds
    while True:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if condition():
            return
        assert time.monotonic() < deadline, "the window never got there"
        time.sleep(0.0005)


def settle(window):
    """Until nothing is being computed, and a repaint starts nothing new."""
    sessions = (window.workspace if isinstance(window, MainWindow) else window._workspace).sessions
    for _ in range(3):
        wait_until(lambda: jobs_idle() and not any(s.player.busy for s in sessions.values()))


def open_window(size=(1366, 768)):
    window = MainWindow()
    window.resize(*size)
    window.show()
    window.activateWindow()
    wait_until(window.isActiveWindow)
    settle(window)
    return window


def close(window):
    with patch.object(window.filing, "may_discard", return_value=True):
        window.close()


def press(window, keys, times=1, *, wait=True):
    for _ in range(times):
        top = window.presenter.audience or window
        if not top.isActiveWindow():
            top.activateWindow()
            wait_until(top.isActiveWindow)
        QTest.keySequence(top.focusWidget() or top, QKeySequence(keys))
    if wait:
        settle(window)


def click(widget, at=None):
    window = widget.window()
    assert widget.isVisible()
    QTest.mouseClick(widget, LEFT, pos=at or QPoint(8, widget.height() // 2))
    if isinstance(window, MainWindow):
        settle(window)


def drag(widget, *points):
    QTest.mousePress(widget, LEFT, pos=points[0])
    for point in points[1:]:
        QTest.mouseMove(widget, point)
    QTest.mouseRelease(widget, LEFT, pos=points[-1])
    settle(widget.window())


def type_into(entry, text):
    entry.setFocus()
    entry.selectAll()
    QTest.keyClick(entry, Qt.Key.Key_Delete)
    QTest.keyClicks(entry, text)
    QTest.keyClick(entry, Qt.Key.Key_Return)
    settle(entry.window())


def pick(choice, text):
    """Open a list and choose an entry of it."""
    window, index = choice.window(), choice.findText(text)
    assert index >= 0, [choice.itemText(i) for i in range(choice.count())]
    choice.showPopup()
    choice.view().setCurrentIndex(choice.model().index(index, 0))
    QTest.keyClick(choice.view(), Qt.Key.Key_Return)
    settle(window)


def control(window, key):
    form = window.tab.form
    found = next(each for path, each in form.controls.items() if path[-1] == key)
    if not found.isVisible():
        click(form.more)
    return found


def set_value(window, key, text):
    type_into(control(window, key).entry, text)


def frame(window):
    return window.workspace.session.player.frame


def main_plot(window):
    return window.tab.main.currentWidget()


def pixel(plot, x, y):
    """Where a plot draws the point (x, y)."""
    rect, layout = plot.axes.rect, plot.axes.layout
    across, up = (
        (float(axis.forward(value)) - axis.ends[0]) / (axis.ends[1] - axis.ends[0])
        for axis, value in ((layout.x, x), (layout.y, y))
    )
    return QPoint(
        round(rect.left() + across * rect.width()), round(rect.bottom() - up * rect.height())
    )


def run(window):
    """The engine's run behind the frame."""
    return window.workspace.session.player._base.run
