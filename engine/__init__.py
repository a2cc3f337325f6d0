"""The algorithms, their data and the lesson file. Nothing here imports Qt."""
