"""The update rules, by family."""
