"""Figures of the full screen, taken on a pty."""

import os
import select
import shutil
import sys
import time
from contextlib import contextmanager
from statistics import quantiles

import pexpect

from bench.measure import WORDGAMES, Figure, as_released, cpu_seconds, peak_megabytes, side_by_side

KEYS = {
    "hangman --word pneumonoultramicroscopic --lives 30": "abcdefghijklmnoqrtuvwxyz" + "1e" * 140,
    "blender --letters 9 --time 900": "\r" + "tear\r sin\x7f\x7f\x7fx\r" * 22,
    "quiz --level hard": "an answer\r" * 30,
}
IDLE_SECONDS = 10
START_RUNS = 41
STARTS = {
    "the menu": "",
    "hangman": "hangman",
    "the blender": "blender",
    "the quiz": "quiz --level hard",
}


@contextmanager
def on_pty(command, **environment):
    environment = os.environ | {"TERM": "xterm-256color"} | environment
    child = pexpect.spawn(command[0], command[1:], env=environment, dimensions=(24, 80))
    child.ptyproc.delayafterclose = child.ptyproc.delayafterterminate = 0.01
    try:
        yield child
    finally:
        child.close(force=True)


def read_until(child, sign):
    output = b""
    while sign not in output:
        output += os.read(child.child_fd, 65536)


def first_frame(command, sign=b" help", **environment):
    """Return the milliseconds from starting the program to its drawing the sign."""
    began = time.perf_counter()
    with on_pty(command, **environment) as child:
        read_until(child, sign)
        return (time.perf_counter() - began) * 1000


def starts():
    for name, command in STARTS.items():
        ours, released = side_by_side(
            lambda command=command: first_frame([WORDGAMES, *command.split()]),
            lambda command=command: first_frame([WORDGAMES, *command.split()], **as_released()),
            runs=START_RUNS,
        )
        yield Figure(
            f"First frame of {name}", ours, "ms", released, "1.0.0", "ratio 1", ours <= released
        )
    if bee := shutil.which("textual-bee"):
        ours, theirs = side_by_side(
            lambda: first_frame([WORDGAMES, "blender"]), lambda: first_frame([bee], b"Play"), runs=7
        )
        yield Figure("First frame of the blender", ours, "ms", theirs, "textual-bee")
    else:
        print("textual-bee is not on PATH, so it is left out.", file=sys.stderr)


def key_times(child, keys):
    """Return, for each key that changes the screen, the milliseconds until its frame has come."""
    times = []
    for key in keys:
        began, ended = time.perf_counter(), None
        os.write(child.child_fd, key.encode())
        while select.select([child.child_fd], [], [], 0.01 if ended else 0.2)[0]:
            os.read(child.child_fd, 65536)
            ended = time.perf_counter()
        times += [(ended - began) * 1000] if ended else []
    return times


def echo_baseline():
    """Return the same percentile, and the memory, of a Python that only echoes keys."""
    script = "import os, tty; tty.setraw(0); print('ready')\nwhile 1: os.write(1, os.read(0, 9))"
    with on_pty([sys.executable, "-c", script]) as child:
        read_until(child, b"ready")
        return quantiles(key_times(child, "x" * 300), n=100)[-1], peak_megabytes(child.pid)


def keys_and_memory():
    echo, bare = echo_baseline()
    for command, keys in KEYS.items():
        with on_pty([WORDGAMES, *command.split()]) as child:
            read_until(child, b" help")
            time.sleep(1)
            slow, peak = quantiles(key_times(child, keys), n=100)[-1], peak_megabytes(child.pid)
        game = command.split()[0]
        yield Figure(
            f"Key to frame in {game}, 99th percentile",
            slow,
            "ms",
            echo,
            "a bare echo",
            "16 ms",
            slow < 16,
        )
        yield Figure(f"Peak memory in {game}", peak, "MB", bare, "bare Python", "60 MB", peak < 60)


def idling():
    with on_pty([WORDGAMES, "blender"]) as child:
        read_until(child, b" help")
        child.send("\r")
        time.sleep(2)
        before = cpu_seconds(child.pid)
        child.expect(pexpect.TIMEOUT, timeout=IDLE_SECONDS)
        share = (cpu_seconds(child.pid) - before) / IDLE_SECONDS * 100
    yield Figure("Idle with a clock running", share, "%", 100, "a core", "1%", share < 1)
