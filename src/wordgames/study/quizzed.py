"""Let a finished passage of a quiz count for its cards."""

from wordgames.engine.quiz.blanks import card_of, first_of_cards
from wordgames.engine.quiz.records import card_key
from wordgames.engine.quiz.rules import State, worst_recall
from wordgames.play.player import Player
from wordgames.study.decks import add_missed
from wordgames.study.queue import is_waiting
from wordgames.study.schedule import reschedule


def count_answers(player: Player, state: State) -> None:
    """Make each miss a card or a lapse, and grade each right answer whose card is new or due."""
    database, now, passage = player.database, player.now(), state.puzzle.passage
    missed = []
    for first in first_of_cards(state.blanks, (outcome.blank for outcome in state.outcomes)):
        blanks = card_of(state.blanks, first)
        recall = worst_recall(each for each in state.outcomes if each.blank in blanks)
        if recall == "again":
            missed.append(first)
        elif is_waiting(database, card_key(passage, first), now):
            reschedule(database, card_key(passage, first), recall, now)
    add_missed(database, passage, missed, now.timestamp())
