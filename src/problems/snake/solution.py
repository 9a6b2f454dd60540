"""Snake (3190): the body is a queue of cells, and the apples are a set."""

from __future__ import annotations

from collections import deque


def keeps_promise(lines: list[list[str]]) -> bool:
    return ["1", "1"] not in lines


def main() -> None:
    n = int(input())
    apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
    turns = dict(input().split() for _ in range(int(input())))
    body = deque([(1, 1)])
    r, c, dr, dc = 1, 1, 0, 1
    time = 0
    while True:
        time += 1
        r, c = r + dr, c + dc
        if not (1 <= r <= n and 1 <= c <= n) or (r, c) in body:
            break
        body.append((r, c))
        if (r, c) in apples:
            apples.remove((r, c))
        else:
            body.popleft()
        if turns.get(str(time)) == "D":
            dr, dc = dc, -dr
        elif turns.get(str(time)) == "L":
            dr, dc = -dc, dr
    print(time)


if __name__ == "__main__":
    main()
