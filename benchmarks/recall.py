"""Does a recall over 10,000 patterns take at most twice as long as over 100?"""

import random
import resource
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.learners import use_home
from benchmarks.transcripts import COMMAND
from coachkit.yamlfiles import dump_yaml
from learner.library import Library
from learner.store.store import store_folder

ERRORS = ("TimeoutError", "ValueError", "KeyError", "ConnectionError", "PermissionError")


def fill(count: int) -> list[tuple[str, str]]:
    """Write patterns whose words are as unevenly common as in real text. Returns each id and its error."""
    chance = random.Random(1)
    vocabulary = ["".join(chance.choices("bcdfgklmnprtvz", k=7)) for _ in range(20_000)]
    weights = [1 / rank for rank in range(1, len(vocabulary) + 1)]
    words = iter(chance.choices(vocabulary, weights, k=count * 45))

    def text(length: int) -> str:
        return " ".join(next(words) for _ in range(length))

    folder, written = store_folder() / "error_resolution", []
    folder.mkdir(parents=True)
    for number in range(count):
        trigger = f"{chance.choice(ERRORS)}: {text(7)}"
        body = {"trigger": trigger, "root_cause": text(25), "solution": {"steps": [text(10)]}}
        document = {"id": f"p{number}", "type": "error_resolution", "pattern": body, "tags": text(3).split()}
        (folder / f"p{number}.yaml").write_bytes(dump_yaml(document))
        written.append((f"p{number}", trigger))
    return chance.sample(written, 100)


def command_seconds(root: Path, text: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(
        [*COMMAND, "patterns", "recall", text, "--repo", str(root)], check=True, capture_output=True
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(root: Path, count: int) -> dict[str, float]:
    use_home(root / str(count))
    queries, library = fill(count), Library(root, "en")
    start = time.process_time()
    library.rebuild_index()
    building, times, first = time.process_time() - start, [], 0
    for pattern_id, trigger in queries:
        start = time.process_time()
        found = library.recall(trigger)
        times.append(time.process_time() - start)
        first += bool(found) and found[0].id == pattern_id
    return {
        "recall, median ms": 1000 * statistics.median(times),
        "whole command, ms": 1000 * statistics.median(command_seconds(root, text) for _, text in queries[:5]),
        "right one first, %": first,
        "first indexing, s": building,
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        small, large = (measure(Path(folder), count) for count in (100, 10_000))
    print(f"{'':20}{'100':>9}{'10,000':>9}{'ratio':>8}")
    for name in small:
        print(f"{name:20}{small[name]:9.1f}{large[name]:9.1f}{large[name] / small[name]:8.2f}")


if __name__ == "__main__":
    main()
