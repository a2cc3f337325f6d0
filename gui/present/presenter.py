"""The audience's window, and which screen it is on."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QColor, QGuiApplication, QPalette, QResizeEvent, QScreen
from PySide6.QtWidgets import QWidget

from descentlab.engine.core.frame import Frame
from descentlab.gui.panels.widgets import Banner
from descentlab.gui.present.audience import Slide, audience_theme
from descentlab.gui.theme import Theme
from descentlab.gui.unentered import enter_typing
from descentlab.gui.view import Context
from descentlab.gui.workspace import Workspace


class AudienceWindow(QWidget):
    """The full screen that the class sees."""

    closed = Signal()

    def __init__(self, workspace: Workspace, theme: Theme, magnification: float) -> None:
        super().__init__(autoFillBackground=True, windowTitle="Descent Lab")
        self._workspace = workspace
        self._theme, self._magnification = theme, magnification
        self._slides: dict[str, Slide] = {}
        self._ready: Slide | None = None
        self._banner: Banner | None = None
        self._failure = ""
        self.blank = False
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        palette = QPalette()
        palette.setColor(self.backgroundRole(), QColor("black"))
        self.setPalette(palette)
        workspace.changed.connect(self._draw)

    @property
    def slide(self) -> Slide:
        tab, session = self._workspace.tab, self._workspace.session
        if tab not in self._slides:
            theme = audience_theme(self._theme, self.size(), self._magnification)
            self._slides[tab] = Slide(Context(theme, session), self._words, self.size())
            self._slides[tab].setParent(self)
            for signal, slot in (
                (session.player.moved, self._draw),
                (session.complained, self.complain),
            ):
                signal.connect(slot, Qt.ConnectionType.UniqueConnection)
        return self._slides[tab]

    def restyle(self, theme: Theme, magnification: float) -> None:
        self._theme, self._magnification = theme, magnification
        for slide in self._slides.values():
            slide.hide()
            slide.deleteLater()
        self._slides = {}
        self._draw()

    def toggle_blank(self) -> None:
        self.blank = not self.blank
        self._workspace.pause()
        self._draw()

    def complain(self, text: str) -> None:
        """A scene that cannot run must not fail in silence."""
        if self._banner:
            self._banner.deleteLater()
        self._banner = None
        if text := text or self._failure:
            self._banner = Banner(self.slide.theme, text)
            self._banner.setParent(self)
            self._banner.setFont(self.slide.theme.font())
            self._banner.setGeometry(0, 0, self.width(), 3 * self.slide.theme.text)
            self._banner.complain(text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle(self._theme, self._magnification)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def _words(self, frame: Frame) -> tuple[str, str]:
        return frame.scene.title, self._workspace.caption(frame)

    def _draw(self) -> None:
        # A scene and its words change together: the old picture stays until the new one is ready.
        session, current = self._workspace.session, self.slide
        if (frame := session.player.frame) and (not session.player.loading or session.dragging):
            current.show_frame(frame)
            self._ready = current
        if session.failure != self._failure:
            self._failure = session.failure
            self.complain(session.failure)
        if session.failure:
            self._ready = None
        for slide in self._slides.values():
            slide.setVisible(slide is self._ready and not self.blank)


class Presenter(QObject):
    """With one screen the audience's window stands in for the main one; with two, beside it."""

    changed = Signal()

    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        super().__init__(window)
        self._window, self._workspace = window, workspace
        self._was_editing = False
        self.audience: AudienceWindow | None = None
        self._screen: QScreen | None = None
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._screens_changed)
        application.screenRemoved.connect(self._screens_changed)

    def start(self, theme: Theme, magnification: float) -> None:
        if self.audience is None:
            enter_typing()
            self._was_editing = self._workspace.document.editing
            self._workspace.document.set_editing(False)
            self.audience = AudienceWindow(self._workspace, theme, magnification)
            self.audience.addActions(self._window.actions())
            self.audience.closed.connect(self.stop)
            self._place()
            self.changed.emit()

    def stop(self) -> None:
        if (audience := self.audience) is not None:
            self.audience = self._screen = None
            self._window.show()
            self._window.activateWindow()
            audience.hide()
            audience.deleteLater()
            document = self._workspace.document
            document.set_editing(document.editing or self._was_editing or not document.scenes)
            self.changed.emit()

    def swap_screens(self) -> None:
        if self.audience and self._screen and len(QGuiApplication.screens()) > 1:
            laptop, projector = self._screen, self._window.screen()
            self._window.showNormal()
            self._window.setScreen(laptop)
            self._window.setGeometry(laptop.availableGeometry())
            self._window.showMaximized()
            self._show_on(projector)

    def _screens_changed(self) -> None:
        QTimer.singleShot(0, self, self._place)  # once Qt has moved the windows off a lost screen

    def _place(self) -> None:
        if self.audience:
            laptop = self._window.screen()
            others = [screen for screen in QGuiApplication.screens() if screen is not laptop]
            self._window.setVisible(True)
            self._show_on(others[0] if others else laptop)
            self._window.setVisible(bool(others))

    def _show_on(self, screen: QScreen) -> None:
        assert self.audience
        self._screen = screen
        self.audience.setWindowState(Qt.WindowState.WindowNoState)
        self.audience.setScreen(screen)
        self.audience.setGeometry(screen.geometry())
        self.audience.showFullScreen()
        self.audience.activateWindow()
        self.audience.setFocus()
