"""YAML as people write it: a located tree, repairs, typos and comments."""
