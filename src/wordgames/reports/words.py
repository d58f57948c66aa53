"""The word lists as the player has adjusted them, and those adjustments."""

from wordgames.content import lexicon
from wordgames.engine.letters import fold
from wordgames.errors import UsageError
from wordgames.play.player import Player
from wordgames.store.words import ALLOWED, HIDDEN, mark_word, personal_vocabulary, unmark_word

_OUTCOMES = {
    "allow": "is accepted from now on",
    "hide": "will not be dealt or shown",
    "reset": "is back to how the built-in lists have it",
}


def change_word(player: Player, action: str, typed: str) -> str:
    """Allow, hide or reset a word, and return the sentence that says so."""
    word = fold(typed)
    if not word:
        raise UsageError(f"{typed!r} has no letters. Give a word, such as: matcha")
    if action == "reset":
        unmark_word(player.database, word)
    else:
        mark_word(player.database, word, ALLOWED if action == "allow" else HIDDEN)
    return f"{word} {_OUTCOMES[action]}."


def listed_words(player: Player, name: str) -> list[str]:
    """Return the sorted words of a named list, as the player has adjusted it."""
    personal = personal_vocabulary(player.database)
    if name == "accepted":
        return sorted(personal.allowed.union(lexicon.accepted_words()))
    if name in (ALLOWED, HIDDEN):
        return sorted(personal.allowed if name == ALLOWED else personal.hidden)
    words = lexicon.common_lines().split() if name == "common" else lexicon.pool(name)
    return sorted(set(words) - personal.hidden)
