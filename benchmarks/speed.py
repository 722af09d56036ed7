"""How soon the first question comes on Django, against one bare parse of its Python files.

Usage: python -m benchmarks.speed [FOLDER OF DJANGO 5.2.7] [--runs N] [--no-scaling]
Runs on Linux and macOS. Exits 1 if a target is missed.
"""

import argparse
import json
import os
import pty
import re
import select
import shutil
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

DJANGO = "django-5.2.7"
COMMAND = [sys.executable, "-P", "-c", "from tui.cli.main import main; main()"]
ANSWER = "It validates the arguments first, raises ValueError for a bad one, and otherwise returns a copy."
COPIES = 10

YARDSTICK = """
import pathlib, sys, time, tree_sitter, tree_sitter_python
parser = tree_sitter.Parser(tree_sitter.Language(tree_sitter_python.language()))
sources = [path.read_bytes() for path in pathlib.Path(sys.argv[1]).rglob("*.py")]
start = time.perf_counter()
for source in sources:
    parser.parse(source)
print(time.perf_counter() - start)
"""
BARE_APP = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self):
        yield Static("ready")
Bare().run()
"""
ESCAPES = re.compile(rb"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)?)")


@dataclass(frozen=True)
class Run:
    to_question: float  # seconds from the start of the process
    to_grade: float  # seconds from an answer to the next event
    peak_mib: float


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("django", nargs="?", type=Path, help="fetched with pip if left out")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--no-scaling", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="project-learner-speed-") as name:
        scratch = Path(name)
        # A copy, because one of its files is edited.
        repo = Path(shutil.copytree(options.django or fetch_django(scratch), scratch / "one" / DJANGO))
        rows = measure(repo, scratch, options.runs)
        if not options.no_scaling:
            rows += measure_scaling(repo, scratch)
    print("| Measure | Result | Target |\n|---|---|---|")
    for label, value, unit, target in rows:
        verdict = "" if target is None else f"{target:g}{unit}" + ("" if value <= target else " MISSED")
        print(f"| {label} | {value:.{0 if value >= 50 else 2}f}{unit} | {verdict} |")
    sys.exit(any(target is not None and value > target for _, value, _, target in rows))


Row = tuple[str, float, str, float | None]


def measure(repo: Path, scratch: Path, runs: int) -> list[Row]:
    yardsticks, cold, warm, edited, bare, app = [], [], [], [], [], []
    interview(repo, scratch / "warm-up")  # so that no timed run compiles the product's bytecode
    for number in range(runs):  # in turns, so that a busy moment weighs on every measure alike
        home = scratch / f"home-{number}"
        yardsticks.append(float(subprocess.check_output([sys.executable, "-c", YARDSTICK, repo])))
        cold.append(interview(repo, home))
        warm.append(interview(repo, home))
        with (repo / "django" / "shortcuts.py").open("a") as file:
            file.write("# edited\n")
        edited.append(interview(repo, home))
        bare.append(first_frame([sys.executable, "-c", BARE_APP], home))
        app.append(first_frame([*COMMAND, str(repo)], scratch / f"app-{number}"))
    yardstick = statistics.median(yardsticks)
    rows: list[Row] = [
        ("The yardstick: one parse of every Python file", yardstick, " s", None),
        ("To the first question, empty cache", median(cold, seconds) / yardstick, "×", 1.0),
        ("To the first question, warm", median(warm, seconds) / yardstick, "×", 0.25),
        ("To the first question, after editing one file", median(edited, seconds) / yardstick, "×", None),
        (
            "From an answer to the next question",
            1000 * median(warm, lambda run: run.to_grade),
            " ms",
            None,
        ),
        ("Peak memory", max(run.peak_mib for run in cold + warm), " MiB", 200),
        (
            "The app's first frame, against a bare one",
            statistics.median(app) / statistics.median(bare),
            "×",
            2,
        ),
    ]
    return rows


def measure_scaling(repo: Path, scratch: Path) -> list[Row]:
    large = scratch / "ten"
    for number in range(COPIES):
        shutil.copytree(repo, large / f"part{number}", copy_function=os.link)
    cold, warm, large_cold, large_warm = [], [], [], []
    for number in range(3):
        for folder, first, second in ((repo, cold, warm), (large, large_cold, large_warm)):
            first.append(interview(folder, scratch / f"scaling-{number}"))
            second.append(interview(folder, scratch / f"scaling-{number}"))

    def growth(after: list[Run], before: list[Run], value: Callable[[Run], float]) -> float:
        return median(after, value) / median(before, value)

    return [
        ("Ten times Django against one: time, empty cache", growth(large_cold, cold, seconds), "×", COPIES),
        ("Ten times Django against one: time, warm", growth(large_warm, warm, seconds), "×", COPIES),
        (
            "Ten times Django against one: memory",
            growth(large_cold, cold, lambda run: run.peak_mib),
            "×",
            COPIES,
        ),
    ]


def seconds(run: Run) -> float:
    return run.to_question


def median(runs: list[Run], value: Callable[[Run], float]) -> float:
    return statistics.median(map(value, runs))


def interview(repo: Path, home: Path) -> Run:
    """One real attempt, with one answer."""
    arguments = ["interview", "--jsonl", "--no-save", "--seed", "1", "--repo", str(repo)]
    start = time.perf_counter()
    pipe = subprocess.PIPE
    with subprocess.Popen([*COMMAND, *arguments], stdin=pipe, stdout=pipe, env=isolated(home)) as process:
        assert process.stdin and process.stdout
        if not any(json.loads(line)["event"] == "question" for line in process.stdout):
            sys.exit("The interview ended without a question.")
        asked = time.perf_counter()
        process.stdin.write(json.dumps({"answer": ANSWER}).encode() + b"\n")
        process.stdin.close()
        process.stdout.readline()
        graded = time.perf_counter()
        process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)  # the product starts no workers, only git
    if status:
        sys.exit("The interview failed.")
    return Run(
        asked - start, graded - asked, usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
    )


def first_frame(command: list[str], home: Path) -> float:
    """Seconds until a program draws its first word on a terminal's alternate screen."""
    reader, terminal = pty.openpty()
    start = time.perf_counter()
    environment = isolated(home) | {"TERM": "xterm-256color", "COLUMNS": "100", "LINES": "30"}
    process = subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal, env=environment)
    try:
        output = b""
        while not re.search(rb"[A-Za-z]{4}", ESCAPES.sub(b"", output.partition(b"\x1b[?1049h")[2])):
            if not select.select([reader], [], [], 30)[0]:
                sys.exit(f"No frame was drawn: {output[-300:]!r}")
            output += os.read(reader, 65536)
        return time.perf_counter() - start
    finally:
        process.kill()
        process.wait()
        os.close(reader)
        os.close(terminal)


def isolated(home: Path) -> dict[str, str]:
    """An environment with none of the user's keys, settings or caches."""
    folders = {f"XDG_{kind}_HOME": str(home / kind.lower()) for kind in ("CACHE", "CONFIG", "DATA", "STATE")}
    basics = {"PATH": os.environ.get("PATH", ""), "LANG": "C.UTF-8", "HOME": str(home)}
    return basics | folders | {"CLAUDE_CONFIG_DIR": str(home / ".claude")}


def fetch_django(scratch: Path) -> Path:
    """The source distribution: unlike the wheel, it has the tests and the documentation."""
    download = ["download", "--quiet", "--no-deps", "--no-binary", "django", "--dest", str(scratch)]
    subprocess.run([sys.executable, "-m", "pip", *download, DJANGO.replace("-", "==")], check=True)
    with tarfile.open(scratch / f"{DJANGO}.tar.gz") as archive:
        archive.extractall(scratch, filter="data")
    return scratch / DJANGO


if __name__ == "__main__":
    main()
