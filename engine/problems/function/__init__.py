"""Descending a function of one or two variables."""
