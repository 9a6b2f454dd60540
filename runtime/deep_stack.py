"""Runs a program in a thread with a large stack. CPython up to 3.10 recurses in C, and has only 2 MB on Windows."""

from __future__ import annotations

import os
import runpy
import sys
import threading

STACK_BYTES = 200 << 20
endings: list[BaseException] = []


def run() -> None:
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except BaseException as ending:
        endings.append(ending)


sys.argv.pop(0)
sys.path[0] = os.path.dirname(sys.argv[0])
threading.stack_size(STACK_BYTES)
thread = threading.Thread(target=run, name="deep-stack")
thread.start()
thread.join()
if endings:
    raise endings[0]
