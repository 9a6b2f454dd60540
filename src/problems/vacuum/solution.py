"""Vacuum (14503): try the four turns in one go, and reverse if none finds dirt."""

from __future__ import annotations

DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]


def keeps_promise(lines: list[list[str]]) -> bool:
    return lines[2 + int(lines[1][0])][int(lines[1][1])] == "0"


def main() -> None:
    n, _ = map(int, input().split())
    r, c, d = map(int, input().split())
    room = [list(map(int, input().split())) for _ in range(n)]
    cleaned = 0
    while True:
        if room[r][c] == 0:
            room[r][c] = 2
            cleaned += 1
        for _ in range(4):
            d = (d - 1) % 4
            if room[r + DR[d]][c + DC[d]] == 0:
                r, c = r + DR[d], c + DC[d]
                break
        else:
            r, c = r - DR[d], c - DC[d]
            if room[r][c] == 1:
                break
    print(cleaned)


if __name__ == "__main__":
    main()
