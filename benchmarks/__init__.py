"""Descent Lab timed as users meet it, beside its peers. Start it with `./run bench`."""
