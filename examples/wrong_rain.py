"""Rain (21610), with one rule misread. Run `sangeo judge rain` on this file to see which."""

DR = [0, -1, -1, -1, 0, 1, 1, 1]
DC = [-1, -1, 0, 1, 1, 1, 0, -1]

n, moves = map(int, input().split())
water = [list(map(int, input().split())) for _ in range(n)]
clouds = {(n - 1, 0), (n - 1, 1), (n - 2, 0), (n - 2, 1)}

for _ in range(moves):
    d, s = map(int, input().split())
    rained = {((r + DR[d - 1] * s) % n, (c + DC[d - 1] * s) % n) for r, c in clouds}
    for r, c in rained:
        water[r][c] += 1
    for r, c in rained:
        water[r][c] += sum(water[(r + DR[k]) % n][(c + DC[k]) % n] > 0 for k in (1, 3, 5, 7))
    clouds = {(r, c) for r in range(n) for c in range(n) if (r, c) not in rained and water[r][c] >= 2}
    for r, c in clouds:
        water[r][c] -= 2

print(sum(map(sum, water)))
