"""The contest limits of firestorm, for an exported package."""

from strict import LIMITS, accept, board, line

ORDER, CASTS, ICE = LIMITS

order, casts = line(ORDER, CASTS)
board(2**order, ICE)
line(*[(0, order)] * casts)
accept()
