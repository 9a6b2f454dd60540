"""Runs the code in the orders, and records what it does. docs/architecture.md has the formats."""

from __future__ import annotations

import ast
import atexit
import builtins
import collections
import functools
import os
import re
import sys
import threading
import time
import types
from typing import Any, Callable, Iterable

PATH = os.path.join(os.path.dirname(os.path.dirname(__file__)), "sangeo_main.py")
SEQUENCES = (list, tuple, set, frozenset, collections.deque)
SCALARS = (int, bool, float)
CODE = (types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType, type)
DEEPEST = 6
LONGEST_ROW = 16
QUERIES = ("len", "range", "min", "max", "abs", "sum", "int", "list", "set", "tuple", "enumerate", "zip")
# A turn of a loop that may never end stands for this many statements, where statements are not counted one by one.
LOOP_FUEL = 20
MOST_FRAMES = 3000
MOST_KNOWN_CODE = 500
PROFILED_SECONDS = 2
# Flags of a code object.
IS_FUNCTION, IS_GENERATOR = 0x1, 0x20

with open(os.environ["SANGEO_ORDERS"], encoding="utf-8") as orders:
    _variant, allowance, _reach, _room, watched, stops = orders.readline().split()
    source = orders.read()
fuel, began = int(allowance), time.process_time()
is_traced = watched not in "-~$" and stops == "-"
has_variables = watched != "@"
records: list[str] = []
wanted: dict[str, list[str]] = collections.defaultdict(list)
for _scope, _, _name in (name.partition(".") for name in watched.split(",")):
    wanted[_scope].append(_name)
program = types.ModuleType("__main__")
# The variables of each call in progress, the outermost first.
scopes: list[tuple[str, dict[str, Any]]] = [("", vars(program))]
quiet: dict[int, set[str]] = {}
seen: dict[tuple[str, str], Any] = {}
# The variables that were last seen as numbers. Another call of their function has others, or none yet.
numbers: dict[str, set[str]] = collections.defaultdict(set)
has_classes = any(word in source for word in ("class ", "numpy", "SimpleNamespace"))
has_nonlocals = "nonlocal" in source
# A host runs this file anew for each input, and mostly with the same code. An imported module outlives the run.
known_code: dict[tuple[str, str], list[types.CodeType]] = vars(ast).setdefault("sangeo_compiled", {})


class OutOfFuel(BaseException):
    pass


def burn(amount: int = 0 if is_traced else LOOP_FUEL) -> bool:
    global fuel
    fuel -= amount
    if fuel < 0:
        raise OutOfFuel
    return True


def growing(items: Any) -> Any:
    """A `for` loop that adds to its own list may never end. Only what it adds burns fuel."""

    def each(given: int) -> Iterable[Any]:
        for nth, item in enumerate(items):
            if nth >= given:
                burn()
            yield item

    return each(len(items)) if isinstance(items, list) and not is_traced else items


def fuelled(code: str) -> str:
    grown = set(re.findall(r"\b(\w+)(?:\.append|\.extend| *\+=)", code))
    code = re.sub(r"(?m)^([ \t]*while)\b(?!.*:=)", r"\1 sangeo_burn() and ", code)
    return re.sub(
        r"(?m)^([ \t]*for\b[\w \t,()]+\bin )(\w+)(?= *:)",
        lambda loop: f"{loop[1]}sangeo_growing({loop[2]})" if loop[2] in grown else loop[0],
        code,
    )


def encode(value: Any, depth: int = 0) -> str:
    if type(value) in SCALARS:
        return str(int(value)) if abs(value) < 1 << 62 and value == int(value) else "0.5"
    if depth > DEEPEST:
        return "null"
    if isinstance(value, SEQUENCES):
        items = [str(item) if type(item) is int else encode(item, depth + 1) for item in value]
        return f"[{','.join(items)}]"
    if type(value) is str and stops != "-" and 0 < len(value) <= LONGEST_ROW:
        # The card reads a row of letters as C keeps it, and a row of digits as their numbers.
        letters = [int(letter) if letter.isdecimal() else ord(letter) for letter in value]
        return encode(letters if len(letters) > 1 else letters[0], depth)
    if isinstance(value, dict):
        if not (value and all(type(key) is str and key.isidentifier() for key in value)):
            return f'{{"":{encode(list(value.items()), depth - 1)}}}'
        fields = value
    elif type(value).__module__ == "__main__":
        fields = getattr(value, "__dict__", None) or {name: getattr(value, name, None) for name in slots(value)}
    else:
        return encode(value.tolist(), depth) if type(value).__module__ in ("numpy", "array") else "null"
    return "{" + ",".join(f'"{name}":{encode(field, depth + 1)}' for name, field in fields.items()) + "}"


def slots(value: Any) -> tuple[str, ...]:
    return tuple(getattr(value, "__slots__", ()))


def quiet_lines() -> dict[int, set[str]]:
    """The lines that can only bind names, with those names. After one of them no board need be looked at."""
    nodes = list(ast.walk(ast.parse(source)))
    harmless = {*QUERIES, *(node.name for node in nodes if isinstance(node, ast.FunctionDef) and node.name[0] != "_")}
    bound: dict[int, set[str]] = collections.defaultdict(set)
    noisy: set[int] = set()
    for statement in (node for node in nodes if isinstance(node, ast.stmt)):
        head = [part for part in ast.iter_child_nodes(statement) if not isinstance(part, ast.stmt)]
        for part in (part for outer in head for part in ast.walk(outer) if isinstance(part, ast.expr)):
            is_changed = not isinstance(getattr(part, "ctx", ast.Load()), ast.Load)
            if isinstance(part, ast.Name):
                bound[part.lineno].update([part.id] * is_changed)
            elif is_changed or isinstance(part, ast.Call) and getattr(part.func, "id", "") not in harmless:
                noisy.add(part.lineno)
            if part.lineno != statement.lineno:
                noisy.update((statement.lineno, part.lineno))
    return {line: names for line, names in bound.items() if line not in noisy}


def note(scope: str, name: str, value: Any) -> None:
    kind = type(value)
    if kind in SCALARS:
        likeness = value
    elif kind in CODE or name[:2] == "__" or (value is None and name not in numbers[scope]):
        return
    else:
        # Comparing is far cheaper than encoding, but an object's `repr` hides its fields.
        likeness = encode(value) if has_classes else repr(value)
    if seen.get((scope, name)) != likeness:
        seen[scope, name] = likeness
        (numbers[scope].add if kind in SCALARS else numbers[scope].discard)(name)
        records.append(f"={scope}.{name} {encode(value)}")


def look(names: set[str] | None) -> None:
    """Records each of these variables that has changed, or else any. Of a recursion, only the innermost call counts."""
    for scope, variables in dict(scopes).items():
        for name in list(names if names is not None else variables if watched == "*" else wanted[scope]):
            if watched == "*" or name in wanted[scope]:
                note(scope, name, variables.get(name))


def refresh_callers(frame: types.FrameType | None) -> None:
    """A call's variables are a copy until they are asked for again, and a closure may have changed them."""
    while frame:
        if frame.f_code.co_filename == PATH and frame.f_code.co_cellvars and frame.f_code.co_flags & IS_FUNCTION:
            _ = frame.f_locals
        frame = frame.f_back


def stop(line: int) -> None:
    """A copy with stops is not traced: it calls this where its variables are wanted."""
    frame: types.FrameType | None = sys._getframe(1)
    del scopes[1:]
    while frame:
        if frame.f_code.co_filename == PATH and frame.f_code.co_flags & IS_FUNCTION:
            scopes.insert(1, (frame.f_code.co_name, frame.f_locals))
        frame = frame.f_back
    look(None)
    records.append(f"@{line}")


def on_call(frame: types.FrameType, event: str, argument: Any) -> Callable[..., Any] | None:
    name = frame.f_code.co_name
    is_function, is_generator = frame.f_code.co_flags & IS_FUNCTION, frame.f_code.co_flags & IS_GENERATOR
    if frame.f_code.co_filename != PATH or is_generator or (name[0] in "<_" and name[:2] != "<m" and name[-1] in ">_"):
        return None
    scopes.append(("" if name == "<module>" else name, frame.f_locals))
    records.append(">")
    # What the line before may have changed. At first, that is the parameters.
    changed: set[str] | None = set(frame.f_locals) | numbers[name]

    def on_line(frame: types.FrameType, event: str, argument: Any) -> Callable[..., Any]:
        nonlocal changed
        # A module or a class keeps one live namespace, and early CPython 3.12 corrupts it if it is asked for again.
        if has_variables:
            if is_function:
                scopes[-1] = (name, frame.f_locals)
                refresh_callers(frame.f_back if has_nonlocals and frame.f_code.co_freevars else None)
            look(changed)
        if event == "line":
            burn(1)
            changed = quiet.get(frame.f_lineno)
            records.append(f"@{frame.f_lineno}")
        elif event == "return":
            scopes.pop()
            records.append("<")
            outer = dict(scopes).get(name, {})
            for local in [*outer, *numbers[name]] if outer and watched == "*" else []:
                if local in numbers[name] or type(outer.get(local)) in SCALARS:
                    note(name, local, outer.get(local))
        return on_line

    return on_line


def record_bad_index(error: IndexError) -> None:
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
                records.append(f"!{index} {len(sequence)}")


def lines_of(node: ast.expr) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def operands(subscript: Any) -> tuple[ast.expr, ast.expr]:
    is_wrapped = sys.version_info < (3, 9)
    return subscript.value, subscript.slice.value if is_wrapped else subscript.slice


class OwnFrames(ast.NodeTransformer):
    """From CPython 3.12 a comprehension runs in its owner's frame, where each turn would pass for a statement and its
    variables for the owner's. Over a generator it has a frame of its own, as it had before."""

    def visit(self, node: Any) -> Any:
        self.generic_visit(node)
        if not isinstance(node, (ast.ListComp, ast.SetComp, ast.DictComp)):
            return node
        item = ast.Tuple([node.key, node.value], ast.Load()) if isinstance(node, ast.DictComp) else node.elt
        collector = ast.Name(f"__sangeo_{type(node).__name__}__", ast.Load())
        return ast.copy_location(ast.Call(collector, [ast.GeneratorExp(item, node.generators)], []), node)


def compiled(code: str) -> types.CodeType:
    if is_traced and sys.version_info >= (3, 12):
        return compile(ast.fix_missing_locations(OwnFrames().visit(ast.parse(code))), PATH, "exec", dont_inherit=True)
    return compile(code, PATH, "exec", dont_inherit=True)


def remembered(way: str, code: str, make: Callable[[], list[types.CodeType]]) -> list[types.CodeType]:
    if (way, code) not in known_code:
        if len(known_code) >= MOST_KNOWN_CODE:
            known_code.clear()
        known_code[way, code] = make()
    return known_code[way, code]


def in_pieces(code: str) -> list[types.CodeType]:
    """Versions differ in a line or two, and compiling takes longer than a run. So the outermost statements are compiled
    one by one, and lose their line numbers. A cut within a string or a bracket leaves a piece that does not compile."""

    def attempt(piece: str) -> list[types.CodeType]:
        try:
            return [compiled(piece)]
        except SyntaxError:
            return []

    pieces: list[types.CodeType] = []
    pending = ""
    for text in re.split(r"(?m)^(?=[a-zA-Z_@])(?!(?:else|elif|except|finally)\b)", code):
        piece = remembered("piece", pending + text, functools.partial(attempt, pending + text))
        pieces.extend(piece)
        pending = "" if piece else pending + text
    return [compiled(code)] if pending else pieces


def sample(frames: Iterable[types.FrameType]) -> None:
    """Tracing would slow a long run past all patience, so the current line is noted now and then."""
    records.extend(f"~{frame.f_lineno} 1" for frame in frames if frame.f_code.co_filename == PATH)
    if time.process_time() > began + PROFILED_SECONDS:
        finish()
        os._exit(1)


def keep_sampling() -> None:
    while True:
        time.sleep(0.002)
        sample(sys._current_frames().values())


def start_sampling() -> None:
    if sys.platform == "emscripten":
        # A browser has no threads, but its clock sends this signal.
        import signal

        signal.signal(signal.SIGPROF, lambda _, frame: sample([frame] if frame else []))
    else:
        sys.setswitchinterval(0.001)
        threading.Thread(target=keep_sampling, daemon=True).start()


def finish() -> None:
    sys.settrace(None)
    threading.settrace(None)  # type: ignore[arg-type, unused-ignore]
    if stops != "-":
        del scopes[1:]
        look(None)
    if watched != "-":
        with open(os.environ["SANGEO_RECORDS"], "w", encoding="utf-8") as file:
            file.write("\n".join([*records, f"${fuel}"]))


def run() -> None:
    if watched == "~":
        pieces = [compiled(source)]
    elif is_traced or "__future__" in source:
        pieces = remembered(f"whole {is_traced}", source, lambda: [compiled(fuelled(source))])
    else:
        pieces = remembered("pieces", source, lambda: in_pieces(fuelled(source)))
    vars(program).update(__file__=PATH, __builtins__=builtins)
    vars(program).update(sangeo_burn=burn, sangeo_growing=growing, sangeo_stop=stop)
    vars(program).update(__sangeo_ListComp__=list, __sangeo_SetComp__=set, __sangeo_DictComp__=dict)
    sys.modules["__main__"] = program
    atexit.register(finish)
    if watched == "~":
        start_sampling()
    else:
        # An endless recursion must end as soon as an endless loop.
        set_limit = sys.setrecursionlimit
        vars(sys)["setrecursionlimit"] = lambda limit: set_limit(min(limit, MOST_FRAMES))
    if is_traced:
        quiet.update(quiet_lines() if has_variables else {})
        threading.settrace(on_call)
        sys.settrace(on_call)
    try:
        for piece in pieces:
            exec(piece, vars(program))
    except OutOfFuel:
        sys.exit(1)
    except IndexError as error:
        if watched == "*" and is_traced:
            record_bad_index(error)
        raise


run()
