"""All that a browser shows: the SVG, the one-file page, and the page that `play --web` serves.

page, study       the one-file page, and a game as the viewer reads it
server            the served page; tabs shares one session, by requests in and state out
shell, linker     the HTML of both pages, from assets/ and scripts/
svg               one position as a picture, drawn by table_svg, card_art and geometry
"""
