"""The race on a shaded surface."""
