"""The contest limits of fireball, for an exported package."""

from strict import LIMITS, accept, line, require

SIDE, ROUNDS, MASS, SPEED, DIRECTION = LIMITS

n, count, _ = line(SIDE, (0, SIDE[1] ** 2), ROUNDS)
cells = {tuple(line((1, n), (1, n), MASS, SPEED, DIRECTION)[:2]) for _ in range(count)}
require(len(cells) == count, "every fireball on a cell of its own")
accept()
