"""The interactive home: the menu, set-up pages, dailies, and rounds brought back."""
