"""Read the list of questions in a JavaScript or Python file, as plain data. Nothing is run."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from bitcoinlumbus_print.load.banks.forms.items import Value

SCRIPT_SUFFIXES = (".js", ".mjs", ".ts", ".py")
_TOKEN = re.compile(
    r"""
      (?P<comment> //[^\n]* | \#[^\n]* | /\*.*?(?:\*/|\Z) )
    | (?P<text> "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)*' | `(?:[^`\\$]|\\.|\$(?!\{))*` )
    | (?P<word> [\w$.+-]+ )
    | (?P<sign> \S )
    """,
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)", re.DOTALL)
_ESCAPED = {"n": "\n", "t": "\t", "r": "", "\n": "", **{sign: sign for sign in "\\\"'`/$"}}
_CONSTANTS = {"true": "true", "false": "false", "null": "null", "none": "null"}


def parse_script(text: str) -> Value:
    """Return each outermost list or block that holds nothing but data."""
    values: list[Value] = []
    for tokens in _bracketed(text):
        written = [_as_json(token, after) for token, after in pairwise([*tokens, tokens[0]])]
        with suppress(ValueError, RecursionError):
            values.append(json.loads("".join(written), parse_float=str, parse_int=str))
    return values


def _bracketed(text: str) -> Iterator[list[re.Match[str]]]:
    """Yield the tokens from each outermost opening bracket to its closing one."""
    tokens, depth = [], 0
    for token in _TOKEN.finditer(text):
        depth += token[0] in ("[", "{")
        if depth and token.lastgroup != "comment":
            tokens.append(token)
        if depth and token[0] in ("]", "}"):
            depth -= 1
            if not depth:
                yield tokens
                tokens = []


def _as_json(token: re.Match[str], following: re.Match[str]) -> str:
    if token.lastgroup == "text":
        return json.dumps(_ESCAPE.sub(_unescaped, token[0][1:-1]))
    if token.lastgroup == "word":
        return (
            json.dumps(token[0])
            if following[0] == ":"
            else _CONSTANTS.get(token[0].lower(), f" {token[0]}")
        )
    return "" if token[0] == "," and following[0] in ("]", "}") else token[0]


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1][1:], 16)) if len(escape[1]) > 1 else _ESCAPED.get(escape[1], escape[0])
