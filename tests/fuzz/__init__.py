"""Fuzzers for the parsers. `pytest` runs a fixed few inputs; `make fuzz` runs new ones."""
