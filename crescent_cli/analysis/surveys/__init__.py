"""Solving a range of seeds: the job for one deal, the workers, the file and the statistics."""
