"""Gears (14891): settle each gear's direction, and then rotate them all."""

from __future__ import annotations

from collections import deque


def directions(gears: list[deque[int]], first: int, way: int) -> list[int]:
    ways = [0] * 4
    ways[first] = way
    for left in range(first - 1, -1, -1):
        if gears[left][2] != gears[left + 1][6]:
            ways[left] = -ways[left + 1]
    for right in range(first + 1, 4):
        if gears[right][6] != gears[right - 1][2]:
            ways[right] = -ways[right - 1]
    return ways


def main() -> None:
    gears = [deque(map(int, input().strip())) for _ in range(4)]
    for _ in range(int(input())):
        number, way = map(int, input().split())
        ways = directions(gears, number - 1, way)
        for nth in range(4):
            gears[nth].rotate(ways[nth])
    print(sum(gears[nth][0] * 2**nth for nth in range(4)))


if __name__ == "__main__":
    main()
