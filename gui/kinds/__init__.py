"""A folder for each kind of problem. Shared code imports none of them."""
