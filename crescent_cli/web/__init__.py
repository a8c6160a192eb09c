"""All that a browser shows: the SVG, the one-file page, and the page that `play --web` serves.

page, study       the one-file page, and a game as the viewer reads it
server            the served page; tabs shares one session, by requests in and state out
seen, palette     what came into sight with each move, and the cards that may yet be named
shell, linker     the HTML of both pages, from assets/ and scripts/
svg               one position as a picture, drawn by table_svg, card_art and geometry
"""
