"""Holds `expected` to `trace`, and `actual` to what the variable held in a run of the program's own."""

from __future__ import annotations

import json
import subprocess
from collections import Counter
from collections.abc import Callable
from itertools import groupby, product
from pathlib import Path
from typing import Any

from .history import history
from .readings import Cell, Reading, readings, spiral, tables

Json = dict[str, Any]
State = dict[Cell, int]
# The true frames of an input, and the values that the variable took on it.
Run = tuple[list[Json], list[Any]]

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
MASKS = ("clouds", "rained_on", "smell", "shark", "tornado")


def trace(sangeo: str, problem: str, given: str) -> list[Json]:
    done = subprocess.run([sangeo, "trace", problem, "--json"], input=given, capture_output=True, text=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def falsehood(sangeo: str, report: Json, folder: Path, right: Path) -> str | None:
    """What is false about the report's first wrong value. `right` is the program without its fault."""
    problem, given, claim = report["spell"], report["counterexample"]["input"], report["location"]
    frames = trace(sangeo, problem, given)
    moments = [(frame["step"], frame["phase"]) for frame in frames]
    if (claim["step"], claim["phase"]) not in moments or claim["expected"] == claim["actual"]:
        return "there is no such phase, or no difference"
    frames = frames[: moments.index((claim["step"], claim["phase"])) + 1]
    held = history(folder / report["program"], claim["variable"], given, len(frames[0]["board"]))
    # A counterexample is too plain to show how the variable is meant.
    example = (EXAMPLES / f"{problem}.txt").read_text()
    lesson = trace(sangeo, problem, example)
    taught = history(right, claim["variable"], example, len(lesson[0]["board"]))
    if claim["row"] is not None:
        return false_on_cell(claim, (frames, held), (lesson, taught))
    if claim["layer"] in frames[-1]["totals"]:
        expected, earlier = frames[-1]["totals"][claim["layer"]], [it["totals"][claim["layer"]] for it in frames[:-1]]
    else:
        *earlier, expected = coordinates(claim["layer"], (frames, held), (lesson, taught))
    if claim["expected"] != expected:
        return f"expected is {expected}"
    since = held.index(earlier[-1]) if earlier and earlier[-1] in held else 0
    return None if claim["actual"] in held[since:] else f"the variable held {held[since:]}"


def coordinates(layer: str, own: Run, right: Run) -> list[int]:
    """The true values of a row or a column, counted as the right program counts it, or failing that the faulty one."""

    def true_values(frames: list[Json], axis: str, less: int) -> list[int]:
        return [frame[layer][0][axis] - less for frame in frames]

    def followed(frames: list[Json], held: list[Any], axis: str, less: int) -> tuple[float, int]:
        wanted, rest = [value for value, _ in groupby(true_values(frames, axis, less))], iter(held)
        found = sum(value in rest for value in wanted)
        # The few turns of one axis may all be among the many of the other.
        return found / len(wanted), found

    forms = product(("row", "column"), (1, 0))
    return true_values(own[0], *max(forms, key=lambda form: (followed(*right, *form), followed(*own, *form))))


def place(piece: Json) -> Cell:
    return piece["row"] - 1, piece["column"] - 1


def true_amounts(frame: Json, layer: str) -> Counter[Cell]:
    if layer not in frame:
        return Counter({(r, c): amount for r, row in enumerate(frame["board"]) for c, amount in enumerate(row)})
    return Counter(place(piece) for piece in frame[layer] for _ in range(piece.get("count", 1)))


def normal_form(layer: str, frames: list[Json]) -> tuple[list[Cell], Callable[[Counter[Cell]], State]]:
    """The cells that count, in the order in which the first wrong one is looked for, and the state on them."""
    side = len(frames[0]["board"])
    if layer == "chain":
        chain = spiral(side)[1:]
        return chain, lambda amounts: dict(zip(chain, (amounts[cell] for cell in chain if amounts[cell] > 0)))
    spent = {"sand": [place(it) for frame in frames for it in frame.get("tornado", [])], "marbles": spiral(side)[:1]}
    cells = [(r, c) for r in range(side) for c in range(side) if (r, c) not in spent.get(layer, [])]
    if layer in MASKS:
        return cells, lambda amounts: {cell: 1 for cell in cells if amounts[cell] > 0}
    return cells, lambda amounts: {cell: amounts[cell] for cell in cells if amounts[cell] != 0}


def states_shown(layer: str, frames: list[Json], values: list[Any], others: list[Any]) -> Counter[Reading]:
    """How many different true states each reading finds among the values. If those are all empty, the variable's
    `others` still show how it can be read."""
    _, state = normal_form(layer, frames)
    truths = {tuple(state(true_amounts(frame, layer)).items()) for frame in frames} - {()}
    held = [tables(value) for value in values]
    ways = readings(held + [tables(value) for value in others], len(frames[0]["board"]))
    return Counter({way: len(truths & {tuple(state(way.amounts(it)).items()) for it in held}) for way in ways})


def false_on_cell(claim: Json, own: Run, right: Run) -> str | None:
    (frames, values), (lesson, taught) = own, right
    layer, cell, expected, actual = claim["layer"], place(claim), claim["expected"], claim["actual"]
    cells, state = normal_form(layer, frames)
    truths = [state(true_amounts(frame, layer)) for frame in frames]
    pieces = [piece for piece in frames[-1].get(layer, []) if place(piece) == cell]
    is_amount = expected == truths[-1].get(cell, 0)
    is_detail = any(piece.get(key) == expected for piece in pieces for key in ("mass", "speed", "direction"))
    if cell not in cells or not (is_amount or is_detail):
        return "expected is not what trace has on that cell"

    held, before = [tables(value) for value in values], cells[: cells.index(cell)]
    # By the end of a run no sand counts any more.
    in_right = states_shown(layer, lesson[:4] if layer == "sand" else lesson, taught, [])
    merits = {way: (in_right[way], count) for way, count in states_shown(layer, frames, values, taught).items()}
    most = max(merits.values(), default=None)
    for reading in (way for way, merit in merits.items() if merit == most):
        states = [state(reading.amounts(it)) for it in held]
        shown = [truth for truth, frame in zip(truths, frames) if frame["step"] < claim["step"] and truth in states]
        for time in range(states.index(shown[-1]) if shown else 0, len(states)):
            if any(states[time].get(other) != truths[-1].get(other) for other in before):
                continue
            if is_amount and states[time].get(cell, 0) == actual:
                return None
            if is_detail and states[time].get(cell) == truths[-1][cell]:
                rows = [row for on, amount, row in reading.rows(held[time]) if on == cell and amount]
                # Fish face 1 to 8, which programs keep from 0 too.
                if any(actual in row or layer == "fish" and actual - 1 in row for row in rows):
                    return None
    return "the variable never held actual on that cell, with the cells before it right"
