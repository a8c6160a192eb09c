"""A game being played or studied, apart from any front: commands in, replies out.

commands      what a front can ask; the typed_ files read them from a line, in a dialogue
session       obeys them, and keeps the last of the events
replies       turns that event and the position on the board into the one reply that fronts show
              (with leads, loss_replies, and sight_replies for a game with hidden cards)
game_in_play  one game: its timeline, its challenges, and the store that keeps it
following     the cards to ask for in a game that is played elsewhere, and mending them
adviser       the solver at the player's side, searching in the background
record        the files of the player's games, and their record
sketches      the few piles of a picture, for the guide or a lesson
playback      where a viewer is in a game
"""
