"""Views of games and results: for a terminal, as a picture and as a page."""
