"""Study as a player who knows every answer."""

from support.commands import ask, play, run


def cards(deck=""):
    """Return the listed cards by their answers."""
    return {card["answer"]: card for card in ask(f"deck cards {deck}")["cards"]}


def study(command="review", miss=()):
    """Answer until nothing is left, missing some answers once; return the answers as they were asked."""
    asked, to_miss = [], set(miss)
    while not (start := play(command)[0])["over"]:
        [answer] = [
            card["answer"] for card in ask("deck cards")["cards"] if card["text"] == start["text"]
        ]
        asked.append(answer)
        assert play(command, ["/reveal" if answer in to_miss else answer])[-1]["over"]
        to_miss.discard(answer)
    return asked


def learn(clock, command="review"):
    """Take the waiting cards through their first steps."""
    study(command)
    clock.wait(minutes=15)
    study(command)


def add_numbered(write, name, count):
    """Add a deck whose answers are its name and a number from 0."""
    rows = "".join(f"What is item {n} of {name.upper()}?::{name}{n}\n" for n in range(count))
    run(["deck", "add", write(f"{name}.md", rows)])
