"""The contest limits of rain, for an exported package."""

from strict import LIMITS, accept, board, line

SIDE, MOVES, WATER, DIRECTION, DISTANCE = LIMITS

n, moves = line(SIDE, MOVES)
board(n, WATER)
for _ in range(moves):
    line(DIRECTION, DISTANCE)
accept()
