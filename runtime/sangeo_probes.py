"""Runs the code in the orders, and records what it does. docs/architecture.md has the formats."""

from __future__ import annotations

import ast
import atexit
import builtins
import collections
import marshal
import os
import sys
import threading
import time
import types
from typing import Any, Callable, Iterable

from sangeo_values import SCALARS, SEQUENCES, TOO_LARGE, encode, encode_built_in
from sangeo_versions import COLLECTORS, PATH, compiled, for_tracing, in_pieces, quiet_lines

ORDERS, RECORDS = os.environ["SANGEO_ORDERS"], os.environ["SANGEO_RECORDS"]
CODE = {types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType, type}
# A turn of a loop that may never end stands for this many statements, where statements are not counted one by one.
LOOP_FUEL = 20
MOST_FRAMES = 3000
PROFILED_SECONDS = 2
# Later versions write equal values otherwise, by how many references they have.
MARSHAL_BY_VALUE = 2
# Flags of a code object.
IS_FUNCTION, IS_GENERATOR = 0x1, 0x20


class OutOfFuel(BaseException):
    pass


class Run:
    """A host keeps this module, and makes one of these for each input."""

    def __init__(self) -> None:
        with open(ORDERS, "rb", buffering=0) as orders:
            words, _, source = orders.read().decode().partition("\n")
        _variant, fuel, _reach, _room, watched, stops = words.split()
        self.source: str = source
        self.watched: str = watched
        self.fuel, self.has_stops = int(fuel), stops != "-"
        self.is_traced = self.watched not in "-~$" and not self.has_stops
        self.loop_fuel = 0 if self.is_traced else LOOP_FUEL
        self.wanted: dict[str, list[str]] = collections.defaultdict(list)
        for scope, _, name in (name.partition(".") for name in self.watched.split(",")):
            self.wanted[scope].append(name)
        self.wants_locals = any(self.wanted)
        self.program = types.ModuleType("__main__")
        # The variables of each call in progress, the outermost first.
        self.scopes: list[tuple[str, dict[str, Any]]] = [("", vars(self.program))]
        self.records: list[str] = []
        # For each scope, what each variable was last like.
        self.seen: dict[str, dict[str, Any]] = collections.defaultdict(dict)
        # The variables that were last seen as numbers. Another call of their function has others, or none yet.
        self.numbers: dict[str, set[str]] = collections.defaultdict(set)
        self.has_classes = any(word in self.source for word in ("class ", "numpy", "SimpleNamespace"))
        self.has_nonlocals = "nonlocal" in self.source
        self.quiet = quiet_lines(self.source) if self.is_traced and self.watched != "@" else {}

    def carry_out(self) -> None:
        if self.watched == "~":
            pieces = [compiled(self.source)]
        else:
            pieces = [for_tracing(self.source)] if self.is_traced else in_pieces(self.source)
        names = vars(self.program)
        names.update(COLLECTORS, __file__=PATH, __builtins__=builtins)
        names.update(sangeo_burn=self.burn, sangeo_growing=self.growing, sangeo_stop=self.stop)
        sys.modules["__main__"] = self.program
        atexit.register(self.finish)
        if self.watched == "~":
            self.start_sampling()
        else:
            # An endless recursion must end as soon as an endless loop.
            set_limit = sys.setrecursionlimit
            vars(sys)["setrecursionlimit"] = lambda limit: set_limit(min(limit, MOST_FRAMES))
        if self.is_traced:
            threading.settrace(self.on_call)
            sys.settrace(self.on_call)
        try:
            for piece in pieces:
                exec(piece, names)
        except OutOfFuel:
            sys.exit(1)
        except IndexError as error:
            if self.watched == "*" and self.is_traced:
                self.records.extend(bad_indices(self.source, error))
            raise

    def finish(self) -> None:
        sys.settrace(None)
        threading.settrace(None)  # type: ignore[arg-type, unused-ignore]
        if self.has_stops:
            del self.scopes[1:]
            self.look(None)
        if self.watched != "-":
            with open(RECORDS, "ab") as file:
                file.write("\n".join([*self.records, f"${self.fuel}"]).encode())

    def burn(self) -> bool:
        self.fuel -= self.loop_fuel
        if self.fuel < 0:
            raise OutOfFuel
        return True

    def growing(self, items: Any) -> Any:
        """A `for` loop that adds to its own list may never end. Only what it adds burns fuel."""

        def each(given: int) -> Iterable[Any]:
            for nth, item in enumerate(items):
                if nth >= given:
                    self.burn()
                yield item

        return each(len(items)) if isinstance(items, list) and not self.is_traced else items

    def note(self, scope: str, name: str, value: Any) -> None:
        kind = type(value)
        show = encode_built_in
        if kind in SCALARS:
            likeness = value
        elif kind in CODE or name[:2] == "__":
            self.seen[scope].setdefault(name, value)
            return
        elif value is None and name not in self.numbers[scope]:
            return
        else:
            # Comparing is far cheaper than encoding. Only built-in types are marshalled, and a `repr` may hide fields.
            try:
                likeness = marshal.dumps(value, MARSHAL_BY_VALUE)
            except ValueError:
                likeness, show = (encode(value, self.has_stops), encode) if self.has_classes else (repr(value), show)
        seen = self.seen[scope]
        if seen.get(name) != likeness:
            seen[name] = likeness
            (self.numbers[scope].add if kind in SCALARS else self.numbers[scope].discard)(name)
            self.records.append(f"={scope}.{name} {show(value, self.has_stops)}")

    def look(self, names: set[str] | None) -> None:
        """Records what has changed. Only `names` can have, if given. Of a recursion, the innermost call counts."""
        for scope, variables in dict(self.scopes).items():
            seen = self.seen[scope]
            for name in list(variables if names is None else names) if self.watched == "*" else self.wanted[scope]:
                value = variables.get(name)
                if value is seen.get(name):
                    continue
                if type(value) is not int or abs(value) >= TOO_LARGE:
                    self.note(scope, name, value)
                elif seen.get(name) != value:
                    # Most changes are a counter's, which needs none of `note`'s care.
                    seen[name] = value
                    self.numbers[scope].add(name)
                    self.records.append(f"={scope}.{name} {value}")

    def stop(self, line: int) -> None:
        """A copy with stops is not traced: it calls this where its variables are wanted."""
        frame = sys._getframe(1) if self.wants_locals else None
        del self.scopes[1:]
        while frame and frame.f_code is not CARRY_OUT:
            code = frame.f_code
            if code.co_flags & IS_FUNCTION and code.co_filename == PATH:
                self.scopes.insert(1, (code.co_name, frame.f_locals))
            frame = frame.f_back
        self.look(None)
        self.records.append(f"@{line}")

    def on_call(self, frame: types.FrameType, event: str, argument: Any) -> Callable[..., Any] | None:
        name, flags = frame.f_code.co_name, frame.f_code.co_flags
        is_hidden = name[0] in "<_" and name[:2] != "<m" and name[-1] in ">_"
        if frame.f_code.co_filename != PATH or flags & IS_GENERATOR or is_hidden:
            return None
        scopes, records, numbers = self.scopes, self.records, self.numbers
        scopes.append(("" if name == "<module>" else name, frame.f_locals))
        records.append(">")
        # What the line before may have changed. At first, that is the parameters.
        changed: set[str] | None = set(frame.f_locals) | numbers[name]

        def on_line(frame: types.FrameType, event: str, argument: Any) -> Callable[..., Any]:
            nonlocal changed
            if self.watched != "@" and (changed is None or changed or self.has_nonlocals):
                # A module or a class keeps one live namespace, which early CPython 3.12 corrupts if it is asked again.
                if flags & IS_FUNCTION:
                    scopes[-1] = (name, frame.f_locals)
                    refresh_callers(frame.f_back if self.has_nonlocals and frame.f_code.co_freevars else None)
                self.look(changed)
            if event == "line":
                self.fuel -= 1
                self.burn()
                changed = self.quiet.get(frame.f_lineno)
                records.append(f"@{frame.f_lineno}")
            elif event == "return":
                scopes.pop()
                records.append("<")
                outer = dict(scopes).get(name, {})
                for local in [*outer, *numbers[name]] if outer and self.watched == "*" else []:
                    if local in numbers[name] or type(outer.get(local)) in SCALARS:
                        self.note(name, local, outer.get(local))
            return on_line

        return on_line

    def start_sampling(self) -> None:
        """Tracing would slow a long run past all patience, so the current line is noted now and then."""
        end = time.process_time() + PROFILED_SECONDS

        def sample(frames: Iterable[types.FrameType]) -> None:
            self.records.extend(f"~{frame.f_lineno} 1" for frame in frames if frame.f_code.co_filename == PATH)
            if time.process_time() > end:
                self.finish()
                os._exit(1)

        def keep_sampling() -> None:
            while True:
                time.sleep(0.002)
                sample(sys._current_frames().values())

        if sys.platform == "emscripten":
            # A browser has no threads, but its clock sends this signal.
            import signal

            signal.signal(signal.SIGPROF, lambda _, frame: sample([frame] if frame else []))
        else:
            sys.setswitchinterval(0.001)
            threading.Thread(target=keep_sampling, daemon=True).start()


# Only the host's frames lie beyond its own.
CARRY_OUT = Run.carry_out.__code__


def refresh_callers(frame: types.FrameType | None) -> None:
    """A call's variables are a copy until they are asked for again, and a closure may have changed them."""
    while frame:
        if frame.f_code.co_filename == PATH and frame.f_code.co_cellvars and frame.f_code.co_flags & IS_FUNCTION:
            _ = frame.f_locals
        frame = frame.f_back


def bad_indices(source: str, error: IndexError) -> Iterable[str]:
    """Python's message has neither the index nor the size, so the line's subscripts are tried again."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    for node in ast.walk(ast.parse(source)):
        is_there = last and isinstance(node, ast.Subscript) and last.tb_lineno in lines_of(node)
        if last and is_there and not any(isinstance(part, (ast.Call, ast.Slice)) for part in ast.walk(node)):
            names = {**last.tb_frame.f_globals, **last.tb_frame.f_locals}
            try:
                sequence, index = (eval(compile(ast.Expression(part), "", "eval"), names) for part in operands(node))
            except Exception:
                continue
            if isinstance(sequence, SEQUENCES) and type(index) is int and not -len(sequence) <= index < len(sequence):
                yield f"!{index} {len(sequence)}"


def lines_of(node: ast.expr) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def operands(subscript: Any) -> tuple[ast.expr, ast.expr]:
    is_wrapped = sys.version_info < (3, 9)
    return subscript.value, subscript.slice.value if is_wrapped else subscript.slice
