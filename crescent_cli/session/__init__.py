"""A game being played or studied, apart from any front: commands in, replies out.

commands      what a front can ask; typed_lines reads them from a line, in a dialogue
session       obeys them, and keeps the last of the events
replies       turns that event and the position on the board into the one reply that fronts show
game_in_play  one game: its timeline, its challenges, and the store that keeps it
adviser       the solver at the player's side, searching in the background
playback      where a viewer is in a game
"""
