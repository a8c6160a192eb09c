"""From games to files, with nothing lost."""
