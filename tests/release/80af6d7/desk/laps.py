dx = [0, -1, -1, -1, 0, 1, 1, 1]
dy = [-1, -1, 0, 1, 1, 1, 0, -1]

N, M = map(int, input().split())
A = [list(map(int, input().split())) for _ in range(N)]
clouds = {(N - 1, 0), (N - 1, 1), (N - 2, 0), (N - 2, 1)}

for _ in range(M):
    d, s = map(int, input().split())
    s = min(s, N)
    rained = {((x + dx[d - 1] * s) % N, (y + dy[d - 1] * s) % N) for x, y in clouds}
    for x, y in rained:
        A[x][y] += 1
    for x, y in rained:
        for k in (1, 3, 5, 7):
            nx, ny = x + dx[k], y + dy[k]
            if 0 <= nx < N and 0 <= ny < N and A[nx][ny]:
                A[x][y] += 1
    clouds = {(x, y) for x in range(N) for y in range(N) if (x, y) not in rained and A[x][y] >= 2}
    for x, y in clouds:
        A[x][y] -= 2

print(sum(map(sum, A)))
