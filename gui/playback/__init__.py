"""Running a scene: the only code that knows of threads."""
