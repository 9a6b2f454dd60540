"""Dust (17144): add the shares up on a second board, and pull each ring towards the purifier."""

from __future__ import annotations


def spread(room: list[list[int]], rows: int, columns: int) -> list[list[int]]:
    after = [row[:] for row in room]
    for r in range(rows):
        for c in range(columns):
            share = room[r][c] // 5
            if share > 0:
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= nr < rows and 0 <= nc < columns and room[nr][nc] != -1:
                        after[nr][nc] += share
                        after[r][c] -= share
    return after


def blow(room: list[list[int]], home: int, far: int, away: int) -> None:
    last = len(room[0]) - 1
    for r in range(home + away, far, away):
        room[r][0] = room[r + away][0]
    for c in range(last):
        room[far][c] = room[far][c + 1]
    for r in range(far, home, -away):
        room[r][last] = room[r - away][last]
    for c in range(last, 1, -1):
        room[home][c] = room[home][c - 1]
    room[home][1] = 0


def keeps_promise(lines: list[list[str]]) -> bool:
    first_column = [line[0] for line in lines[1:]]
    return any(first_column[top : top + 2] == ["-1", "-1"] for top in range(2, len(first_column) - 3))


def main() -> None:
    rows, columns, seconds = map(int, input().split())
    room = [list(map(int, input().split())) for _ in range(rows)]
    top = [row[0] for row in room].index(-1)
    for _ in range(seconds):
        room = spread(room, rows, columns)
        blow(room, top, 0, -1)
        blow(room, top + 1, rows - 1, 1)
    print(sum(map(sum, room)) + 2)


if __name__ == "__main__":
    main()
