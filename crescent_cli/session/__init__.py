"""What the viewer and `play` do, apart from any terminal."""
