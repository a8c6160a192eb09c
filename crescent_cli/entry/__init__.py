"""Typing a position in: the form, its file, and what the typed lines mean."""
