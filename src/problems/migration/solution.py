"""Migration (16234): each day, flood every union and write its mean."""

from __future__ import annotations


def days_of_moving(people: list[list[int]], least: int, most: int) -> int:
    n = len(people)
    for day in range(2001):
        seen = [[False] * n for _ in range(n)]
        has_moved = False
        for row in range(n):
            for column in range(n):
                if seen[row][column]:
                    continue
                seen[row][column] = True
                union = [(row, column)]
                for r, c in union:
                    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                        is_new = 0 <= nr < n and 0 <= nc < n and not seen[nr][nc]
                        if is_new and least <= abs(people[r][c] - people[nr][nc]) <= most:
                            seen[nr][nc] = True
                            union.append((nr, nc))
                if len(union) > 1:
                    has_moved = True
                    mean = sum(people[r][c] for r, c in union) // len(union)
                    for r, c in union:
                        people[r][c] = mean
        if not has_moved:
            return day
    return 2001


def keeps_promise(lines: list[list[str]]) -> bool:
    (_, least, most), *people = [list(map(int, line)) for line in lines]
    return days_of_moving(people, least, most) <= 2000


def main() -> None:
    n, least, most = map(int, input().split())
    people = [list(map(int, input().split())) for _ in range(n)]
    print(days_of_moving(people, least, most))


if __name__ == "__main__":
    main()
