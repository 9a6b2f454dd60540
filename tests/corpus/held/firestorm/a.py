import sys
from collections import deque
input = sys.stdin.readline

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]


def rotate(board, L):
    size = 2 ** L
    new_board = [[0] * n for _ in range(n)]
    for x in range(0, n, size):
        for y in range(0, n, size):
            for i in range(size):
                for j in range(size):
                    new_board[x + j][y + size - 1 - i] = board[x + i][y + j]
    return new_board


def melt(board):
    melting = []
    for x in range(n):
        for y in range(n):
            if board[x][y] == 0:
                continue
            cnt = 0
            for d in range(4):
                nx, ny = x + dx[d], y + dy[d]
                if 0 <= nx < n and 0 <= ny < n and board[nx][ny] > 0:
                    cnt += 1
            if cnt < 3:
                melting.append((x, y))
    # 한번에 녹이기
    for x, y in melting:
        board[x][y] -= 1


def bfs(sx, sy):
    q = deque([(sx, sy)])
    visited[sx][sy] = True
    area = 0
    while q:
        x, y = q.popleft()
        area += 1
        for d in range(4):
            nx = x + dx[d]
            ny = y + dy[d]
            if nx < 0 or ny < 0 or nx >= n or ny >= n:
                continue
            if not visited[nx][ny] and ice[nx][ny] > 0:
                visited[nx][ny] = True
                q.append((nx, ny))
    return area


N, Q = map(int, input().split())
n = 2 ** N
ice = [list(map(int, input().split())) for _ in range(n)]
for L in list(map(int, input().split())):
    ice = rotate(ice, L)
    melt(ice)

visited = [[False] * n for _ in range(n)]
biggest = 0
for i in range(n):
    for j in range(n):
        if ice[i][j] > 0 and not visited[i][j]:
            biggest = max(biggest, bfs(i, j))

print(sum(map(sum, ice)))
print(biggest)
