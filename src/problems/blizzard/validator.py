"""The contest limits of blizzard, for an exported package."""

from typing import List

from strict import LIMITS, accept, board, line, require

SIDE, CASTS, MARBLE, DIRECTION = LIMITS

n, casts = line(SIDE, CASTS)
require(n % 2 == 1, "an odd N")
rows = board(n, MARBLE)
# Peeling off the top row and turning the rest walks the spiral from the outside in.
inwards: List[int] = []
while rows:
    inwards += rows[0]
    rows = [list(column) for column in zip(*rows[1:])][::-1]
require(inwards.pop() == 0, "no marble on the centre")
chain = "".join(map(str, reversed(inwards))).rstrip("0")
require("0" not in chain, "no gap in the chain")
require(not any(marble * 4 in chain for marble in "123"), "no run of four")
for _ in range(casts):
    line(DIRECTION, (1, n // 2))
accept()
