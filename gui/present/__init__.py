"""Teaching from a projector and a clicker."""
