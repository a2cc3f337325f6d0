"""One export under way in the window: a job that borrows the GUI thread to paint."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QProgressDialog, QWidget

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Progress
from descentlab.gui.export.meter import Meter
from descentlab.gui.export.painting import PagePainter
from descentlab.gui.export.renderer import Renderer
from descentlab.gui.panels.widgets import plain_label
from descentlab.gui.playback.jobs import Job
from descentlab.gui.theme import Theme

_SHOWN_AFTER_MS = 400
_PATIENCE = 0.02  # seconds between two looks at whether the export is still wanted


class ExportProgress(QProgressDialog):
    """Appears only if the work lasts, and leaves the window free meanwhile."""

    _asked = Signal(object, object)

    def __init__(
        self,
        window: QWidget,
        label: str,
        theme: Theme,
        work: Callable[[Meter, Renderer], Any],
        done: Callable[[Any], None],
        refused: Callable[[InputError], None],
    ) -> None:
        super().__init__(window, autoReset=False)
        self.setWindowTitle(tr("Export"))
        self.setLabel(plain_label(label))
        self.setAccessibleName(label)
        self.setMinimumWidth(24 * self.fontMetrics().height())
        self.setMinimumDuration(_SHOWN_AFTER_MS)
        self.setValue(0)
        self._page_painter, self.running = PagePainter(theme), True
        self._asked.connect(self._serve, Qt.ConnectionType.QueuedConnection)
        self._job = Job(self, partial(self._run, work), done, refused, self._show, self._end)
        self.canceled.connect(self._stop)
        self.rejected.connect(self._stop)

    def _run(self, work: Callable[[Meter, Renderer], Any], progress: Progress) -> Any:
        meter = Meter(progress)
        return work(meter, Renderer(self._page_painter, partial(self._in_gui, meter), meter))

    def _in_gui(self, meter: Meter, call: Callable[[], Any]) -> Any:
        """A closing window waits for this thread, so this must never wait for it blindly."""
        meter.hold()
        answer: Future[Any] = Future()
        self._asked.emit(call, answer)
        try:
            while not wait([answer], _PATIENCE).done:
                meter.hold()
        finally:
            answer.cancel()
        return answer.result()

    def _serve(self, call: Callable[[], Any], answer: Future[Any]) -> None:
        if answer.set_running_or_notify_cancel():
            try:
                answer.set_result(call())
            except Exception as error:
                answer.set_exception(error)

    def _show(self, share: float) -> None:
        self.setValue(round(100 * share))

    def _stop(self) -> None:
        self._job.cancel()

    def _end(self) -> None:
        self.running = False
        self._page_painter.clear()
        self.reset()
        self.deleteLater()
