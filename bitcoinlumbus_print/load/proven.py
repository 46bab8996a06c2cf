"""Recognize the shipped drawings and site templates, which the tests have proved sound.

They are known by their bytes, not by their place: an untouched copy in an edition needs no proof
either, and one that is edited in a clone does. "make proven" writes the list.
"""

import hashlib
from functools import cache
from pathlib import Path

from bitcoinlumbus_print.load.source import File

PROVEN_LIST = Path(__file__).with_name("proven.txt")
_DIGITS = 24


def proven_line(name: str, data: bytes) -> str:
    """Return the list's line for a file of the layouts, such as "art/ship.svg"."""
    return f"{hashlib.sha256(data).hexdigest()[:_DIGITS]} {name}"


def is_proven(name: str, data: bytes) -> bool:
    return proven_line(name, data) in _lines()


@cache
def _lines() -> frozenset[str]:
    return frozenset(File(PROVEN_LIST).read().decode().splitlines())
