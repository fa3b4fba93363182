"""Launch, score tables and statistics with 100,000 stored rounds, against the same with 100."""

import shutil
import sqlite3
import statistics
import string
import subprocess
import time
from contextlib import closing
from pathlib import Path

import launch

ROUNDS_A_GAME = 20
COPIES = 1000
PAIR = ["--player", "North", "--player", "South"]
# Enough to end a round, whatever was dealt.
PLAYS = {
    "timed-hangman": (PAIR[:2], list(string.ascii_lowercase)),
    "hangman": (PAIR[:2], list(string.ascii_lowercase)),
    "wordle": (PAIR[:2], ["crane", "moist", "bulky", "fjord", "nymph", "glove"]),
    "connect-four": (PAIR, list("1212121")),
    "scrabble": (PAIR, ["30", "24", "71", "18", "finish"]),
}


def run(parlour: Path, data: Path, *arguments: str | Path, lines: str = "") -> float:
    began = time.perf_counter()
    command = [parlour, "--data-dir", data, *arguments]
    subprocess.run(command, input=lines, text=True, check=True, capture_output=True)
    return time.perf_counter() - began


def multiply(data: Path) -> None:
    """Stores every round, with its seats, log and results, COPIES times over."""
    with closing(sqlite3.connect(data / "parlour.db")) as db, db:
        (last,) = db.execute("SELECT max(number) FROM rounds").fetchone()
        db.execute("CREATE TEMP TABLE shifts (shift INTEGER)")
        db.executemany("INSERT INTO shifts VALUES (?)", [(last * n,) for n in range(1, COPIES)])
        for table in "rounds", "seats", "events", "results":
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            changed = {columns[0]: f"{columns[0]} + shift", "id": "lower(hex(randomblob(16)))"}
            values = ", ".join(changed.get(column, column) for column in columns)
            db.execute(f"INSERT INTO {table} SELECT {values} FROM shifts CROSS JOIN {table}")


def fill(parlour: Path, few: Path, many: Path) -> None:
    for game, (players, moves) in PLAYS.items():
        for _ in range(ROUNDS_A_GAME):
            run(parlour, few, "play", game, *players, lines="\n".join(moves))
    shutil.copytree(few, many)
    multiply(many)
    # Restoring adds nothing here, but counts every tally afresh.
    run(parlour, many, "restore", few / "parlour.db")


def finished(data: Path) -> int:
    with closing(sqlite3.connect(data / "parlour.db")) as db:
        return int(db.execute("SELECT count(finished_at) FROM rounds").fetchone()[0])


def measure(parlour: Path, timings: Path, scratch: Path) -> None:
    stores = few, many = scratch / "few", scratch / "many"
    fill(parlour, few, many)
    print(f"| Task | {finished(few):,} rounds, ms | {finished(many):,} rounds, ms | Ratio |")
    print("|---|---|---|---|")

    def row(task: str, small: float, large: float) -> None:
        print(f"| {task} | {small:.1f} | {large:.1f} | {large / small:.2f} |")

    launches = launch.medians(
        {
            "few": lambda: [parlour, "--data-dir", few],
            "many": lambda: [parlour, "--data-dir", many],
        }
    )
    row("Launch", launches["few"][0], launches["many"][0])
    turns = [
        [sum(run(parlour, data, "scores", game) for game in PLAYS) * 1e3 for data in stores]
        for _ in range(launch.RUNS)
    ]
    row("`parlour scores`, for all five games", *map(statistics.median, zip(*turns)))
    subprocess.run([timings, few, many], check=True)
