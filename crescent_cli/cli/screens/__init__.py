"""The commands that take over a terminal: their keys, and their windows."""
