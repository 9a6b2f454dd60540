"""Conveyor (20055): two lists turn together, one of durabilities and one of robots."""

from __future__ import annotations


def rotate(plates: list[int], robots: list[bool]) -> None:
    plates.insert(0, plates.pop())
    robots.insert(0, robots.pop())
    robots[-1] = False


def walk(plates: list[int], robots: list[bool]) -> None:
    for at in range(len(robots) - 2, -1, -1):
        if robots[at] and not robots[at + 1] and plates[at + 1] > 0:
            robots[at], robots[at + 1] = False, True
            plates[at + 1] -= 1
    robots[-1] = False


def main() -> None:
    n, k = map(int, input().split())
    plates = list(map(int, input().split()))
    robots = [False] * n
    rounds = 0
    while plates.count(0) < k:
        rounds += 1
        rotate(plates, robots)
        walk(plates, robots)
        if plates[0] > 0:
            robots[0] = True
            plates[0] -= 1
    print(rounds)


if __name__ == "__main__":
    main()
