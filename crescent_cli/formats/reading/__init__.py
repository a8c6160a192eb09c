"""From paths and bytes to games."""
