import sys
from itertools import groupby

def unroll(g):
  out = []
  while g:  # 윗줄 떼고 반시계로 돌리기
    out.extend(g[0])
    g = list(zip(*g[1:]))[::-1]
  out.reverse()
  return out[1:]

def merge(groups):
  ret = []
  for num, size in groups:
    if ret and ret[-1][0] == num: ret[-1][1] += size
    else: ret.append([num, size])
  return ret

def main():
  read = sys.stdin.readline
  N, M = map(int, read().split())
  grid = [[*map(int, read().split())] for _ in range(N)]
  magics = [[*map(int, read().split())] for _ in range(M)]
  balls = [b for b in unroll(grid) if b]
  first = {1: 7, 2: 3, 3: 1, 4: 5}  # 방향별 첫 칸 번호, 간격은 8씩 늘어남
  boom = {1: 0, 2: 0, 3: 0}

  for d, s in magics:
    targets = [first[d] * k + 4 * k * (k - 1) for k in range(1, s + 1)]
    for t in reversed(targets):
      if t <= len(balls): del balls[t - 1]

    groups = [[k, len(list(v))] for k, v in groupby(balls)]
    while any(size > 3 for _, size in groups):
      for num, size in groups:
        if size > 3: boom[num] += size
      groups = merge(g for g in groups if g[1] <= 3)

    balls = []
    for num, size in groups:
      balls += (size, num)
    del balls[N ** 2 - 1:]

  print(sum(k * v for k, v in boom.items()))

main()
