"""Colours and sizes. The hues are Okabe and Ito's, darkened where they must be read as text."""

from dataclasses import dataclass, replace
from functools import lru_cache

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from descentlab.engine.core.text import mark


@dataclass(frozen=True)
class Theme:
    title: str
    paper: str
    panel: str
    ink: str
    muted: str
    rule: str
    blue: str
    orange: str
    green: str
    purple: str
    red: str
    sky: str
    yellow: str
    text: int = 16  # pixels; every other size follows it

    def sized(self, text: float) -> "Theme":
        return replace(self, text=max(6, round(text)))

    @property
    def stroke(self) -> float:
        return self.text / 6

    @property
    def thin(self) -> float:
        return self.text / 8

    def font(self, scale: float = 1.0, *, bold: bool = False) -> QFont:
        return _font(round(self.text * scale), bold)

    def role(self, name: str) -> str:
        """The colour that a term shares with its arrow."""
        roles = {"gradient": self.red, "error": self.red, "kept": self.purple, "move": self.green}
        return roles.get(name, self.ink)

    def label(self, positive: bool) -> str:
        return self.sky if positive else self.orange

    def faded(self, colour: str, strength: float) -> str:
        """Mixed with the paper: unlike transparency, it does not darken where lines overlap."""
        return _mixed(colour, self.paper, strength)


@lru_cache(maxsize=64)
def _font(pixels: int, bold: bool) -> QFont:
    font = QFont(QApplication.font().family())
    font.setPixelSize(max(pixels, 1))
    font.setBold(bold)
    font.setFeature(QFont.Tag("tnum"), 1)  # digits of equal width do not jiggle
    return font


@lru_cache(maxsize=512)
def _mixed(colour: str, other: str, share: float) -> str:
    a, b = QColor(colour), QColor(other)
    pairs = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    return "#" + "".join(f"{round(x * share + y * (1 - share)):02x}" for x, y in pairs)


_BRIGHT = ("#4aa3ff", "#f0ad1f", "#1fc797", "#e592c0", "#ff7f3f", "#8fd6ff", "#f0e442")
THEMES = {
    "light": Theme(
        mark("Light"),
        *("#ffffff", "#f1f3f6", "#1b1f24", "#565f6b", "#d3d8df"),
        *("#0072b2", "#c27c00", "#00805d", "#ab4a86", "#c85200", "#2f9bd9", "#8c8200"),
    ),
    "dark": Theme(mark("Dark"), "#14171c", "#22272e", "#eef1f5", "#aab3bf", "#3d444e", *_BRIGHT),
    "contrast": Theme(
        mark("High contrast"),
        *("#ffffff", "#ffffff", "#000000", "#000000", "#707070"),
        *("#003f8a", "#9c5a00", "#00573f", "#8a1c62", "#a82a00", "#006fb0", "#5e5700"),
    ),
}


def emphasis(theme: Theme) -> str:
    """The style of the one button that a newcomer should press."""
    return (
        f"QToolButton {{background: {theme.blue}; color: {theme.paper}; font-weight: bold;"
        f" border: 2px solid {theme.blue}; border-radius: 4px}}"
        f"QToolButton:focus, QToolButton:hover {{border-color: {theme.ink}}}"
    )


def slider_style(theme: Theme) -> str:
    """Fusion's own handle is the same size whatever the text's."""
    groove, reach = theme.text // 6 * 2, theme.text // 3
    return (
        f"QSlider::groove {{height: {groove}px; background: {theme.rule}}}"
        f"QSlider::sub-page {{background: {theme.blue}}}"
        f"QSlider::handle {{width: {groove + 2 * reach - 4}px; margin: -{reach}px 0;"
        f" border: 2px solid {theme.blue}; border-radius: {groove // 2 + reach}px;"
        f" background: {theme.paper}}}"
        f"QSlider::handle:focus, QSlider::handle:hover {{background: {theme.blue}}}"
    )


def tab_style(theme: Theme) -> str:
    em = theme.text
    return (
        f"QTabBar {{font-size: {em}px; font-weight: bold}}"
        f"QTabBar::tab {{padding: {em // 4}px {em}px; color: {theme.muted};"
        " border: none; border-bottom: 3px solid transparent}"
        f"QTabBar::tab:selected {{color: {theme.blue}; border-color: {theme.blue}}}"
        f"QTabBar::tab:hover, QTabBar::tab:focus {{background: {theme.faded(theme.blue, 0.12)}}}"
    )


def apply_theme(theme: Theme) -> None:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.panel), QColor(theme.panel))
    for colour, roles in (
        (theme.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.paper, (role.Base, role.HighlightedText, role.ToolTipBase)),
        (theme.blue, (role.Highlight, role.Accent, role.Link)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.panel, (role.AlternateBase,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.faded(theme.ink, 0.4)))
    QApplication.setPalette(palette)
    QApplication.setFont(theme.font())
    # Fusion outlines a box with a darker window colour, which a dark theme would lose.
    if QColor(theme.paper).lightness() < 128:
        palette.setColor(role.Base, QColor(theme.faded(theme.ink, 0.35)))
    for kind in ("QCheckBox", "QRadioButton"):
        QApplication.setPalette(palette, kind)  # type: ignore[arg-type]
