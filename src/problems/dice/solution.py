"""Dice (14499): the six faces are six variables."""

from __future__ import annotations

MOVES = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}


def keeps_promise(lines: list[list[str]]) -> bool:
    return lines[1 + int(lines[0][2])][int(lines[0][3])] == "0"


def main() -> None:
    n, m, r, c, _ = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    top = bottom = north = south = east = west = 0
    for command in map(int, input().split()):
        dr, dc = MOVES[command]
        if not (0 <= r + dr < n and 0 <= c + dc < m):
            continue
        r, c = r + dr, c + dc
        if command == 1:
            top, east, bottom, west = west, top, east, bottom
        elif command == 2:
            top, west, bottom, east = east, top, west, bottom
        elif command == 3:
            top, north, bottom, south = south, top, north, bottom
        else:
            top, south, bottom, north = north, top, south, bottom
        if board[r][c] == 0:
            board[r][c] = bottom
        else:
            bottom = board[r][c]
            board[r][c] = 0
        print(top)


if __name__ == "__main__":
    main()
