"""Cards: the decks that hold them, the misses that make them, and their schedule."""
