"""Plays every game in turn by real keys, and reads the memory each time it is back at home."""

import random
import sqlite3
import statistics
import string
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from desktop import Memory, load, opened

WORDS = ["crane", "moist", "bulky", "fjord", "nymph", "glove", "waltz", "quick", "spend", "robot"]
SECONDS = 3600
TYPING, MOVE, TURN = 0.3, 0.8, 2.0


def tour(dice: random.Random) -> Iterator[tuple[str, float]]:
    """Keys, with the pause after each. Half the tours ask the coach for hints."""
    hint, column_hint = dice.choice([("", ""), ("ctrl+i Return", "h Return")])
    for game in "12":
        yield f"{game} {hint}", TURN
        yield " ".join(dice.sample(string.ascii_lowercase, 16)), MOVE
        yield "HOME", MOVE
    yield f"3 {hint}", TURN
    for word in dice.sample(WORDS, 6):
        yield " ".join(word), TYPING
        yield "Return", TURN
    yield "HOME", MOVE
    yield f"4 Return {column_hint}", TURN
    yield " ".join(dice.choices("1234567", k=12)), TURN
    yield "HOME", MOVE
    yield "5 ctrl+n ctrl+a N Return ctrl+a S Return Return", MOVE
    for _ in range(6):
        yield f"{dice.randint(1, 9)} {dice.randint(0, 9)} Return", MOVE
    yield "ctrl+d Escape HOME", TURN


def rounds_played(data: Path) -> str:
    with closing(sqlite3.connect(f"file:{data}/parlour.db?mode=ro", uri=True)) as db:
        games = db.execute("SELECT game, count(finished_at) FROM rounds GROUP BY game")
        (events,) = db.execute("SELECT count(*) FROM events").fetchone()
        return ", ".join(f"{count} {game}" for game, count in games) + f"; {events} events"


def measure(parlour: Path, scratch: Path) -> None:
    data, dice = scratch / "hour", random.Random(1)
    readings: list[Memory] = []
    with opened([parlour, "--data-dir", data]) as window:
        began = time.monotonic()
        while time.monotonic() - began < SECONDS:
            for keys, pause in tour(dice):
                window.press(keys, pause)
            readings.append(now := window.memory())
            print(
                f"{(time.monotonic() - began) / 60:4.0f} min: PSS {now.pss:.1f} MiB, "
                f"heap {now.heap:.1f} MiB; {rounds_played(data)}; {load()}"
            )
    quarter = max(len(readings) // 4, 1)
    for name, part in ("first", readings[:quarter]), ("last", readings[-quarter:]):
        pss, heap = (statistics.median(each) for each in zip(*((m.pss, m.heap) for m in part)))
        print(f"Median of the {name} quarter: PSS {pss:.1f} MiB, heap {heap:.1f} MiB")
