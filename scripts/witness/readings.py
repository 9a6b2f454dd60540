"""The ways to read a variable as amounts on the cells of a board. Cells count from 0."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import permutations, product
from typing import Any

Cell = tuple[int, int]
Row = tuple[int, ...]
# Under the way to each depth of a value: a row for each item there, of its indices or keys and then its numbers.
Tables = dict[str, list[Row]]

MOST_COLUMNS = 8
MARGINS = (0, 1, 2, 3)
LONGEST_RUN = 2500


def numbers(value: Any) -> Row:
    if isinstance(value, (list, dict)):
        return tuple(
            number for item in (value if isinstance(value, list) else value.values()) for number in numbers(item)
        )
    return () if value is None else (value,)


def tables(value: Any) -> Tables:
    found: Tables = {}

    def visit(way: str, indices: Row, item: Any) -> None:
        row = indices + numbers(item)
        if len(indices) < len(row) <= MOST_COLUMNS and not (item == 0 and len(indices) > 1):
            found.setdefault(way, []).append(row)
        if isinstance(item, list):
            for nth, inner in enumerate(item):
                visit(f"{way}[]", (*indices, nth), inner)
        elif isinstance(item, dict):
            for key, inner in item.get("", []):
                visit(f"{way}[]", indices + numbers(key), inner)
            for name in filter(None, item):
                visit(f"{way}.{name}", indices, item[name])

    visit("", (), value)
    pairs = [numbers(item) for item in value] if isinstance(value, list) else []
    if pairs and all(len(pair) == 2 and max(pair) <= LONGEST_RUN for pair in pairs):
        # A chain may be kept as runs, each a marble and a length in either order.
        for at in (0, 1):
            found[f"runs{at}"] = list(enumerate(pair[at] for pair in pairs for _ in range(pair[1 - at])))
    return found


def spiral(side: int) -> list[Cell]:
    """From the centre outwards, left first."""
    cells = [(side // 2, side // 2)]
    for leg in range(2 * side - 1):
        down, right = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
        for _ in range(min(leg // 2 + 1, side - 1)):
            cells.append((cells[-1][0] + down, cells[-1][1] + right))
    return cells


@dataclass(frozen=True)
class Reading:
    """Equal to the same reading on a board of another size."""

    way: str
    # The columns that give the cell, which of the layouts they have, and so the cell for each of their values.
    place: tuple[int, ...]
    layout: int
    cells: dict[Row, Cell] = field(compare=False)
    # With none, each row is one piece.
    amount: int | None

    def rows(self, held: Tables) -> Iterator[tuple[Cell, int, Row]]:
        for row in held.get(self.way, []):
            if len(row) > max(*self.place, self.amount or 0):
                cell = self.cells.get(tuple(row[column] for column in self.place))
                if cell is not None:
                    yield cell, 1 if self.amount is None else row[self.amount], row

    def amounts(self, held: Tables) -> Counter[Cell]:
        found: Counter[Cell] = Counter()
        for cell, amount, _ in self.rows(held):
            found[cell] += amount
        return found


def readings(history: list[Tables], side: int) -> Iterator[Reading]:
    cells = list(product(range(side), repeat=2))
    pairs: list[dict[Row, Cell]] = [{(r + first, c + first): (r, c) for r, c in cells} for first in MARGINS]
    packed: list[dict[Row, Cell]] = [
        {((r + first) * stride + c + first,): (r, c) for r, c in cells}
        for first, stride in product((0, 1), (side, side + 1, side + 2, 50, 64, 100, 1000))
    ]
    packed += [{(nth,): cell for nth, cell in enumerate(spiral(side), first)} for first in (-1, 0)]
    widths: dict[str, int] = {}
    for held in history:
        widths |= {way: max(widths.get(way, 0), *map(len, rows)) for way, rows in held.items()}
    for way, width in widths.items():
        for count, layouts in ((2, pairs), (1, packed)):
            for place, (layout, meaning) in product(permutations(range(width), count), enumerate(layouts)):
                for amount in (None, *(column for column in range(width) if column not in place)):
                    yield Reading(way, place, layout, meaning, amount)
