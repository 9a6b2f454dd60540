# 21610 비바라기
from collections import deque

DIR = {1: (0, -1), 2: (-1, -1), 3: (-1, 0), 4: (-1, 1),
	5: (0, 1), 6: (1, 1), 7: (1, 0), 8: (1, -1)}

def move_cloud(d, s):
	dr, dc = DIR[d]
	for _ in range(len(q)):
		r, c = q.popleft()
		r = (r - 1 + dr * s) % N + 1
		c = (c - 1 + dc * s) % N + 1
		q.append((r, c))

def rain():
	for r, c in q: A[r][c] += 1

def water_bug():
	global A
	tmp = [row[:] for row in A]
	for r, c in q:
		for a, b in ((r-1, c-1), (r-1, c+1), (r+1, c-1), (r+1, c+1)):
			if A[a][b]: tmp[r][c] += 1   # 테두리는 0이라 범위체크 필요없음
	A = tmp

def make_cloud():
	before = set(q)
	q.clear()
	for r in range(1, N + 1):
		for c in range(1, N + 1):
			if (r, c) in before: continue
			if A[r][c] > 1:
				q.append((r, c))
				A[r][c] -= 2


N, M = map(int, input().split())
A = [[0] * (N + 2)]
for _ in range(N):
	A.append([0] + list(map(int, input().split())) + [0])
A.append([0] * (N + 2))
q = deque([(N, 1), (N, 2), (N - 1, 1), (N - 1, 2)])

for _ in range(M):
	d, s = map(int, input().split())
	move_cloud(d, s)
	rain()
	water_bug()
	make_cloud()
	# print(*A, sep='\n')

print(sum(map(sum, A)))
