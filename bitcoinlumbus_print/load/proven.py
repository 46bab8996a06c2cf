"""Recognize the shipped drawings, rules and site templates, which the tests have proved sound.

They are known by their bytes, not by their place: an untouched copy in an edition needs no proof
either, and one that is edited in a clone does. "make proven" writes the list.
"""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from bitcoinlumbus_print.load.source import File

PROVEN_LIST = Path(__file__).with_name("proven.txt")
_DIGITS = 24
T = TypeVar("T")


class WhenNeeded(Sequence[T]):
    """What a proven file holds. It is parsed on first use, which many commands never come to."""

    def __init__(self, parse: Callable[[], Sequence[T]]) -> None:
        self._items = cache(parse)

    def __getitem__(self, index: Any) -> Any:
        return self._items()[index]

    def __iter__(self) -> Iterator[T]:
        return iter(self._items())

    def __len__(self) -> int:
        return len(self._items())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and tuple(self) == tuple(other)


def proven_line(name: str, data: bytes) -> str:
    """Return the list's line for a file such as "art/ship.svg" or "rules.md"."""
    return f"{hashlib.sha256(data).hexdigest()[:_DIGITS]} {name}"


def is_proven(name: str, data: bytes) -> bool:
    return proven_line(name, data) in _lines()


@cache
def _lines() -> frozenset[str]:
    return frozenset(File(PROVEN_LIST).read().decode().splitlines())
