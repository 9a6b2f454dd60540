"""Taxi (19238): one search gives the distances to every cell."""

from __future__ import annotations


def keeps_promise(lines: list[list[str]]) -> bool:
    n = int(lines[0][0])
    places = [list(map(int, line)) for line in lines[n + 1 :]]
    on_roads = all(lines[line[at]][line[at + 1] - 1] == "0" for line in places for at in range(0, len(line), 2))
    return on_roads and all(line[:2] != line[2:] for line in places)


def distances(walls: list[list[int]], start: tuple[int, int]) -> dict[tuple[int, int], int]:
    n = len(walls)
    found, queue = {start: 0}, [start]
    for r, c in queue:
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and walls[nr][nc] == 0 and (nr, nc) not in found:
                found[nr, nc] = found[r, c] + 1
                queue.append((nr, nc))
    return found


def main() -> None:
    n, m, fuel = map(int, input().split())
    walls = [list(map(int, input().split())) for _ in range(n)]
    r, c = map(int, input().split())
    taxi = (r - 1, c - 1)
    goals = {}
    for _ in range(m):
        r1, c1, r2, c2 = map(int, input().split())
        goals[r1 - 1, c1 - 1] = (r2 - 1, c2 - 1)
    while goals:
        near = distances(walls, taxi)
        fetch, start = min((near.get(start, 10**9), start) for start in goals)
        taxi = goals.pop(start)
        ride = distances(walls, start).get(taxi, 10**9)
        if fetch + ride > fuel:
            fuel = -1
            break
        fuel += ride - fetch
    print(fuel)


if __name__ == "__main__":
    main()
