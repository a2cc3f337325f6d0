"""Reading the tables and recordings that users bring."""
