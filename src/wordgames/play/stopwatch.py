"""The time a round has been played for."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wordgames.engine.moves import MS_PER_SECOND


class Stopwatch:
    """Counts milliseconds while it runs. It starts out stopped."""

    def __init__(self, ticker: Callable[[], float], elapsed: int) -> None:
        """Take a clock that gives seconds, and the milliseconds already played."""
        self._ticker = ticker
        self._banked = elapsed
        self._since: float | None = None

    @property
    def running(self) -> bool:
        """Return whether time is being counted."""
        return self._since is not None

    @property
    def elapsed(self) -> int:
        """Return the milliseconds counted so far."""
        if self._since is None:
            return self._banked
        return self._banked + round((self._ticker() - self._since) * MS_PER_SECOND)

    def start(self) -> None:
        """Count from now on, if not already counting."""
        if self._since is None:
            self._since = self._ticker()

    def stop_at(self, elapsed: int) -> None:
        """Stop counting, with that many milliseconds on the dial."""
        self._banked, self._since = elapsed, None

    @contextmanager
    def held(self) -> Iterator[None]:
        """Yield with the count stopped, and go on afterwards if it was running."""
        running = self.running
        self.stop_at(self.elapsed)
        yield
        if running:
            self.start()
