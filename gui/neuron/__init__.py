"""What the tabs of a single neuron share."""
