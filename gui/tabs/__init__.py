"""The tabs, which only assemble parts."""
