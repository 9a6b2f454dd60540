"""Run by gdb: writes each value that the variable WATCHED takes to WATCH_OUT, as a line of JSON."""

from __future__ import annotations

import contextlib
import importlib
import json
import os
from itertools import islice
from typing import Any

gdb: Any = importlib.import_module("gdb")
NAME, SOURCE, SIDE = os.environ["WATCHED"], os.environ["WATCH_SOURCE"], int(os.environ["WATCH_SIDE"])
# Arrays are sized for the largest input, and mostly empty on a counterexample.
MOST_ITEMS, MOST_ROWS = 300, max(SIDE + 6, 17)
values: list[str] = []


def plain(value: Any, is_row: bool = False) -> Any:
    kind, printer = value.type.strip_typedefs(), gdb.default_visualizer(value)
    if kind.code == gdb.TYPE_CODE_REF:
        return plain(value.referenced_value())
    if hasattr(printer, "children"):
        children = (child for _, child in islice(printer.children(), MOST_ITEMS))
        items = [plain(child) if isinstance(child, gdb.Value) else int(child) for child in children]
        is_map = hasattr(printer, "display_hint") and printer.display_hint() == "map"
        return {"": list(zip(items[::2], items[1::2]))} if is_map else items
    if kind.code == gdb.TYPE_CODE_ARRAY:
        is_board = is_row or kind.target().strip_typedefs().code == gdb.TYPE_CODE_ARRAY
        length = min(kind.range()[1] + 1, MOST_ROWS if is_board else MOST_ITEMS)
        return [plain(value[nth], True) for nth in range(length)]
    if kind.code == gdb.TYPE_CODE_STRUCT:
        return {field.name: plain(value[field]) for field in kind.fields() if hasattr(field, "bitpos")}
    return None if kind.code == gdb.TYPE_CODE_PTR else int(value)


class Line(gdb.Breakpoint):  # type: ignore[misc]
    def stop(self) -> bool:
        # It may be out of scope, or not yet constructed.
        with contextlib.suppress(gdb.error, ValueError, OverflowError):
            value = json.dumps(plain(gdb.parse_and_eval(NAME)))
            if values[-1:] != [value]:
                values.append(value)
        return False


for number in gdb.lookup_global_symbol("main").symtab.linetable().source_lines():
    Line(f"{SOURCE}:{number}", internal=True)
gdb.execute("run < input.txt")
with open(os.environ["WATCH_OUT"], "w") as file:
    file.write("\n".join(values))
