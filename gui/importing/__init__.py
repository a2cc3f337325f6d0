"""Bringing a table or a recording into the window."""
