"""Run commands in this process, or as real ones with pipes."""

import io
import json
import os
import subprocess
import sys
from datetime import UTC, datetime, timedelta

from click.testing import CliRunner

from wordgames.cli.main import cli

PROGRAM = [sys.executable, "-m", "wordgames"]


class FakeClock:
    def __init__(self):
        self.now = datetime(2026, 3, 10, 12, tzinfo=UTC)

    def ticker(self):
        return self.now.timestamp()

    def local_time(self):
        return self.now

    def wait(self, **span):
        self.now += timedelta(**span)


class Typist(io.BytesIO):
    """Standard input that hands over a line at a time, calling any function it meets between them."""

    def __init__(self, script):
        super().__init__()
        self._script = iter(script)

    def read1(self, size=-1):
        for step in self._script:
            if not callable(step):
                return f"{step}\n".encode()
            step()
        return b""


def words_of(command):
    return command.split() if isinstance(command, str) else [str(word) for word in command]


def run(command, lines=(), status=0):
    """Return click's result, having checked the exit status and that nothing crashed."""
    result = CliRunner().invoke(cli, words_of(command), Typist(lines), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def play(command, lines=()):
    """Return the JSON objects that the command writes."""
    output = run([*words_of(command), "--json"], lines).stdout
    return [json.loads(line) for line in output.splitlines()]


def ask(command):
    """Return the one JSON object of a report."""
    [report] = play(command)
    return report


def events(objects):
    return [each["event"] for each in objects]


def process(command, text="", **environment):
    """Run the real program to its end."""
    return subprocess.run(
        [*PROGRAM, *words_of(command)],
        input=text.encode() if isinstance(text, str) else text,
        capture_output=True,
        env=os.environ | environment,
        timeout=60,
        check=False,
    )


def started(command, **options):
    """Start the real program in JSON mode, with pipes to talk over."""
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([*PROGRAM, *words_of(command), "--json"], text=True, **pipes, **options)


def tell(child, line):
    """Send a started program one line, and return its reply."""
    child.stdin.write(f"{line}\n")
    child.stdin.flush()
    return json.loads(child.stdout.readline())


def without_root_powers():
    """Make root, too, obey file permissions: drop CAP_DAC_OVERRIDE from the bounding set."""
    if os.geteuid() == 0:
        import ctypes

        assert ctypes.CDLL(None).prctl(24, 1, 0, 0, 0) == 0
