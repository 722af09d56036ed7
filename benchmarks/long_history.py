"""How much longer do `progress` and `next` take after 1,000 attempts? Give it a large repository."""

import statistics
import subprocess
import sys
import tempfile
import time
from datetime import date
from pathlib import Path

from benchmarks.learners import use_home, write_history
from coach.curriculum.load import pin_curriculum
from coach.study import Study
from coachkit.settings import Settings

ATTEMPTS, RUNS, ALLOWED_RATIO = 1_000, 7, 3
COMMAND = [sys.executable, "-P", "-c", "from tui.cli.main import main; main()"]


def seconds(command: str, repo: Path, progress_file: Path) -> float:
    arguments = [command, "--repo", str(repo), "--progress-file", str(progress_file), "--json"]
    start = time.perf_counter()
    subprocess.run([*COMMAND, *arguments], check=True, capture_output=True)
    return time.perf_counter() - start


def main(repo: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        use_home(Path(folder) / "home")
        files = [Path(folder) / name / "progress.md" for name in ("none", "many")]
        study = Study.open(repo, Settings(progress_file=files[1]))
        pin_curriculum(study.repo, study.curriculum, study.book.file)
        write_history(study.book, study.curriculum, ATTEMPTS, date.today())
        print(f"{len(study.repo.files):,} files; medians of {RUNS} warm runs")
        ratios = []
        for command in ("progress", "next"):
            runs = [[seconds(command, repo, file) for file in files] for _ in range(RUNS + 1)][1:]
            none, many = map(statistics.median, zip(*runs, strict=True))
            ratios.append(many / none)
            print(
                f"{command:9} none {none:.2f} s, {ATTEMPTS:,} attempts {many:.2f} s, ratio {many / none:.2f}"
            )
    sys.exit(0 if max(ratios) <= ALLOWED_RATIO else f"Over the allowed ratio of {ALLOWED_RATIO}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
