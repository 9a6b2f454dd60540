import sys
import copy
input = sys.stdin.readline

# ←, ↖, ↑, ↗, →, ↘, ↓, ↙
f_dx = [0, -1, -1, -1, 0, 1, 1, 1]
f_dy = [-1, -1, 0, 1, 1, 1, 0, -1]
# 상 좌 하 우
dx = [-1, 0, 1, 0]
dy = [0, -1, 0, 1]


def move_fish():
    res = [[[] for _ in range(4)] for _ in range(4)]
    for x in range(4):
        for y in range(4):
            for d in temp[x][y]:
                for i in range(d, d - 8, -1):
                    i %= 8
                    nx, ny = x + f_dx[i], y + f_dy[i]
                    if 0 <= nx < 4 and 0 <= ny < 4 and (nx, ny) != shark and not smell[nx][ny]:
                        res[nx][ny].append(i)
                        break
                else:
                    res[x][y].append(d)
    return res


def dfs(x, y, dep, cnt, visit):
    global max_eat, shark, eat
    if dep == 3:
        if max_eat < cnt:
            max_eat = cnt
            shark = (x, y)
            eat = visit[:]
        return
    for d in range(4):
        nx, ny = x + dx[d], y + dy[d]
        if 0 <= nx < 4 and 0 <= ny < 4:
            if (nx, ny) not in visit:
                visit.append((nx, ny))
                dfs(nx, ny, dep + 1, cnt + len(temp[nx][ny]), visit)
                visit.pop()
            else:  # 이미 먹은 칸
                dfs(nx, ny, dep + 1, cnt, visit)


m, s = map(int, input().split())
fish = [list(map(int, input().split())) for _ in range(m)]
graph = [[[] for _ in range(4)] for _ in range(4)]
for x, y, d in fish:
    graph[x - 1][y - 1].append(d - 1)

shark = tuple(map(lambda x: int(x) - 1, input().split()))
smell = [[0] * 4 for _ in range(4)]

for _ in range(s):
    eat = list()
    max_eat = -1
    # 1. 복제
    temp = [[c[:] for c in row] for row in graph]
    # 2. 물고기 이동
    temp = move_fish()
    # 3. 상어 이동
    dfs(shark[0], shark[1], 0, 0, list())
    for x, y in eat:
        if temp[x][y]:
            temp[x][y] = []
            smell[x][y] = 3
    # 4. 냄새
    for i in range(4):
        for j in range(4):
            if smell[i][j]:
                smell[i][j] -= 1
    # 5. 복제 완료
    for i in range(4):
        for j in range(4):
            graph[i][j] += temp[i][j]

answer = 0
for i in range(4):
    for j in range(4):
        answer += len(graph[i][j])
print(answer)
