"""A linear neuron that learns from samples: classifiers and adaptive filters."""
