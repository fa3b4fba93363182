"""Measures the window on the display that it is given: main.py BUILD_FOLDER [PART...]."""

import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import hour
import launch
import rounds
import still
from desktop import load

USUAL = ["launch", "still", "frames", "rounds"]


def main(build: Path, wanted: list[str], scratch: Path) -> None:
    parlour, timings = build / "parlour", build / "examples/timings"
    parts: dict[str, Callable[[], object]] = {
        "launch": lambda: launch.measure(parlour, build / "examples/empty", scratch),
        "still": lambda: still.measure(parlour, scratch),
        "frames": lambda: subprocess.run([timings, scratch / "frames"], check=True),
        "rounds": lambda: rounds.measure(parlour, timings, scratch),
        "hour": lambda: hour.measure(parlour, scratch),
    }
    if not set(wanted) <= parts.keys():
        sys.exit(f"The parts are: {', '.join(parts)}.")
    for part in wanted:
        print(f"\n## {part}\n")
        parts[part]()
        print(f"\nIt ended with {load()}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), sys.argv[2:] or USUAL, Path(folder))
