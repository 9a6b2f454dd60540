"""Blocks (21609): groups are compared as tuples, and -2 stands for an empty cell."""

from __future__ import annotations

EMPTY = -2


def pick(board: list[list[int]]) -> list[tuple[int, int]]:
    n = len(board)
    seen = [[False] * n for _ in range(n)]
    best: tuple[int, int, list[tuple[int, int]]] = (0, 0, [])
    for row in range(n):
        for column in range(n):
            if board[row][column] <= 0 or seen[row][column]:
                continue
            seen[row][column] = True
            group = [(row, column)]
            for r, c in group:
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= nr < n and 0 <= nc < n and not seen[nr][nc] and board[nr][nc] in (0, board[row][column]):
                        seen[nr][nc] = True
                        group.append((nr, nc))
            rainbows = [(r, c) for r, c in group if board[r][c] == 0]
            for r, c in rainbows:
                seen[r][c] = False
            best = max(best, (len(group), len(rainbows), group))
    return best[2]


def fall(board: list[list[int]]) -> None:
    for c in range(len(board)):
        floor = len(board) - 1
        for r in range(len(board) - 1, -1, -1):
            if board[r][c] == -1:
                floor = r - 1
            elif board[r][c] != EMPTY:
                board[r][c], board[floor][c] = EMPTY, board[r][c]
                floor -= 1


def main() -> None:
    n, _ = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    score = 0
    while True:
        group = pick(board)
        if len(group) < 2:
            break
        score += len(group) ** 2
        for r, c in group:
            board[r][c] = EMPTY
        fall(board)
        board = [[board[c][n - 1 - r] for c in range(n)] for r in range(n)]
        fall(board)
    print(score)


if __name__ == "__main__":
    main()
