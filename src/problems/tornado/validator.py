"""The contest limits of tornado, for an exported package."""

from strict import LIMITS, accept, board, line, require

SIDE, SAND = LIMITS

[n] = line(SIDE)
require(n % 2 == 1, "an odd N")
require(board(n, SAND)[n // 2][n // 2] == 0, "no sand on the centre")
accept()
