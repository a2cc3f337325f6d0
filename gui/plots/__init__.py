"""Views that draw a frame. None keeps any state of the run."""
