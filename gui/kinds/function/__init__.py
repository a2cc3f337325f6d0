"""The Momentum and Landscape tabs."""
