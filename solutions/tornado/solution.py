"""Tornado (20057): describe the shares as "ahead" and "aside", and one table serves all four directions."""

from typing import Iterator, List, Tuple


Board = List[List[int]]

# Cells ahead, cells aside, percent.
SHARES = [(2, 0, 5), (1, -1, 10), (1, 1, 10), (0, -1, 7), (0, 1, 7), (0, -2, 2), (0, 2, 2), (-1, -1, 1), (-1, 1, 1)]
HEADINGS = [(0, -1), (1, 0), (0, 1), (-1, 0)]


def spiral(n: int) -> Iterator[Tuple[int, int, int, int]]:
    """Each cell that the tornado enters, with the step that took it there."""
    r = c = n // 2
    for leg in range(2 * n - 1):
        dr, dc = HEADINGS[leg % 4]
        for _ in range(min(leg // 2 + 1, n - 1)):
            r, c = r + dr, c + dc
            yield r, c, dr, dc


def scatter(sand: Board, r: int, c: int, dr: int, dc: int) -> int:
    """Returns how much left the board."""
    n = len(sand)
    amount = rest = sand[r][c]
    sand[r][c] = 0
    lost = 0
    for ahead, aside, percent in SHARES:
        share = amount * percent // 100
        nr, nc = r + ahead * dr + aside * dc, c + ahead * dc + aside * dr
        rest -= share
        if 0 <= nr < n and 0 <= nc < n:
            sand[nr][nc] += share
        else:
            lost += share
    if 0 <= r + dr < n and 0 <= c + dc < n:
        sand[r + dr][c + dc] += rest
    else:
        lost += rest
    return lost


def main() -> None:
    n = int(input())
    sand = [list(map(int, input().split())) for _ in range(n)]
    print(sum(scatter(sand, r, c, dr, dc) for r, c, dr, dc in spiral(n)))


main()
