"""Fireball (20056): group the balls by the cell where they land."""

from collections import defaultdict
from typing import Dict, List, Tuple

# Row, column, mass, speed, direction.
Ball = Tuple[int, int, int, int, int]

DIRECTIONS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def fly(balls: List[Ball], n: int) -> List[List[Ball]]:
    crowds: Dict[int, List[Ball]] = defaultdict(list)
    for r, c, mass, speed, direction in balls:
        dr, dc = DIRECTIONS[direction]
        nr, nc = (r + dr * speed) % n, (c + dc * speed) % n
        crowds[nr * n + nc].append((nr, nc, mass, speed, direction))
    return list(crowds.values())


def split(crowd: List[Ball]) -> List[Ball]:
    if len(crowd) == 1:
        return crowd
    r, c = crowd[0][:2]
    mass = sum(ball[2] for ball in crowd) // 5
    speed = sum(ball[3] for ball in crowd) // len(crowd)
    if mass == 0:
        return []
    is_alike = len({ball[4] % 2 for ball in crowd}) == 1
    directions = (0, 2, 4, 6) if is_alike else (1, 3, 5, 7)
    return [(r, c, mass, speed, direction) for direction in directions]


def main() -> None:
    n, m, rounds = map(int, input().split())
    balls = []
    for _ in range(m):
        r, c, mass, speed, direction = map(int, input().split())
        balls.append((r - 1, c - 1, mass, speed, direction))
    for _ in range(rounds):
        balls = [ball for crowd in fly(balls, n) for ball in split(crowd)]
    print(sum(ball[2] for ball in balls))


main()
