"""The contest limits of replicate, for an exported package."""

import contextlib
import importlib
import io
import sys

from strict import LIMITS, TEXT, end, line, require

FISH, ROUNDS, PLACE, DIRECTION = LIMITS

count, _ = line(FISH, ROUNDS)
for _ in range(count):
    line(PLACE, PLACE, DIRECTION)
line(PLACE, PLACE)
end()

# Only running it tells how many fish there get to be. Their number never falls.
sys.stdin = io.StringIO(TEXT)
with contextlib.redirect_stdout(io.StringIO()) as answer:
    importlib.import_module("solution")
require(int(answer.getvalue()) <= 1_000_000, "at most a million fish")
sys.exit(42)
