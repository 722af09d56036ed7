"""Does mining stay flat in memory on a 200 MB transcript, and does a second run cost only what was added?"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.learners import use_home

MB = 1_000_000
COMMAND = [sys.executable, "-P", "-c", "from tui.cli.main import main; main()"]
SOURCE = "".join(f"{line:>6}\tresult_{line} = compute(items[{line}], limit=20)\n" for line in range(150))


def episode(number: int) -> str:
    """Work with one solved error and a lot of file reading, as in a real session."""
    records: list[dict[str, object]] = []

    def say(role: str, content: object) -> None:
        records.append({"type": role, "sessionId": "s", "message": {"role": role, "content": content}})

    def tool(name: str, output: str, **arguments: str) -> None:
        call = f"{number}-{len(records)}"
        say("assistant", [{"type": "tool_use", "id": call, "name": name, "input": arguments}])
        say("user", [{"type": "tool_result", "tool_use_id": call, "content": output}])

    say("user", f"Add report number {number}.")
    tool("Bash", f"Exit code 1\nTimeoutError: pool_{number} is exhausted", command="pytest")
    for part in range(30):
        say("assistant", f"Reading part {part} of the reporting code.")
        tool("Read", SOURCE, file_path=f"reports/part_{part}.py")
    say("assistant", f"The root cause is that `pool_{number}` is shared, so parallel workers exhaust it.")
    tool("Edit", "ok", file_path="db.py", old_string=f"pool_{number}", new_string="pool_for(worker)")
    tool("Bash", "12 passed", command="pytest")
    return "".join(json.dumps(record) + "\n" for record in records)


def grow(path: Path, megabytes: int) -> None:
    with path.open("a", encoding="utf-8") as file:
        end = file.tell() + megabytes * MB
        while file.tell() < end:
            file.write(episode(file.tell() // 1000))


def extract(label: str, path: Path) -> float:
    """Processor seconds of the real command, whose peak memory is printed too."""
    command = [*COMMAND, "extract", str(path), "--repo", str(path.parent), "--json"]
    process = subprocess.Popen(command, stdout=subprocess.PIPE)
    assert process.stdout
    found = json.load(process.stdout)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    seconds, peak = (
        usage.ru_utime + usage.ru_stime,
        usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
    )
    candidates = sum(len(found[name]) for name in ("created", "updated", "skipped"))
    print(f"{label:<26}{seconds:>8.2f} s{peak:>7.0f} MiB   candidates: {candidates}")
    return seconds


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        use_home(Path(folder) / "home")
        large, small = Path(folder) / "large.jsonl", Path(folder) / "small.jsonl"
        grow(large, 200)
        grow(small, 2)
        whole = extract("200 MB", large)
        extract("again, nothing added", large)
        grow(large, 2)
        added = extract("again, 2 MB added", large)
        alone = extract("2 MB in a file of its own", small)
    print(f"2 MB added / 200 MB: {added / whole:.3f}    2 MB added / 2 MB alone: {added / alone:.2f}")


if __name__ == "__main__":
    main()
