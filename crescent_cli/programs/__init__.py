"""Talking to other programs: serving their requests, and checking their engines."""
