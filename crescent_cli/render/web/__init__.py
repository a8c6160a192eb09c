"""What the SVG picture and the HTML replay are made of."""
