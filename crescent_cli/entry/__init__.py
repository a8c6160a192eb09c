"""Typing a position in, for the terminal and for the page, which only lay it out.

partial.py      what is known of the position
heights.py      how tall its piles are, when only their top cards show
lines.py        what one typed line says
form.py         the place that is asked for, the texts that wait, and what is said about them
pasting.py      several lines at once, or a whole game file
interview.py    what `enter` adds to the form: its commands, and saving after each answer
entry_file.py   the file that it saves
"""
