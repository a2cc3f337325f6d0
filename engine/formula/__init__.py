"""The stages between a typed formula and the numbers and typesetting that come of it."""
