"""Turn a word that was missed in play into a card for review."""

from wordgames.engine.letters import fold
from wordgames.engine.text import is_telling, mask
from wordgames.play.player import Player


def remember_missed_word(player: Player, word: str, meaning: str) -> None:
    """Add a card that asks for the word by its masked meaning, if it has one and cards are on."""
    if not meaning or not player.settings.cards:
        return
    from wordgames.engine.quiz.blanks import blanks_of
    from wordgames.engine.quiz.passage import Gap, Passage
    from wordgames.study.decks import add_missed

    prompt = _prompt(word, meaning)
    passage = Passage(prompt + word, (Gap(len(prompt), len(prompt + word), (word,)),))
    add_missed(player.database, passage, blanks_of(passage), player.now().timestamp())


def _prompt(word: str, meaning: str) -> str:
    """Return the masked meaning with the word's length, or its letters if masking left too little."""
    clue, letters = mask(word, meaning), sorted(fold(word).upper())
    aid = f"{len(letters)} letters" if is_telling(clue) else f"letters: {' '.join(letters)}"
    return f"{clue} ({aid})\n"
