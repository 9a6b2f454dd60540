"""`watch_python.py PROGRAM NAME OUT` runs a program, and writes each value that NAME takes as a line of JSON."""

from __future__ import annotations

import json
import runpy
import sys
from collections import deque
from types import FrameType
from typing import Any

program, name, out = sys.argv[1:]
values: list[str] = []


def plain(value: Any) -> Any:
    if isinstance(value, int):
        return int(value)
    if isinstance(value, dict):
        return {"": [[plain(key), plain(item)] for key, item in value.items()]}
    if isinstance(value, (list, tuple, set, frozenset, deque)):
        return [plain(item) for item in value]
    fields = getattr(value, "__slots__", None) or getattr(value, "__dict__", ())
    return {field: plain(getattr(value, field, None)) for field in fields if not field.startswith("__")} or None


def note(frame: FrameType, event: str, argument: Any) -> Any:
    if frame.f_code.co_filename != program:
        return None
    for scope in (frame.f_locals, getattr(frame.f_locals.get("self"), "__dict__", {}), frame.f_globals):
        if name in scope:
            value = json.dumps(plain(scope[name]))
            if values[-1:] != [value]:
                values.append(value)
            break
    return note


sys.settrace(note)
try:
    runpy.run_path(program, run_name="__main__")
finally:
    sys.settrace(None)
    with open(out, "w") as file:
        file.write("\n".join(values))
