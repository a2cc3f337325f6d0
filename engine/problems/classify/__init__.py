"""One neuron that looks for a line between two classes of points."""
