"""What the commands and the menu tell: statistics, solutions, decks and word lists."""
