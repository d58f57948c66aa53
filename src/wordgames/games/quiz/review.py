"""A run of the cards that are due."""

from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import NamedTuple

from wordgames.engine.moves import Event
from wordgames.engine.quiz.blanks import card_of, encloses
from wordgames.engine.quiz.records import card_key
from wordgames.engine.quiz.rules import Puzzle, State
from wordgames.games.quiz.narrator import ReviewNarrator
from wordgames.games.quiz.shared import RULES, SAVED_FORM
from wordgames.play.game import Aftermath, Deal, Game
from wordgames.play.pages import AGAIN, Action, Page, Prompter, counted, line
from wordgames.play.player import Player
from wordgames.play.sitting import Sitting
from wordgames.study.decks import stored_passage
from wordgames.study.schedule import Queue, is_waiting, last_review, next_card, queue_at, reschedule

_UNITS = {"day": 86_400, "hour": 3600, "minute": 60}


class Options(NamedTuple):
    """When the card in play had last been graded as it was dealt; None if that is not known."""

    last_review: str | None = None


def todays_queue(player: Player) -> Queue:
    """Return the player's queue of cards as it is now."""
    return queue_at(player.database, player.now(), player.settings.new_cards)


def review_game(player: Player) -> Game[Puzzle, State, Options]:
    """Return the review: cards, each a round of its own, scheduled by how the answer went."""
    sitting = Sitting(player, "quiz", Options())
    deal, aftermath = partial(_deal_card, sitting), ReviewAftermath(sitting)
    return Game("review", sitting, deal, RULES, SAVED_FORM, aftermath, ReviewNarrator(player))


class ReviewAftermath(Aftermath[State, Options]):
    """Schedules each card, and goes on to the next."""

    auto_advance = True

    def summary(self, state: State) -> None:
        """Keep cards out of the statistics."""

    def remember(self, state: State, event: Event) -> None:
        """Schedule the card once it is answered, unless another window has graded it meanwhile."""
        player, card = self.sitting.player, _key_of(state)
        dealt_at = self.sitting.options.last_review
        if state.over and dealt_at in (None, last_review(player.database, card)):
            reschedule(player.database, card, state.recall, player.now())

    def running_score(self) -> str:
        """Return how many cards are left for now."""
        return f"{counted(todays_queue(self.sitting.player).waiting, 'card')} left"

    def next_round_actions(self, state: State) -> list[Action]:
        """Return the key for the next card."""
        return [Action(AGAIN, "go on")]


def _deal_card(
    sitting: Sitting[Options], previous: State | None, prompter: Prompter
) -> Deal[Puzzle] | None:
    """Return the next card; with none to do, say when the next one is and return None."""
    player, queue = sitting.player, todays_queue(sitting.player)
    card = next_card(player.database, queue)
    if card is None:
        outlook = [line(text) for text in _outlook(queue, player.now())]
        prompter.show(Page("Review", outlook, game=sitting.name))
        return None
    passage = stored_passage(player.database, card.passage)
    puzzle = Puzzle(passage, hints=player.settings.hints, study=True, only=card.blank)
    state = RULES.start(puzzle)
    sitting.options = Options(last_review(player.database, _key_of(state)))
    return Deal(replace(puzzle, covered=_siblings(player, state)), key=f"card:{_key_of(state)}")


def _siblings(player: Player, state: State) -> tuple[int, ...]:
    """Return the numbers of the later blanks that this card would give away before their turn."""
    asked, passage, now = state.waiting[0], state.puzzle.passage, player.now()
    return tuple(
        blank.number
        for blank in state.blanks[asked.number :]
        if blank not in state.waiting
        and not any(encloses(each, blank) for each in state.waiting)
        and is_waiting(player.database, card_key(passage, card_of(state.blanks, blank)[0]), now)
    )


def _key_of(state: State) -> str:
    """Return the key of the card that a round asks."""
    return card_key(state.puzzle.passage, state.blanks[state.puzzle.only - 1])


def _outlook(queue: Queue, now: datetime) -> list[str]:
    """Return the sentences that say when there will be something to review."""
    lines = ["Nothing is due."]
    if queue.next_due:
        wait = _span((queue.next_due - now).total_seconds())
        lines.append(f"The next card is due in {wait}, on {queue.next_due:%Y-%m-%d at %H:%M}.")
    if queue.held_back:
        lines.append(
            f"The daily limit holds back {counted(queue.held_back, 'new card')} until tomorrow. "
            "To change it: wordgames config new-cards N"
        )
    if not (queue.next_due or queue.held_back):
        lines.append(
            "There are no cards yet. Miss something in a game, or: wordgames deck add FILE"
        )
    return lines


def _span(seconds: float) -> str:
    """Return a length of time in its largest whole unit."""
    unit = next((unit for unit, length in _UNITS.items() if seconds >= length), "minute")
    return counted(max(1, round(seconds / _UNITS[unit])), unit)
