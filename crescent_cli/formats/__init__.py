"""Game files: decoding, located YAML, reading, writing, and PySolFC's saves."""
