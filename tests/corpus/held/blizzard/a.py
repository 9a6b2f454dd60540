N, M = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
mid = N // 2

# 달팽이 순서 미리 저장
route = []
x, y = mid, mid
sx, sy = [0, 1, 0, -1], [-1, 0, 1, 0]
k, step = 0, 1
while len(route) < N * N - 1:
    for _ in range(step):
        x += sx[k]; y += sy[k]
        if y >= 0:
            route.append((x, y))
    k = (k + 1) % 4
    if k % 2 == 0:
        step += 1

dx = [0, -1, 1, 0, 0]
dy = [0, 0, 0, -1, 1]
answer = 0
for _ in range(M):
    d, s = map(int, input().split())
    for i in range(1, s + 1):
        board[mid + dx[d] * i][mid + dy[d] * i] = 0

    lst = [board[x][y] for x, y in route if board[x][y] != 0]

    # 폭발
    while True:
        flag = False
        tmp = []
        i = 0
        while i < len(lst):
            j = i
            while j < len(lst) and lst[j] == lst[i]:
                j += 1
            if j - i >= 4:
                answer += lst[i] * (j - i)
                flag = True
            else:
                tmp += lst[i:j]
            i = j
        lst = tmp
        if not flag:
            break

    # 변화
    new = []
    for v in lst:
        if new and new[-1] == v:
            new[-2] += 1
        else:
            new += [1, v]

    board = [[0] * N for _ in range(N)]
    for i in range(min(len(new), N * N - 1)):
        x, y = route[i]
        board[x][y] = new[i]

print(answer)
