"""Read the lists of questions in a JavaScript or Python file, as plain data. Nothing is run."""

import re
from collections.abc import Iterator
from itertools import groupby

from bitcoinlumbus_print.load.banks.forms.items import FAULT, Item, Value
from bitcoinlumbus_print.load.yaml_tree import MAX_DEPTH

SCRIPT_SUFFIXES = (".js", ".mjs", ".ts", ".py")
_TOKEN = re.compile(
    r"""
      (?P<comment> //[^\n]* | \#[^\n]* | /\*.*?(?:\*/|\Z) )
    | (?P<text> "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)*' | `(?:[^`\\]|\\.)*` )
    | (?P<word> [\w$.-]+ )
    | (?P<sign> \S )
    """,
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)", re.DOTALL)
_ESCAPED = {"n": "\n", "t": "\t", "r": "", "\n": "", **{sign: sign for sign in "\\\"'`/$"}}
_CONSTANTS: dict[str, Value] = {"true": True, "false": False, "null": None, "none": None}
_NUMBER = re.compile(r"-?\d[\d.]*")
_NOT_DATA = "a value that the program works out. Write it as plain text"

# A token, or all that stands in a pair of brackets, after the opening one.
Part = re.Match[str] | list["Part"]


def parse_script(text: str) -> Value:
    """Return all lists and blocks. A block that holds anything but data is marked as faulty."""
    return [_value([part], []) for part in _nested(text) if isinstance(part, list)]


def _nested(text: str) -> list[Part]:
    open_ones: list[list[Part]] = [[]]
    for token in _TOKEN.finditer(text):
        if token[0] in ("[", "{", "(") and len(open_ones) < MAX_DEPTH:
            group: list[Part] = [token]
            open_ones[-1].append(group)
            open_ones.append(group)
        elif token[0] in ("]", "}", ")") and len(open_ones) > 1:
            open_ones.pop()
        elif token.lastgroup != "comment":
            open_ones[-1].append(token)
    return open_ones[0]


def _value(parts: list[Part], faults: list[str]) -> Value:
    """Return what stands between two commas. Of an expression, its lists or its first text."""
    first = parts[0]
    if len(parts) > 1:
        faults.append(_NOT_DATA)
        groups = [_value([part], faults) for part in parts if isinstance(part, list)]
        return _value([first], faults) if _is_text(first) else groups
    if isinstance(first, list):
        return _group(first, faults)
    if _is_text(first):
        faults += [_NOT_DATA] if first[0][0] == "`" and "${" in first[0] else []
        return _ESCAPE.sub(_unescaped, first[0][1:-1])
    if first[0].lower() not in _CONSTANTS and not _NUMBER.fullmatch(first[0]):
        faults.append(_NOT_DATA)
    return _CONSTANTS.get(first[0].lower(), first[0])


def _group(group: list[Part], outer_faults: list[str]) -> Value:
    opening, *inside = group
    if _sign(opening) != "{":
        values = [_value(parts, outer_faults) for parts in _between_commas(inside)]
        return values[0] if _sign(opening) == "(" and len(values) == 1 else values
    item: Item = {}
    faults: list[str] = []
    for number, parts in enumerate(_between_commas(inside)):
        is_pair = len(parts) > 2 and _sign(parts[1]) == ":"
        key = str(_value(parts[:1], [])) if is_pair else ""
        if not key or key in item:
            faults.append(f"a field that is given twice: {key}" if key else _NOT_DATA)
            key = f"{key} ({number})"
        item[key] = _value(parts[2:] if is_pair else parts, faults)
    outer_faults += faults
    return item | {FAULT: faults[0]} if faults else item


def _between_commas(parts: list[Part]) -> Iterator[list[Part]]:
    runs = groupby(parts, lambda part: _sign(part) == ",")
    return (list(run) for is_comma, run in runs if not is_comma)


def _sign(part: Part) -> str:
    return "" if isinstance(part, list) else part[0]


def _is_text(part: Part) -> bool:
    return not isinstance(part, list) and part.lastgroup == "text"


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1][1:], 16)) if len(escape[1]) > 1 else _ESCAPED.get(escape[1], escape[0])
