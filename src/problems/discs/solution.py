"""Discs (17822): each disc is a list, and 0 stands for a blank."""

from __future__ import annotations


def spin(discs: list[list[int]], x: int, d: int, k: int) -> None:
    cut = -k if d == 0 else k
    for r in range(x - 1, len(discs), x):
        discs[r] = discs[r][cut:] + discs[r][:cut]


def erase(discs: list[list[int]]) -> bool:
    n, m = len(discs), len(discs[0])
    matched = []
    for r in range(n):
        for c in range(m):
            for nr, nc in ((r, (c + 1) % m), (r + 1, c)):
                if nr < n and discs[r][c] > 0 and discs[nr][nc] == discs[r][c]:
                    matched += [(r, c), (nr, nc)]
    for r, c in matched:
        discs[r][c] = 0
    return bool(matched)


def level(discs: list[list[int]]) -> None:
    left = [number for disc in discs for number in disc if number > 0]
    total, count = sum(left), len(left)
    for disc in discs:
        for c, number in enumerate(disc):
            if number * count > total:
                disc[c] -= 1
            elif 0 < number * count < total:
                disc[c] += 1


def main() -> None:
    n, _, t = map(int, input().split())
    discs = [list(map(int, input().split())) for _ in range(n)]
    for _ in range(t):
        x, d, k = map(int, input().split())
        spin(discs, x, d, k)
        if not erase(discs):
            level(discs)
    print(sum(map(sum, discs)))


if __name__ == "__main__":
    main()
