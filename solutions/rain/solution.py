"""Rain (21610): keep the clouds in a list, and the rained-on cells in a set."""

from typing import List, Set, Tuple

Cell = Tuple[int, int]
DIRECTIONS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
DIAGONALS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def drift(clouds: List[Cell], d: int, s: int, n: int) -> List[Cell]:
    dr, dc = DIRECTIONS[d - 1]
    return [((r + dr * s) % n, (c + dc * s) % n) for r, c in clouds]


def wet_diagonals(water: List[List[int]], r: int, c: int) -> int:
    n = len(water)
    count = 0
    for dr, dc in DIAGONALS:
        nr, nc = r + dr, c + dc
        if 0 <= nr < n and 0 <= nc < n and water[nr][nc] > 0:
            count += 1
    return count


def evaporate(water: List[List[int]], rained: Set[Cell]) -> List[Cell]:
    clouds = []
    for r, row in enumerate(water):
        for c, amount in enumerate(row):
            if (r, c) not in rained and amount >= 2:
                row[c] -= 2
                clouds.append((r, c))
    return clouds


def main() -> None:
    n, moves = map(int, input().split())
    water = [list(map(int, input().split())) for _ in range(n)]
    clouds = [(n - 1, 0), (n - 1, 1), (n - 2, 0), (n - 2, 1)]
    for _ in range(moves):
        d, s = map(int, input().split())
        clouds = drift(clouds, d, s, n)
        for r, c in clouds:
            water[r][c] += 1
        # Only after all rain has fallen.
        for r, c in clouds:
            water[r][c] += wet_diagonals(water, r, c)
        # A set answers "was it rained on?" at once; a list would be searched for every cell.
        clouds = evaporate(water, set(clouds))
    print(sum(map(sum, water)))


main()
