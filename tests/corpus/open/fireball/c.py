import sys
from collections import deque


class Ball:
    def __init__(self, pos, speed, way, weight):
        self.pos = pos
        self.speed = speed
        self.way = way
        self.weight = weight


def solution():
    data = list(map(int, sys.stdin.read().split()))
    n, m, k = data[0], data[1], data[2]
    delta = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
    q = deque()
    for i in range(m):
        r, c, w, s, d = data[3 + i * 5: 8 + i * 5]
        q.append(Ball((r - 1) * n + c - 1, s, d, w))

    for turn in range(k):
        # 칸마다 개수, 질량합, 속력합, 홀수 방향 개수
        count = [0] * (n * n)
        weights = [0] * (n * n)
        speeds = [0] * (n * n)
        odd = [0] * (n * n)
        for b in q:
            x, y = divmod(b.pos, n)
            step = b.speed % n
            x += delta[b.way][0] * step; y += delta[b.way][1] * step
            if x < 0: x += n
            elif x >= n: x -= n
            if y < 0: y += n
            elif y >= n: y -= n
            b.pos = x * n + y
            count[b.pos] += 1
            weights[b.pos] += b.weight
            speeds[b.pos] += b.speed
            odd[b.pos] += b.way & 1

        # 혼자인 것만 남긴다
        for _ in range(len(q)):
            b = q.popleft()
            if count[b.pos] == 1:
                q.append(b)

        for p in range(n * n):
            if count[p] >= 2 and weights[p] >= 5:
                first = 1
                if odd[p] == 0 or odd[p] == count[p]:
                    first = 0
                for j in range(4):
                    q.append(Ball(p, speeds[p] // count[p], first + 2 * j, weights[p] // 5))

    answer = 0
    for b in q:
        answer += b.weight
    return answer


if __name__ == "__main__":
    print(solution())
