"""The open lesson: editing, saving and recovering it."""
