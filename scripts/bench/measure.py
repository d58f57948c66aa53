"""Ways of timing things, and the row that each figure is printed as."""

import compileall
import io
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from functools import cache
from pathlib import Path
from statistics import median
from typing import NamedTuple

WORDGAMES = str(Path(sys.executable).with_name("wordgames"))
RUNS = 21
RELEASE = "4d2e2b1"


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    baseline: float | None
    baseline_name: str
    target: str = ""
    met: bool | None = None

    def __str__(self):
        beside = ""
        if self.baseline:
            ratio = self.value / self.baseline
            beside = f"{self.baseline_name}: {self.baseline:.4g} {self.unit}; ratio {ratio:.3g}"
        verdict = {True: "met", False: "MISSED", None: ""}[self.met]
        target = f"{self.target}: {verdict}" if self.target else ""
        return f"| {self.name} | {self.value:.4g} {self.unit} | {beside} | {target} |"


def milliseconds(work):
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def side_by_side(*measures, runs=RUNS):
    """Return each measure's median. They take turns, so that the machine's noise hits all alike."""
    rounds = [[measure() for measure in measures] for _ in range(runs + 1)]
    return [median(column[1:]) for column in zip(*rounds, strict=True)]


def process_time(*command, **environment):
    """Return the milliseconds that a whole process takes."""
    quiet = dict.fromkeys(["stdin", "stdout"], subprocess.DEVNULL)
    options = {**quiet, "env": os.environ | environment, "check": True}
    return milliseconds(lambda: subprocess.run(list(map(str, command)), **options))


def peak_megabytes(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def cpu_seconds(pid):
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9


@cache
def _unpacked_release():
    folder = tempfile.TemporaryDirectory()
    root = Path(__file__).parents[2]
    archive = subprocess.check_output(["git", "archive", RELEASE, "src", "data"], cwd=root)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder.name)
    compileall.compile_dir(folder.name, quiet=1)
    return folder


def as_released():
    """Return the environment in which the same command runs release 1.0.0, on a store of its own."""
    folder = _unpacked_release().name
    return {"PYTHONPATH": f"{folder}/src", "XDG_DATA_HOME": folder}
