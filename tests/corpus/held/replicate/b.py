from collections import defaultdict
from itertools import product

DIR = {0: (0, -1), 1: (-1, -1), 2: (-1, 0), 3: (-1, 1), 4: (0, 1), 5: (1, 1), 6: (1, 0), 7: (1, -1)}
SHARK_DIR = [(-1, 0), (0, -1), (1, 0), (0, 1)]


def in_range(r, c):
    return 1 <= r <= 4 and 1 <= c <= 4


def next_pos(r, c, d, shark, smells):
    for k in range(8):
        nd = (d - k) % 8
        nr, nc = r + DIR[nd][0], c + DIR[nd][1]
        if not in_range(nr, nc):
            continue
        if (nr, nc) == shark or (nr, nc) in smells:
            continue
        return nr, nc, nd
    return r, c, d


def swim(fishes, shark, smells):
    moved = defaultdict(int)
    for (r, c, d), n in fishes.items():
        moved[next_pos(r, c, d, shark, smells)] += n
    return moved


def find_route(fishes, shark):
    count = defaultdict(int)
    for (r, c, d), n in fishes.items():
        count[(r, c)] += n

    candi = []
    for order in product(range(4), repeat=3):
        r, c = shark
        route = []
        for o in order:
            r += SHARK_DIR[o][0]
            c += SHARK_DIR[o][1]
            if not in_range(r, c):
                break
            route.append((r, c))
        if len(route) == 3:
            candi.append((sum(count[p] for p in set(route)), order, route))
    candi.sort(key=lambda x: (-x[0], x[1]))  # 많이 먹는 순, 사전 순
    return candi[0][2]


def solution():
    M, S = map(int, input().split())
    fishes = defaultdict(int)
    for _ in range(M):
        r, c, d = map(int, input().split())
        fishes[(r, c, d - 1)] += 1
    shark = tuple(map(int, input().split()))
    old, older = set(), set()

    for _ in range(S):
        moved = swim(fishes, shark, old | older)
        route = find_route(moved, shark)
        shark = route[-1]
        fresh = set()
        for key, n in moved.items():
            if key[:2] in route:
                fresh.add(key[:2])
            else:
                fishes[key] += n  # 살아남은 애들만 합친다
        old, older = fresh, old

    return sum(fishes.values())


if __name__ == "__main__":
    print(solution())
