"""The game itself: cards, rules, positions, moves and dealing. Standard library only."""
