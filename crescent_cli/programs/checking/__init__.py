"""Comparing another program's engine with ours."""
