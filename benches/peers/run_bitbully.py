"""Scores one Connect Four position a line (columns 1 to 7) with BitBully, without its book."""

import sys

from bitbully import bitbully_core


def main() -> None:
    solver = bitbully_core.BitBullyCore()
    for line in sys.stdin:
        board = bitbully_core.BoardCore()
        board.setBoard([int(column) - 1 for column in line.strip()])
        print(solver.mtdf(board, 0))


main()
