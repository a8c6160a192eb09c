"""Finds winning lines and proves losses."""
