import sys


class Field:
    dirs = [None, (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]  # (x, y)

    def __init__(self, size, water):
        self.size = size
        self.water = water  # 1차원으로 관리
        last = size * (size - 1)
        self.clouds = {last, last + 1, last - size, last - size + 1}

    def shift(self, p, d, s):
        y, x = divmod(p, self.size)
        vx, vy = self.dirs[d]
        return (y + vy * s) % self.size * self.size + (x + vx * s) % self.size

    def around(self, p):
        n = self.size
        y, x = divmod(p, n)
        res = []
        if y > 0:
            if x > 0: res.append(p - n - 1)
            if x < n - 1: res.append(p - n + 1)
        if y < n - 1:
            if x > 0: res.append(p + n - 1)
            if x < n - 1: res.append(p + n + 1)
        return res

    def step(self, d, s):
        w = self.water
        wet = {self.shift(p, d, s) for p in self.clouds}
        for p in wet:
            w[p] += 1
        plus = {p: sum(1 for t in self.around(p) if w[t] != 0) for p in wet}
        for p, v in plus.items():
            w[p] += v
        self.clouds = {p for p, v in enumerate(w) if v >= 2} - wet
        for p in self.clouds:
            w[p] -= 2


def solution():
    data = list(map(int, sys.stdin.read().split()))
    n, m = data[0], data[1]
    f = Field(n, data[2:2 + n * n])
    cmd = data[2 + n * n:]
    for i in range(0, 2 * m, 2):
        f.step(cmd[i], cmd[i + 1])
    return sum(f.water)


if __name__ == "__main__":
    print(solution())
