"""Letters as one language counts them: those of its own, such as "ñ", do not fold."""

import unicodedata
from typing import NamedTuple

from wordgames.engine import letters

ENGLISH = "en"


class Alphabet(NamedTuple):
    """The lower-case letters that stay themselves. With none, all folds as in `letters`."""

    own: str = ""

    def fold(self, text: str) -> str:
        """Return the letters that the text counts as."""
        if not self.own or text.isascii():
            return letters.fold(text)
        return "".join(map(self._fold_character, unicodedata.normalize("NFC", text)))

    def fold_lines(self, text: str) -> str:
        """Return the text with each line folded."""
        if not self.own:
            return letters.fold_lines(text)
        text = unicodedata.normalize("NFC", text)
        return text.translate(
            {ord(each): self._fold_character(each) for each in set(text) - {"\n"}}
        )

    def keys_of(self, cell: str) -> str:
        """Return the letters that reveal a cell, or "" if it is not a letter."""
        return self.fold(cell[0]) if cell[0].isalpha() else ""

    def as_letter(self, text: str) -> str:
        """Return the letter that the text guesses, or "" unless it is exactly one letter."""
        found = letters.cells(text.strip())
        return self.keys_of(found[0])[:1] if len(found) == 1 else ""

    def _fold_character(self, character: str) -> str:
        """Return the letters that one composed character counts as."""
        return character.lower() if character.lower() in self.own else letters.fold(character)
