"""Pictures, videos, tables and handouts, drawn by the same views as the window."""
