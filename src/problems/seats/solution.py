"""Seats (21608): the best seat is the least of some tuples."""

from __future__ import annotations


def keeps_promise(lines: list[list[str]]) -> bool:
    return all(len(set(line)) == len(line) for line in lines)


def beside(room: list[list[int]], r: int, c: int) -> list[int]:
    n = len(room)
    return [room[nr][nc] for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if 0 <= nr < n and 0 <= nc < n]


def seat(room: list[list[int]], pupil: int, liked: list[int]) -> None:
    choices = []
    for r in range(len(room)):
        for c in range(len(room)):
            if room[r][c] == 0:
                others = beside(room, r, c)
                choices.append((-len([other for other in others if other in liked]), -others.count(0), r, c))
    _, _, r, c = min(choices)
    room[r][c] = pupil


def main() -> None:
    n = int(input())
    room = [[0] * n for _ in range(n)]
    likes = {}
    for _ in range(n * n):
        pupil, *liked = map(int, input().split())
        likes[pupil] = liked
        seat(room, pupil, liked)
    total = 0
    for r in range(n):
        for c in range(n):
            count = sum(other in likes[room[r][c]] for other in beside(room, r, c))
            total += (0, 1, 10, 100, 1000)[count]
    print(total)


if __name__ == "__main__":
    main()
