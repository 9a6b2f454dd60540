import sys


def make_path(n):
    # (0,0)에서 안쪽으로 들어간 다음 뒤집기
    path = []
    lo, hi = 2, n + 1
    while lo < hi:
        path += [(lo, c) for c in range(lo, hi)]
        path += [(r, hi) for r in range(lo, hi)]
        path += [(hi, c) for c in range(hi, lo, -1)]
        path += [(r, lo) for r in range(hi, lo, -1)]
        lo += 1
        hi -= 1
    path.append((lo, lo))
    return path[::-1]


def blow(g, prev, now):
    r, c = now
    fr, fc = r - prev[0], c - prev[1]
    s = g[r][c]
    if s == 0:
        return
    p1, p2, p5, p7, p10 = s // 100, s // 50, s // 20, s * 7 // 100, s // 10
    for sr, sc in ((fc, fr), (-fc, -fr)):  # 양 옆
        g[r - fr + sr][c - fc + sc] += p1
        g[r + sr][c + sc] += p7
        g[r + 2 * sr][c + 2 * sc] += p2
        g[r + fr + sr][c + fc + sc] += p10
    g[r + 2 * fr][c + 2 * fc] += p5
    g[r + fr][c + fc] += s - 2 * (p1 + p2 + p7 + p10) - p5
    g[r][c] = 0


def main():
    data = sys.stdin.read().split()
    n = int(data[0])
    g = [[0] * (n + 4) for _ in range(n + 4)]
    for i in range(n):
        g[i + 2][2:n + 2] = map(int, data[1 + i * n:1 + (i + 1) * n])
    before = sum(map(sum, g))

    path = make_path(n)
    for k in range(1, len(path)):
        blow(g, path[k - 1], path[k])

    after = sum(sum(row[2:-2]) for row in g[2:-2])
    print(before - after)


main()
