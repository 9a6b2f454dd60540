N = int(input())
A = []
for _ in range(N):
    A.append(list(map(int, input().split())))

left = [(-1, 1, 0.01), (1, 1, 0.01), (-1, 0, 0.07), (1, 0, 0.07), (-2, 0, 0.02), (2, 0, 0.02),
        (-1, -1, 0.1), (1, -1, 0.1), (0, -2, 0.05), (0, -1, 0)]
right = [(x, -y, z) for x, y, z in left]
down = [(-y, x, z) for x, y, z in left]
up = [(y, x, z) for x, y, z in left]
table = {0: left, 1: down, 2: right, 3: up}
dx = [0, 1, 0, -1]
dy = [-1, 0, 1, 0]

x, y = N//2, N//2
ans = 0
time = 0
for i in range(2*N-1):
    d = i % 4
    if d == 0 or d == 2:  # 좌, 우 일때 한칸 늘어남
        time += 1
    for _ in range(time):
        x += dx[d]
        y += dy[d]
        if y < 0:
            break
        total = 0
        for a, b, z in table[d]:
            nx = x + a
            ny = y + b
            if z == 0:
                new = A[x][y] - total
            else:
                new = int(A[x][y] * z)
                total += new
            if 0 <= nx < N and 0 <= ny < N:
                A[nx][ny] += new
            else:
                ans += new
        A[x][y] = 0
print(ans)
