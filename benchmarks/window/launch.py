"""The time to the first drawn frame, and the memory once the window is at rest."""

import os
import statistics
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from desktop import opened

PEER = "/usr/games/four-in-a-row"
RUNS = 21

Command = Callable[[], Sequence[str | Path]]


def medians(commands: Mapping[str, Command]) -> dict[str, list[float]]:
    """Milliseconds, the least milliseconds, PSS and heap. Turns are taken, so that other load
    falls on all alike, and the first turn only warms the caches."""
    runs: dict[str, list[tuple[float, float, float]]] = {name: [] for name in commands}
    for _ in range(1 + RUNS):
        for name, command in commands.items():
            with opened(command()) as window:
                window.rest()
                memory = window.memory()
                runs[name].append((window.launch_seconds * 1e3, memory.pss, memory.heap))
    figures = {}
    for name, taken in runs.items():
        times, pss, heap = zip(*taken[1:])
        figures[name] = [statistics.median(times), min(times), *map(statistics.median, (pss, heap))]
    return figures


def uncache(program: Path) -> None:
    """Drops a program from the page cache, as a restart would. A file that has just been written
    is cached in large pieces, which Linux maps whole and so counts as memory in use."""
    with program.open("rb") as file:
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def measure(parlour: Path, empty: Path, scratch: Path) -> None:
    for program in Path(PEER), empty, parlour:
        uncache(program)
    figures = medians(
        {
            "four-in-a-row": lambda: [PEER],
            "An empty eframe window": lambda: [empty],
            "Parlour": lambda: [parlour, "--data-dir", tempfile.mkdtemp(dir=scratch)],
        }
    )
    print("| Program | Launch, ms | Fastest, ms | Against the peer | PSS, MiB | Heap, MiB |")
    print("|---|---|---|---|---|---|")
    for name, (median, least, pss, heap) in figures.items():
        ratio = median / figures["four-in-a-row"][0]
        print(f"| {name} | {median:.0f} | {least:.0f} | {ratio:.2f} | {pss:.1f} | {heap:.1f} |")
