"""Answers built on the solver: deal reports, post-mortems, grades, surveys, winnable deals."""

GRADES = ("gentle", "fair", "tough", "fiendish")
