"""Pup (16236): search ring by ring, and take the least cell of the first ring that has a meal."""

from __future__ import annotations


def choose(sea: list[list[int]], row: int, column: int, size: int) -> tuple[int, int, int] | None:
    n = len(sea)
    ring, seen, distance = [(row, column)], {(row, column)}, 0
    while ring:
        meals = [(distance, r, c) for r, c in ring if 0 < sea[r][c] < size]
        if meals:
            return min(meals)
        outer = []
        for r, c in ring:
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in seen and sea[nr][nc] <= size:
                    seen.add((nr, nc))
                    outer.append((nr, nc))
        ring, distance = outer, distance + 1
    return None


def main() -> None:
    n = int(input())
    sea = [list(map(int, input().split())) for _ in range(n)]
    r, c = divmod([fish for row in sea for fish in row].index(9), n)
    sea[r][c] = 0
    size, eaten, time = 2, 0, 0
    while True:
        meal = choose(sea, r, c, size)
        if meal is None:
            break
        distance, r, c = meal
        sea[r][c] = 0
        time += distance
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0
    print(time)


if __name__ == "__main__":
    main()
