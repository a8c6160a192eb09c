"""Solving a range of seeds: the task for one deal, the workers, the file and the statistics."""
