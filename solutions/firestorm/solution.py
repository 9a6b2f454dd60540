"""Firestorm (20058): turn into a new board, and list the melting cells before changing any."""

from collections import deque
from typing import List

Board = List[List[int]]

SIDES = [(-1, 0), (0, -1), (1, 0), (0, 1)]


def turn(ice: Board, size: int) -> Board:
    n = len(ice)
    turned = [[0] * n for _ in range(n)]
    for top in range(0, n, size):
        for left in range(0, n, size):
            for r in range(size):
                for c in range(size):
                    turned[top + c][left + size - 1 - r] = ice[top + r][left + c]
    return turned


def is_icy(ice: Board, r: int, c: int) -> bool:
    return 0 <= r < len(ice) and 0 <= c < len(ice) and ice[r][c] > 0


def melt(ice: Board) -> None:
    melting = []
    for r in range(len(ice)):
        for c in range(len(ice)):
            icy = is_icy(ice, r - 1, c) + is_icy(ice, r + 1, c) + is_icy(ice, r, c - 1) + is_icy(ice, r, c + 1)
            if ice[r][c] > 0 and icy < 3:
                melting.append((r, c))
    for r, c in melting:
        ice[r][c] -= 1


def lump_size(ice: Board, seen: List[List[bool]], start_row: int, start_column: int) -> int:
    """Searches with a queue: recursion could go 4096 cells deep."""
    seen[start_row][start_column] = True
    waiting = deque([(start_row, start_column)])
    size = 0
    while waiting:
        r, c = waiting.popleft()
        size += 1
        for dr, dc in SIDES:
            nr, nc = r + dr, c + dc
            if is_icy(ice, nr, nc) and not seen[nr][nc]:
                seen[nr][nc] = True
                waiting.append((nr, nc))
    return size


def main() -> None:
    order, _ = map(int, input().split())
    n = 2**order
    ice = [list(map(int, input().split())) for _ in range(n)]
    for level in map(int, input().split()):
        ice = turn(ice, 2**level)
        melt(ice)

    seen = [[False] * n for _ in range(n)]
    largest = 0
    for r in range(n):
        for c in range(n):
            if ice[r][c] > 0 and not seen[r][c]:
                largest = max(largest, lump_size(ice, seen, r, c))
    print(sum(map(sum, ice)))
    print(largest)


main()
