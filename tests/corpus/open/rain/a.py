import sys
input = sys.stdin.readline

n, m = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(n)]
moves = [tuple(map(int, input().split())) for _ in range(m)]

# 8방향
dx = [0, -1, -1, -1, 0, 1, 1, 1]
dy = [-1, -1, 0, 1, 1, 1, 0, -1]

cloud = [[n-1, 0], [n-1, 1], [n-2, 0], [n-2, 1]]
for d, s in moves:
    visited = [[False]*n for _ in range(n)]
    moved = []
    # 구름 이동하고 비 내리기
    for x, y in cloud:
        nx = (x + dx[d-1]*s) % n
        ny = (y + dy[d-1]*s) % n
        arr[nx][ny] += 1
        visited[nx][ny] = True
        moved.append([nx, ny])

    # 물복사
    for x, y in moved:
        cnt = 0
        for k in range(1, 8, 2):
            nx, ny = x + dx[k], y + dy[k]
            if 0 <= nx < n and 0 <= ny < n and arr[nx][ny] > 0:
                cnt += 1
        arr[x][y] += cnt

    cloud = []
    for i in range(n):
        for j in range(n):
            if arr[i][j] >= 2 and not visited[i][j]:
                arr[i][j] -= 2
                cloud.append([i, j])

ans = 0
for i in range(n):
    ans += sum(arr[i])
print(ans)
