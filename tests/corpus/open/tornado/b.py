import sys
input = sys.stdin.readline


def rotate(p):
    # 반시계 90도
    return list(reversed(list(zip(*p))))


def spread(r, c, d):
    global out_sand
    sand = board[r][c]
    board[r][c] = 0
    left = sand
    for i in range(5):
        for j in range(5):
            if ratios[d][i][j] == 0:
                continue
            amount = sand * ratios[d][i][j] // 100
            left -= amount
            nr, nc = r + i - 2, c + j - 2
            if 0 <= nr < n and 0 <= nc < n:
                board[nr][nc] += amount
            else:
                out_sand += amount
    # 알파
    ar, ac = r + delta[d][0], c + delta[d][1]
    if 0 <= ar < n and 0 <= ac < n:
        board[ar][ac] += left
    else:
        out_sand += left


n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]

p0 = [[0, 0, 2, 0, 0],
      [0, 10, 7, 1, 0],
      [5, 0, 0, 0, 0],
      [0, 10, 7, 1, 0],
      [0, 0, 2, 0, 0]]
p1 = rotate(p0)
p2 = rotate(p1)
p3 = rotate(p2)
ratios = [p0, p1, p2, p3]
delta = [(0, -1), (1, 0), (0, 1), (-1, 0)]

visited = [[False] * n for _ in range(n)]
out_sand = 0
tr = tc = n // 2
cur = -1
while (tr, tc) != (0, 0):
    visited[tr][tc] = True
    nd = (cur + 1) % 4
    if not visited[tr + delta[nd][0]][tc + delta[nd][1]]:  # 꺾을 수 있으면 꺾는다
        cur = nd
    tr += delta[cur][0]
    tc += delta[cur][1]
    spread(tr, tc, cur)

print(out_sand)
