"""Rain at the top level, where comprehensions use the names of globals for their own variables."""

DX = [0, -1, -1, -1, 0, 1, 1, 1]
DY = [-1, -1, 0, 1, 1, 1, 0, -1]
CORNERS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]

n, moves = map(int, input().split())
water = [[int(word) for word in input().split()] for _ in range(n)]
clouds = [(x, y) for x in (n - 2, n - 1) for y in (0, 1)]
for _ in range(moves):
    d, s = map(int, input().split())
    rained = {((x + DX[d - 1] * s) % n, (y + DY[d - 1] * s) % n) for x, y in clouds}
    for x, y in rained:
        water[x][y] += 1
    for x, y in rained:
        wet = [d for d, (a, b) in enumerate(CORNERS) if 0 <= x + a < n and 0 <= y + b < n and water[x + a][y + b]]
        water[x][y] += len(wet)
    clouds = list({(x, y): 1 for x in range(n) for y in range(n) if (x, y) not in rained and water[x][y] >= 2})
    for x, y in clouds:
        water[x][y] -= 2
print(sum(map(sum, water)))
