"""Lab (14502): for every three empty cells, flood a copy of the map."""

from __future__ import annotations

from itertools import combinations


def infected(lab: list[list[int]], viruses: list[tuple[int, int]]) -> int:
    count, pending = 0, viruses[:]
    while pending:
        r, c = pending.pop()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < len(lab) and 0 <= nc < len(lab[0]) and lab[nr][nc] == 0:
                lab[nr][nc] = 2
                count += 1
                pending.append((nr, nc))
    return count


def main() -> None:
    n, m = map(int, input().split())
    lab = [list(map(int, input().split())) for _ in range(n)]
    empty = [(r, c) for r in range(n) for c in range(m) if lab[r][c] == 0]
    viruses = [(r, c) for r in range(n) for c in range(m) if lab[r][c] == 2]
    best = 0
    for walls in combinations(empty, 3):
        trial = [row[:] for row in lab]
        for r, c in walls:
            trial[r][c] = 1
        best = max(best, len(empty) - 3 - infected(trial, viruses))
    print(best)


if __name__ == "__main__":
    main()
