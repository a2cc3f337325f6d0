"""What every kind of problem shares: scenes, runs, histories and frames."""
