"""How the controls look: quiet surfaces, few borders and one accent.

A widget asks for a look other than the usual by its `look` property.
"""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from descentlab.engine.core.files import RESOURCES
from descentlab.gui.theme import Theme


def apply_theme(theme: Theme) -> None:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.panel), QColor(theme.panel))
    for colour, roles in (
        (theme.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.paper, (role.Base, role.Button, role.HighlightedText, role.ToolTipBase)),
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


def style_sheet(theme: Theme) -> str:
    em, paper, ink, blue, muted = theme.text, theme.paper, theme.ink, theme.blue, theme.muted
    tint, hover, faint = theme.faded(blue, 0.12), theme.faded(ink, 0.08), theme.faded(ink, 0.4)
    corner, pad = round(0.4 * em), em // 4
    # With high contrast the cards are as white as the ground, so they need an outline.
    outline = theme.rule if theme.panel == paper else paper
    groove, reach = em // 8 * 2, round(0.38 * em)
    tick = (RESOURCES / "icons" / ("check.svg" if theme.dark else "check-white.svg")).as_posix()
    return f"""
    QFrame[look="card"] {{background: {paper}; border: 1px solid {outline};
        border-radius: {em // 2}px}}
    QScrollArea, QWidget[look="clear"], QScrollArea > QWidget {{background: transparent}}
    QLabel[look="heading"] {{color: {muted}; font-weight: 600}}
    QLabel[look="remark"], QLabel:disabled {{color: {muted}}}

    QToolButton, QPushButton {{background: {paper}; color: {ink}; padding: {pad}px {2 * pad}px;
        border: 1px solid {theme.rule}; border-radius: {corner}px}}
    QPushButton {{padding: {pad}px {em}px}}
    QToolButton[look="quiet"], QToolButton[look="link"] {{background: transparent;
        border-color: transparent; padding: {pad}px}}
    QToolButton[look="link"] {{color: {blue}}}
    QToolButton:hover, QPushButton:hover {{background: {hover}}}
    QToolButton:checked {{background: {tint}}}
    QToolButton[look="quiet"]:checked {{background: transparent}}
    QToolButton[look="primary"], QPushButton:default {{background: {blue}; color: {paper};
        border-color: {blue}; font-weight: 600}}
    QToolButton:disabled, QPushButton:disabled {{color: {faint}}}
    QPushButton:disabled {{background: {paper}; border-color: {theme.rule}}}
    QToolButton:focus, QPushButton:focus, QToolButton[look="primary"]:hover {{border-color: {ink}}}
    QToolButton::menu-indicator {{image: none}}

    QComboBox, QLineEdit, QPlainTextEdit, QSpinBox {{background: {paper}; color: {ink};
        border: 1px solid {theme.rule}; border-radius: {corner}px}}
    QComboBox {{padding: {pad}px {round(1.5 * em)}px {pad}px {2 * pad}px}}
    QSpinBox::up-button, QSpinBox::down-button {{width: 0}}
    QLineEdit, QSpinBox {{padding: {pad - 1}px {pad}px}}
    QComboBox::drop-down {{border: none; width: 0}}
    QComboBox[look="quiet"], QLineEdit[look="quiet"] {{background: transparent;
        border-color: transparent; font-weight: 600}}
    QComboBox:hover, QLineEdit:hover {{border-color: {faint}}}
    QComboBox:focus, QLineEdit:focus, QPlainTextEdit:focus {{border-color: {blue}}}
    QComboBox:disabled {{color: {faint}}}
    QCheckBox::indicator, QRadioButton::indicator {{width: {em - 2}px; height: {em - 2}px;
        background: {paper}; border: 1px solid {muted}; border-radius: {pad}px}}
    QRadioButton::indicator {{border-radius: {em // 2}px}}
    QCheckBox::indicator:checked, QRadioButton::indicator:checked {{background: {blue};
        border-color: {blue}; image: url("{tick}")}}
    QCheckBox::indicator:focus, QRadioButton::indicator:focus {{border-color: {ink}}}
    QRadioButton[look="quiet"]::indicator {{width: 0; height: 0; border: none; image: none}}
    QRadioButton[look="quiet"]:checked {{font-weight: 600}}
    QListWidget[look="clear"], QTextBrowser {{background: transparent; border: none}}
    QListWidget[look="clear"]::item {{border-radius: {corner}px; padding: 0 {pad}px}}
    QListWidget[look="clear"]::item:hover {{background: {hover}}}
    QListWidget[look="clear"]::item:selected {{background: {tint}; color: {ink}}}

    QSlider::groove {{height: {groove}px; border-radius: {groove // 2}px; background: {theme.rule}}}
    QSlider::sub-page {{border-radius: {groove // 2}px; background: {blue}}}
    QSlider::handle {{width: {groove + 2 * reach - 4}px; margin: -{reach}px 0; background: {paper};
        border: 2px solid {blue}; border-radius: {groove // 2 + reach}px}}
    QSlider::handle:focus, QSlider::handle:hover {{background: {blue}}}

    QScrollBar {{background: transparent}}
    QScrollBar:vertical {{width: {em // 2 + 2}px}}
    QScrollBar:horizontal {{height: {em // 2 + 2}px}}
    QScrollBar::handle {{background: {theme.faded(ink, 0.3)}; border-radius: {pad}px; margin: 1px;
        min-width: {pad}px; min-height: {pad}px}}
    QScrollBar::handle:vertical {{min-height: {2 * em}px}}
    QScrollBar::handle:horizontal {{min-width: {2 * em}px}}
    QScrollBar::add-line, QScrollBar::sub-line {{width: 0; height: 0}}
    QScrollBar::add-page, QScrollBar::sub-page {{background: none}}

    QDialogButtonBox {{dialogbuttonbox-buttons-have-icons: 0}}
    QMenu {{background: {paper}; border: 1px solid {theme.rule}; padding: {pad}px}}
    QMenu::item {{padding: {pad}px {em}px; border-radius: {pad}px}}
    QMenu::item:selected {{background: {tint}; color: {ink}}}
    QMenu::item:disabled {{color: {faint}}}
    QMenu::indicator {{left: {pad}px}}
    QMenu::separator {{height: 1px; margin: {pad}px; background: {theme.rule}}}
    QMenuBar {{background: {theme.panel}; color: {muted}}}
    QMenuBar::item {{padding: 1px {2 * pad}px; background: transparent}}
    QMenuBar::item:selected {{background: {tint}; color: {ink}}}
    QTabWidget::pane {{border: none}}
    QTabWidget::tab-bar {{left: {em // 2}px}}
    QTabBar {{font-weight: 600}}
    QTabBar::tab {{padding: {pad + 1}px {em}px; margin: 0 2px {pad}px 0; color: {muted};
        border: 1px solid transparent; border-radius: {corner}px}}
    QTabBar::tab:hover {{background: {hover}}}
    QTabBar::tab:selected {{background: {paper}; color: {ink}; border-color: {outline}}}
    QTabBar::tab:focus {{border-color: {ink}}}
    """
