"""PySolFC's saved games."""
