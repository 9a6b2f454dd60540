#!/usr/bin/env python3
"""Judges each faulty program of tests/corpus, and prints the table of docs/debugging.md.

Takes the half, `open` or `held`, and words that narrow it: `scripts/study-faults.py open rain java`.
It builds the release binary, unless SANGEO names one. Each result goes to target/faults/.
The values of C and C++ programs are checked with gdb, which must be installed.
"""

from __future__ import annotations

import difflib
import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

from witness.claims import falsehood

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = {".py": "Python", ".java": "Java", ".cpp": "C++", ".c": "C++"}
ONE_FAULT = ("token", "line", "block")
FUZZ_SECONDS = os.environ.get("FUZZ", "2")


@dataclass
class Result:
    language: str
    size: str
    seconds: float
    is_first: bool
    is_among_three: bool
    has_fix: bool
    has_value: bool
    falsehoods: list[str]


def run(words: list[str], folder: Path) -> str:
    done = subprocess.run(words, cwd=folder, capture_output=True, text=True)
    assert done.returncode in (0, 1), f"{words}: {done.stderr}"
    return done.stdout


def faulty_lines(right: list[str], faulty: list[str]) -> set[int]:
    """The lines that differ, and where something is missing, the lines on either side of the gap."""
    lines: set[int] = set()
    numbered = [number for number, line in enumerate(faulty, 1) if line.strip()]
    old, new = ([line.rstrip() for line in side if line.strip()] for side in (right, faulty))
    for tag, _, _, start, end in difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if tag != "equal":
            lines.update(numbered[start:end] if end > start else numbered[max(start - 1, 0) : start + 1])
    return lines


def study(sangeo: str, patch: Path) -> Result:
    problem, right = patch.parent.name, patch.with_name(patch.name.rsplit(".", 2)[0])
    folder = ROOT / "target/faults" / problem / patch.stem
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    subprocess.run(["patch", "-s", "-o", folder / right.name, right, patch], check=True)

    started = time.monotonic()
    output = run([sangeo, "judge", problem, right.name, "--json", "--lang=en"], folder)
    seconds = time.monotonic() - started
    (folder / "report.json").write_text(output)
    report = json.loads(output)
    location, fix, falsehoods = report["location"] or {"lines": [], "step": None}, report["fix"], []
    if fix and FUZZ_SECONDS != "0":
        again = run([sangeo, "judge", problem, fix["program"], "--json", "--no-hints", "--fuzz", FUZZ_SECONDS], folder)
        falsehoods += ["fix"] * (json.loads(again)["verdict"] != "accepted")
    if location["step"] is not None:
        false_value = falsehood(sangeo, report, folder, right)
        falsehoods += [f"value: {false_value}"] if false_value else []

    faulty = faulty_lines(*(path.read_text().splitlines() for path in (right, folder / right.name)))
    hits = [line in faulty for line in location["lines"]]
    size, has_value = patch.read_text().split()[1], location["step"] is not None
    flags = f"{'fix' if fix else '-':3} {'value' if has_value else '-':5} {'first' if any(hits[:1]) else '-':5}"
    name = f"{problem}/{patch.stem}"
    facts = f"{report['verdict']} {location['lines']} of {sorted(faulty)[:8]} {falsehoods or ''}"
    print(f"{name:20} {size:7} {seconds:4.1f} s {flags} {facts}", file=sys.stderr)
    return Result(LANGUAGES[right.suffix], size, seconds, any(hits[:1]), any(hits), bool(fix), has_value, falsehoods)


def share(results: list[Result], sizes: tuple[str, ...], holds: Callable[[Result], bool]) -> str:
    chosen = [result for result in results if result.size in sizes]
    return f"{sum(map(holds, chosen))} of {len(chosen)}"


ROWS: dict[str, Callable[[list[Result]], str]] = {
    "one fault: the first line is faulty": lambda all: share(all, ONE_FAULT, lambda it: it.is_first),
    "one fault: a faulty line is among the three": lambda all: share(all, ONE_FAULT, lambda it: it.is_among_three),
    "one fault: a first wrong value is given": lambda all: share(all, ONE_FAULT, lambda it: it.has_value),
    "one token or line: a proven fix": lambda all: share(all, ("token", "line"), lambda it: it.has_fix),
    "one block: a proven fix": lambda all: share(all, ("block",), lambda it: it.has_fix),
    "more: the first line is faulty": lambda all: share(all, ("places", "rewrite"), lambda it: it.is_first),
    "more: a proven fix": lambda all: share(all, ("places", "rewrite"), lambda it: it.has_fix),
    "fixes or values found false": lambda all: str(sum(len(it.falsehoods) for it in all)),
    "one fault: median time": lambda all: median([it.seconds for it in all if it.size in ONE_FAULT]),
    "all: median time": lambda all: median([it.seconds for it in all]),
}


def median(seconds: list[float]) -> str:
    return f"{statistics.median(seconds):.1f} s" if seconds else "-"


def main(half: str, *words: str) -> None:
    if "SANGEO" not in os.environ:
        subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    sangeo = os.environ.get("SANGEO", str(ROOT / "target/release/sangeo"))
    patches = sorted((ROOT / "tests/corpus" / half).glob("*/*.patch"))
    labels = {patch: f"{patch.parent.name}/{patch.stem} {patch.read_text().split()[1]}" for patch in patches}
    chosen = [patch for patch in patches if all(any(part in labels[patch] for part in w.split(",")) for w in words)]
    assert chosen, "no program matches"
    results = [study(sangeo, patch) for patch in chosen]
    languages = list(dict.fromkeys(LANGUAGES.values()))
    print(f"| {half} half | {' | '.join(languages)} |\n|{' --- |' * (1 + len(languages))}")
    for name, figure in ROWS.items():
        cells = (figure([result for result in results if result.language == language]) for language in languages)
        print(f"| {name} | {' | '.join(cells)} |")
    sys.exit(any(result.falsehoods for result in results))


main(*sys.argv[1:])
