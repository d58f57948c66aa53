"""Turn a word that was missed in play into a card for review, and note the words that were met."""

import re

from wordgames.content import lexicon
from wordgames.content.definitions import define
from wordgames.engine.letters import capital, cells, fold
from wordgames.engine.text import is_telling, mask
from wordgames.play.player import Player
from wordgames.store.rounds import note_dealt

# The name under which the words of finished rounds are noted among what was dealt.
MET = "met"
# Nobody needs a card for one of the commonest words, however it was missed.
_TOO_COMMON = 1200


def remember_word(
    player: Player, word: str, missed: bool, meaning: str, sentence: str = ""
) -> None:
    """Note that the word was met and, if it was missed and is worth one, make its card."""
    if not meaning:
        return
    note_dealt(player.database, MET, word)
    if missed and player.settings.cards and not _is_too_common(word, meaning):
        _add_card(player, word, meaning, sentence)


def place_in(sentence: str, word: str) -> tuple[int, int] | None:
    """Return the start and end of the word in the sentence, if it is there."""
    found = re.search(rf"(?i)(?<![\w-]){re.escape(word)}(?![\w-])", sentence)
    return found.span() if found else None


def _is_too_common(word: str, meaning: str) -> bool:
    """Return whether the word, in its usual English sense, is one that everybody knows."""
    commonest = lexicon.common_lines().split("\n", _TOO_COMMON)[:_TOO_COMMON]
    return fold(word) in commonest and meaning == define(fold(word)).meaning


def _add_card(player: Player, word: str, meaning: str, sentence: str) -> None:
    """Add a card that asks for the word in its sentence, or alone, under its meaning and first letter."""
    from wordgames.engine.quiz.blanks import blanks_of
    from wordgames.engine.quiz.passage import Gap, Passage
    from wordgames.study.decks import add_missed

    prompt, place = _prompt(word, meaning), place_in(sentence, word)
    text = prompt + (sentence if place else word)
    start, end = (len(prompt) + at for at in place or (0, len(word)))
    passage = Passage(text, (Gap(start, end, (text[start:end],)),))
    add_missed(player.database, passage, blanks_of(passage), player.now().timestamp())


def _prompt(word: str, meaning: str) -> str:
    """Return the masked meaning with the word's start and length; if it says little, with its letters."""
    clue, letters = mask(word, meaning), sorted(fold(word).upper())
    if not is_telling(clue):
        return f"{clue} (letters: {' '.join(letters)})\n"
    start = f", starts with {capital(cells(word)[0])}" if len(letters) > 1 else ""
    return f"{clue} ({len(letters)} letters{start})\n"
