"""Tumble (23288): three faces are enough, since opposite ones add up to 7."""

from __future__ import annotations


def score(board: list[list[int]], row: int, column: int) -> int:
    patch, seen = [(row, column)], {(row, column)}
    for r, c in patch:
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            is_new = 0 <= nr < len(board) and 0 <= nc < len(board[0]) and (nr, nc) not in seen
            if is_new and board[nr][nc] == board[r][c]:
                seen.add((nr, nc))
                patch.append((nr, nc))
    return board[row][column] * len(patch)


def main() -> None:
    n, m, k = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    r, c, dr, dc = 0, 0, 0, 1
    bottom, east, south = 6, 3, 5
    total = 0
    for _ in range(k):
        if not (0 <= r + dr < n and 0 <= c + dc < m):
            dr, dc = -dr, -dc
        r, c = r + dr, c + dc
        if dc == 1:
            bottom, east = east, 7 - bottom
        elif dc == -1:
            bottom, east = 7 - east, bottom
        elif dr == 1:
            bottom, south = south, 7 - bottom
        else:
            bottom, south = 7 - south, bottom
        total += score(board, r, c)
        if bottom > board[r][c]:
            dr, dc = dc, -dr
        elif bottom < board[r][c]:
            dr, dc = -dc, dr
    print(total)


if __name__ == "__main__":
    main()
