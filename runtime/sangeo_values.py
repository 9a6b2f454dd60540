"""Writes a program's values as the JSON of a record."""

from __future__ import annotations

import collections
import re
from typing import Any

SEQUENCES = (list, tuple, set, frozenset, collections.deque)
SCALARS = (int, bool, float)
TOO_LARGE = 1 << 62
DEEPEST = 6
LONGEST_ROW = 16
AS_JSON = str.maketrans("()", "[]", " ")
LISTS_OF_NUMBERS = re.compile(r"\[[-\d,\[\]]*")


def encode(value: Any, has_letters: bool, depth: int = 0) -> str:
    """With `has_letters`, a short string is a row of numbers. Otherwise it is nothing."""
    if type(value) in SCALARS:
        return str(int(value)) if abs(value) < TOO_LARGE and value == int(value) else "0.5"
    if depth > DEEPEST:
        return "null"
    if isinstance(value, SEQUENCES):
        items = [str(item) if type(item) is int else encode(item, has_letters, depth + 1) for item in value]
        return f"[{','.join(items)}]"
    if type(value) is str and has_letters and 0 < len(value) <= LONGEST_ROW:
        # The card reads a row of letters as C keeps it, and a row of digits as their numbers.
        letters = [int(letter) if letter.isdecimal() else ord(letter) for letter in value]
        return encode(letters if len(letters) > 1 else letters[0], has_letters, depth)
    if isinstance(value, dict):
        if not (value and all(type(key) is str and key.isidentifier() for key in value)):
            return f'{{"":{encode(list(value.items()), has_letters, depth - 1)}}}'
        fields = value
    elif type(value).__module__ == "__main__":
        fields = getattr(value, "__dict__", None) or {name: getattr(value, name, None) for name in slots(value)}
    else:
        return encode(value.tolist(), has_letters, depth) if type(value).__module__ in ("numpy", "array") else "null"
    return "{" + ",".join(f'"{name}":{encode(field, has_letters, depth + 1)}' for name, field in fields.items()) + "}"


def encode_built_in(value: Any, has_letters: bool) -> str:
    """For a value with none of the program's own classes in it. `repr` writes lists of numbers far faster than we."""
    if isinstance(value, (*SEQUENCES, dict)):
        text = repr(list(value.items() if isinstance(value, dict) else value))
        text = text.replace("True", "1").replace("False", "0").translate(AS_JSON).replace(",]", "]")
        if LISTS_OF_NUMBERS.fullmatch(text):
            return f'{{"":{text}}}' if isinstance(value, dict) else text
    return encode(value, has_letters)


def slots(value: Any) -> tuple[str, ...]:
    return tuple(getattr(value, "__slots__", ()))
