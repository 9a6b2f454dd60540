"""Blizzard (21611): unroll the spiral into one line, and work on that."""

from itertools import groupby
from typing import List, Tuple

STRIKES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
HEADINGS = [(0, -1), (1, 0), (0, 1), (-1, 0)]


def spiral(n: int) -> List[Tuple[int, int]]:
    """Every cell but the centre, outwards."""
    cells = []
    r = c = n // 2
    for leg in range(2 * n - 1):
        dr, dc = HEADINGS[leg % 4]
        for _ in range(min(leg // 2 + 1, n - 1)):
            r, c = r + dr, c + dc
            cells.append((r, c))
    return cells


def runs(marbles: List[int]) -> List[Tuple[int, int]]:
    """The length and the value of each stretch of equal marbles."""
    return [(len(list(run)), value) for value, run in groupby(marbles)]


def burst(marbles: List[int]) -> Tuple[List[int], int]:
    """One wave: all long runs burst together. Returns the marbles left, and the score."""
    kept = []
    score = 0
    for count, value in runs(marbles):
        if count >= 4:
            score += count * value
        else:
            kept += [value] * count
    return kept, score


def main() -> None:
    n, casts = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    cells = spiral(n)
    marbles = [board[r][c] for r, c in cells]
    total = 0
    for _ in range(casts):
        d, s = map(int, input().split())
        dr, dc = STRIKES[d - 1]
        struck = {(n // 2 + dr * distance, n // 2 + dc * distance) for distance in range(1, s + 1)}
        marbles = [marble for marble, cell in zip(marbles, cells) if marble != 0 and cell not in struck]
        while True:
            marbles, score = burst(marbles)
            if score == 0:
                break
            total += score
        marbles = [number for run in runs(marbles) for number in run][: len(cells)]
    print(total)


main()
