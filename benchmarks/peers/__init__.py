"""Programs that run in the peers' own environment, and know nothing of Descent Lab."""
