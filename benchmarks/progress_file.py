"""Does reading, saving or checking a progress file cost the same per row at 1,000 and 10,000 rows?"""

import tempfile
import time
import tracemalloc
from collections.abc import Callable
from datetime import date
from itertools import count
from pathlib import Path

from benchmarks.learners import attempt_on, curriculum_of, use_home, write_history
from coach.progress.book import ProgressBook
from coach.progress.repair import find_faults

CURRICULUM = curriculum_of(45)


def seconds(work: Callable[[], object]) -> float:
    """The least processor time of three runs."""
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def measure(folder: Path, rows: int) -> dict[str, float]:
    book, today, ids = ProgressBook(folder / f"{rows}.md", folder), date.today(), count()
    write_history(book, CURRICULUM, rows, today)
    assert len(book.read(CURRICULUM, today).history) == rows
    figures = {
        "read, s": seconds(lambda: book.read(CURRICULUM, today)),
        "check, s": seconds(lambda: find_faults(book, CURRICULUM, today)),
        "save, s": seconds(
            lambda: book.record(attempt_on("D1.1", 8, today, f"new{next(ids)}"), CURRICULUM, "zh")
        ),
    }
    tracemalloc.start()
    book.read(CURRICULUM, today)
    figures["read, peak MB"] = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    return figures


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        use_home(Path(folder) / "home")
        small, large = (measure(Path(folder), rows) for rows in (1_000, 10_000))
    print(f"{'':15}{'1,000':>8}{'10,000':>8}{'ratio':>8}")
    for name in small:
        print(f"{name:15}{small[name]:8.2f}{large[name]:8.2f}{large[name] / small[name]:8.1f}")


if __name__ == "__main__":
    main()
