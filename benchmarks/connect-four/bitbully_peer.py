"""Answers for BitBully 0.0.79, a line for each line read.

Usage: bitbully_peer.py cold|book|columns

A question is 42 digits, a column at a time from the bottom: 0 is empty, 1 the first player's disc
and 2 the second's. The answer is the CPU seconds taken, then the score. `cold` has no book and
clears its table before each question. `columns` gives the score of each open column from the left.
"""

import sys
import time

from bitbully import BitBully, Board

ROWS = 6


def read_board(digits: str) -> Board:
    cells = [int(digit) for digit in digits]
    return Board([cells[start : start + ROWS] for start in range(0, len(cells), ROWS)])


def main(mode: str) -> None:
    solver = BitBully(opening_book=None if mode == "cold" else "12-ply-dist")
    for line in sys.stdin:
        board = read_board(line.strip())
        if mode == "cold":
            solver.reset_transposition_table()
        start = time.process_time()
        by_column = solver.score_all_moves(board) if mode == "columns" else {0: solver.mtdf(board)}
        seconds = time.process_time() - start
        print(seconds, *(by_column[column] for column in sorted(by_column)), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
