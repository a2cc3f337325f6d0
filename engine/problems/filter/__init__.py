"""One neuron as an adaptive filter."""
