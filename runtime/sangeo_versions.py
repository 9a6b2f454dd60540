"""Compiles the versions of a program for `sangeo_probes`. A host gets thousands, which differ in a line or two."""

from __future__ import annotations

import ast
import collections
import functools
import os
import re
import sys
import types
from typing import Any

PATH = os.path.join(os.path.dirname(os.path.dirname(__file__)), "sangeo_main.py")
QUERIES = ("len", "range", "min", "max", "abs", "sum", "int", "list", "set", "tuple", "enumerate", "zip")
MOST_KNOWN_CODE = 500
# A pattern that opens with a line break is found far sooner than one with `^`.
WHILE = re.compile(r"(\n[ \t]*while)\b(?!.*:=)")
FOR = re.compile(r"(\n[ \t]*for\b[\w \t,()]+\bin )(\w+)(?= *:)")
BEFORE_OUTERMOST = re.compile(r"\n(?=[a-zA-Z_@])(?!(?:else|elif|except|finally)\b)")
# What the compiled code takes from outside, besides `sangeo_burn` and `sangeo_growing`.
COLLECTORS = {"__sangeo_ListComp__": list, "__sangeo_SetComp__": set, "__sangeo_DictComp__": dict}


def fuelled(code: str) -> str:
    """With a call in each loop that may never end."""
    dense = code.replace(" ", "")

    def guarded(loop: re.Match[str]) -> str:
        name = loop[2]
        is_grown = f"{name}.append" in dense or f"{name}.extend" in dense or f"{name}+=" in dense
        return f"{loop[1]}sangeo_growing({name})" if is_grown else loop[0]

    return FOR.sub(guarded, WHILE.sub(r"\1 sangeo_burn() and ", f"\n{code}"))[1:]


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


def compiled(code: str | ast.Module) -> types.CodeType:
    return compile(code, PATH, "exec", dont_inherit=True)


@functools.lru_cache(1)
def for_tracing(source: str) -> types.CodeType:
    code = fuelled(source)
    return compiled(
        ast.fix_missing_locations(OwnFrames().visit(ast.parse(code))) if sys.version_info >= (3, 12) else code
    )


@functools.lru_cache(MOST_KNOWN_CODE)
def piece_of(text: str) -> types.CodeType | None:
    try:
        return compiled(text)
    except SyntaxError:
        return None


@functools.lru_cache(MOST_KNOWN_CODE)
def in_pieces(source: str) -> list[types.CodeType]:
    """Compiling takes longer than a run. So the outermost statements are compiled one by one, and lose their line
    numbers. A cut within a string or a bracket leaves a piece that does not compile, and which joins the next."""
    code, pieces, pending = fuelled(source), [], ""
    for text in [code] if "__future__" in code else BEFORE_OUTERMOST.split(code):
        pending += f"{text}\n"
        piece = piece_of(pending)
        if piece:
            pieces.append(piece)
            pending = ""
    return [compiled(code)] if pending else pieces


@functools.lru_cache(1)
def quiet_lines(source: str) -> dict[int, set[str]]:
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
