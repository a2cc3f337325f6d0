"""The user's work: the lesson, and the scenes outside it. Nothing here is a widget."""
