import sys
from collections import deque
input = sys.stdin.readline


def numbering():
    # (0,0)에서 안쪽으로 돌면서 번호 매기기
    num = [[-1] * n for _ in range(n)]
    way = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    r = c = w = 0
    for no in range(n * n - 1, -1, -1):
        num[r][c] = no
        nr, nc = r + way[w][0], c + way[w][1]
        if not (0 <= nr < n and 0 <= nc < n) or num[nr][nc] != -1:
            w = (w + 1) % 4
        r, c = r + way[w][0], c + way[w][1]
    return num


def blizzard(d, s):
    dr, dc = [(-1, 0), (1, 0), (0, -1), (0, 1)][d - 1]
    r = c = n // 2
    for _ in range(s):
        r += dr
        c += dc
        line[number[r][c]] = 0


def pull():
    global line
    rest = [b for b in line[1:] if b > 0]
    line = [9] + rest + [0] * (n * n - 1 - len(rest))


def bomb():
    ok = False
    start = 1
    for i in range(2, n * n + 1):
        if i < n * n and line[i] == line[start]:
            continue
        if i - start >= 4 and line[start] != 0:
            score[line[start]] += i - start
            for j in range(start, i):
                line[j] = 0
            ok = True
        start = i
    return ok


def change():
    q = deque(b for b in line[1:] if b)
    res = [9]
    while q:
        color = q.popleft()
        cnt = 1
        while q and q[0] == color:
            q.popleft()
            cnt += 1
        res.append(cnt)
        res.append(color)
    res = res[:n * n]
    return res + [0] * (n * n - len(res))


n, m = map(int, input().split())
number = numbering()
line = [0] * (n * n)
for i in range(n):
    row = list(map(int, input().split()))
    for j in range(n):
        line[number[i][j]] = row[j]
line[0] = 9  # 상어
score = [0, 0, 0, 0]

for _ in range(m):
    d, s = map(int, input().split())
    blizzard(d, s)
    pull()
    while bomb():
        pull()
    line = change()

print(score[1] + 2 * score[2] + 3 * score[3])
