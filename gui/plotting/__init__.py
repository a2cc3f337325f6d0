"""What all plots share: the pyqtgraph view, its axes, its items and their labels."""
