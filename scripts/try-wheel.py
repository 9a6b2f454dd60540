#!/usr/bin/env python3
"""Installs a wheel far from the checkout, and judges a Python, a Java and a C++ file with it, with no Rust in reach."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

SOLUTIONS = Path(__file__).resolve().parent.parent / "solutions" / "replicate"
FILES = ["Main.java", "solution.cpp", "solution.py"]


def main(wheel: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        away = Path(folder)
        venv.create(away / "venv", with_pip=True)
        scripts = away / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
        without_rust = [part for part in os.get_exec_path() if shutil.which("rustup", path=part) is None]
        environment = {**os.environ, "PATH": os.pathsep.join(without_rust)}

        def run(*command: object) -> str:
            words = [str(word) for word in command]
            return subprocess.check_output(words, cwd=away, env=environment, encoding="utf-8")

        run(scripts / "python", "-m", "pip", "install", "--quiet", "--no-index", wheel.resolve())
        (away / "1주차" / "23290").mkdir(parents=True)
        for name in FILES:
            shutil.copy(SOLUTIONS / name, away / "1주차" / "23290")

        reports = map(json.loads, run(scripts / "python", "-m", "sangeo", "judge", ".", "--json").splitlines())
        verdicts = [(Path(report["program"]).name, report["verdict"]) for report in reports]
        if verdicts != [(name, "accepted") for name in FILES]:
            sys.exit(f"the wheel gave {verdicts}")
        print(run(scripts / "sangeo", "--version").strip(), "works from its wheel.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
