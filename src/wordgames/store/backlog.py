"""Changes that the store could not take yet, kept until it can."""

import os
import time
from collections.abc import Sequence
from contextlib import suppress

Statement = tuple[str, Sequence[object]]


class Backlog:
    """Batches of statements, oldest first: a file each beside the store, or else in memory."""

    def __init__(self, store_path: str) -> None:
        """Take the store's path. Files left by other runs belong to the backlog too."""
        self._folder = f"{store_path}.waiting"
        self._last_stamp = 0
        self.in_memory: list[Statement] = []

    def add(self, batch: list[Statement], on_disk: bool) -> None:
        """Keep the batch; if `on_disk`, so that it outlives this run where that is possible."""
        self.in_memory += batch
        if on_disk:
            with suppress(OSError):
                self._write_file(self.in_memory)
                self.in_memory = []

    def files(self) -> list[str]:
        """Return the paths of the batches on disk, oldest first."""
        try:
            names = sorted(os.listdir(self._folder))
        except OSError:
            return []
        return [os.path.join(self._folder, name) for name in names if name.endswith(".json")]

    def statements(self, files: list[str]) -> list[Statement]:
        """Return the statements in those files and then those in memory."""
        import json

        found: list[Statement] = []
        for path in files:
            # Another game may have just stored the batch, or a power cut may have emptied it.
            with suppress(OSError, ValueError, TypeError), open(path, encoding="utf-8") as file:
                found += [(str(statement), list(values)) for statement, values in json.load(file)]
        return found + self.in_memory

    def clear(self, files: list[str]) -> None:
        """Forget those files and all that is in memory, as the store now has them."""
        self.in_memory = []
        for path in files:
            with suppress(OSError):
                os.remove(path)
        if files:
            with suppress(OSError):
                os.rmdir(self._folder)

    def _write_file(self, batch: list[Statement]) -> None:
        """Write the batch to a new file, which appears whole and sorts after the earlier ones."""
        import json

        self._last_stamp = max(time.time_ns(), self._last_stamp + 1)
        path = os.path.join(self._folder, f"{self._last_stamp:020}-{os.getpid()}")
        os.makedirs(self._folder, exist_ok=True)
        with open(path, "w", encoding="utf-8") as file:
            json.dump(batch, file)
        os.rename(path, f"{path}.json")
