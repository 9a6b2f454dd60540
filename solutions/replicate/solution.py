"""Replicate (23290): fish with the same cell and direction act alike, so only count them."""

from collections import Counter
from itertools import product
from typing import Iterator, List, Mapping, Set, Tuple

Cell = Tuple[int, int]
# A cell and a direction.
Fish = Tuple[Cell, int]

DIRECTIONS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
# Up, left, down, right: the order that breaks ties.
SHARK_STEPS = [(-1, 0), (0, -1), (1, 0), (0, 1)]


def is_inside(cell: Cell) -> bool:
    return 1 <= cell[0] <= 4 and 1 <= cell[1] <= 4


def swim(cell: Cell, direction: int, blocked: Set[Cell]) -> Fish:
    for turns in range(8):
        facing = (direction - turns) % 8
        target = (cell[0] + DIRECTIONS[facing][0], cell[1] + DIRECTIONS[facing][1])
        if is_inside(target) and target not in blocked:
            return target, facing
    return cell, direction


def paths(shark: Cell) -> Iterator[List[Cell]]:
    for steps in product(SHARK_STEPS, repeat=3):
        r, c = shark
        path = []
        for dr, dc in steps:
            r, c = r + dr, c + dc
            path.append((r, c))
        if all(map(is_inside, path)):
            yield path


def best_path(shark: Cell, counts: Mapping[Cell, int]) -> List[Cell]:
    # Of equal paths, max keeps the first. The set counts a revisited cell once.
    return max(paths(shark), key=lambda path: sum(counts[cell] for cell in set(path)))


def main() -> None:
    m, rounds = map(int, input().split())
    fish: Counter[Fish] = Counter()
    for _ in range(m):
        r, c, d = map(int, input().split())
        fish[(r, c), d - 1] += 1
    r, c = map(int, input().split())
    shark = (r, c)

    # The cells where the shark ate, round by round.
    meals: List[Set[Cell]] = []
    for _ in range(rounds):
        blocked = {shark}.union(*meals[-2:])
        moved: Counter[Fish] = Counter()
        counts: Counter[Cell] = Counter()
        for (cell, direction), count in fish.items():
            target, facing = swim(cell, direction, blocked)
            moved[target, facing] += count
            counts[target] += count

        path = best_path(shark, counts)
        eaten = {cell for cell in path if counts[cell] > 0}
        shark = path[-1]
        meals.append(eaten)

        # The fish as they were at the start of the round are the copies.
        for (cell, direction), count in moved.items():
            if cell not in eaten:
                fish[cell, direction] += count
    print(sum(fish.values()))


main()
