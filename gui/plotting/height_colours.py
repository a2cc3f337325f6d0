"""The colours of a landscape. Lower is always lighter, so they need no sense of hue."""

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtGui import QColor

from descentlab.engine.core.types import Array
from descentlab.gui.theme import Theme

# From the lowest ground to the highest.
_LIGHT = ("#fdfdee", "#e6f4df", "#c6e7dc", "#a8d6e2", "#8db9de")
_DARK = ("#3a5a4c", "#28504f", "#1f4050", "#1b2f48", "#171f38")
_CONTRAST = ("#ffffff", "#f4f9d9", "#d3f0dc", "#b9e2f0", "#a9c8f5")


def height_rgba(theme: Theme, shares: ArrayLike) -> Array:
    """(..., 4), from 0 to 1, for heights from 0 to 1."""
    ramp = _DARK if theme.dark else _CONTRAST if _stark(theme) else _LIGHT
    channels = np.array([QColor(colour).getRgbF() for colour in ramp]).T
    stops = np.linspace(0, 1, len(ramp))
    return np.stack([np.interp(np.asarray(shares), stops, each) for each in channels], axis=-1)


def height_colour(theme: Theme, share: float) -> str:
    return QColor.fromRgbF(*height_rgba(theme, share).tolist()).name()


def outline_colour(theme: Theme) -> str:
    """Of a curve, and of the values on contours."""
    return "#b5d3e3" if theme.dark else theme.ink if _stark(theme) else "#2f5470"


def contour_colour(theme: Theme) -> QColor:
    colour = QColor(outline_colour(theme))
    colour.setAlphaF(0.6 if _stark(theme) else 0.3)
    return colour


def _stark(theme: Theme) -> bool:
    return theme.muted == theme.ink
