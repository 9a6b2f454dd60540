"""The values that a variable takes in one run of the unedited program."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent


def history(program: Path, variable: str, given: str, side: int) -> list[Any]:
    """A map is `{"": [[key, value]]}`, and a record has its fields as keys."""
    name, *fields = variable.split(".")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "input.txt").write_text(given)
        settings = {"WATCHED": name, "WATCH_SOURCE": program.name, "WATCH_SIDE": str(side), "WATCH_OUT": "values"}
        for words in commands(program, name, Path(folder)):
            done = subprocess.run(
                words, cwd=folder, env=os.environ | settings, input=given.encode(), capture_output=True
            )
        assert Path(folder, "values").exists(), f"{program} could not be watched: {done.stderr.decode()}"
        values = [json.loads(line) for line in Path(folder, "values").read_text().splitlines()]
    for field in fields:
        # gdb shows a pair as a list.
        values = [
            value[field == "second"] if isinstance(value, list) else value.get(field) for value in values if value
        ]
    return values


def commands(program: Path, name: str, folder: Path) -> list[list[str]]:
    if program.suffix == ".java":
        main = re.findall(r"^(?:public )?(?:final )?class (\w+)", program.read_text().split("void main")[0], re.M)[-1]
        shutil.copy(program, folder / f"{main}.java")
        return [["javac", "-g", f"{main}.java"], ["java", str(HERE / "WatchJava.java"), main, name, "values"]]
    shutil.copy(program, folder)
    if program.suffix == ".py":
        return [[sys.executable, str(HERE / "watch_python.py"), program.name, name, "values"]]
    compiler = "gcc" if program.suffix == ".c" else "g++"
    debugger = ["gdb", "-batch", "-iex", "set debuginfod enabled off", "-x", str(HERE / "watch_gdb.py"), "./a.out"]
    return [[compiler, "-g", "-w", program.name, "-lm"], debugger]
