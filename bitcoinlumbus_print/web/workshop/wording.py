"""Turn the program's findings and messages into keys of the page's words.

The command line's messages speak of files and options, and only in English. The page has its own
words for each, in three languages, and gets from here the key and the values to fill in.
"""

import re
from functools import cache
from pathlib import Path

from msgspec import Struct

from bitcoinlumbus_print.load.banks.question import Place
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.model.findings import Finding

_MESSAGES = File(Path(__file__).with_name("messages.txt"))
_PLACEHOLDER = re.compile(r"\\\{(\w+)\\\}")
_QUOTED = re.compile(r'"([^"]+)"')
_ON_A_WORKSHEET = re.compile(r'sheet "(.*)" row')
_UNITS = ("row", "line", "question")

# What a call returns to the page, as JSON.
Reply = dict[str, object]


class Said(Struct, frozen=True):
    """The key of some words, and their values. The page shows `text` if it lacks that key."""

    say: str
    values: dict[str, str | int] = {}
    text: str = ""


class RefusedError(Exception):
    """A choice that the workshop cannot take. `about` names it, so that the page can undo it."""

    def __init__(self, about: str, said: Said) -> None:
        super().__init__(said.say)
        self.about, self.said = about, said


def said_of(message: str) -> Said:
    """Return the words for a message of the importer or of a file's reader."""
    for key, start in _known_starts():
        if match := start.match(message):
            return Said(key, dict(match.groupdict()), message)
    return Said("", text=message)


@cache
def _known_starts() -> list[tuple[str, re.Pattern[str]]]:
    lines = _MESSAGES.read().decode().splitlines()
    entries = (line.split(maxsplit=1) for line in lines if line and not line.startswith("#"))
    return [(key, _as_pattern(start)) for key, start in entries]


def _as_pattern(start: str) -> re.Pattern[str]:
    pattern = _PLACEHOLDER.sub(r"(?P<\1>.*?)", re.escape(start))
    return re.compile(pattern + (r"\.?\Z" if start.endswith("}") else ""), re.DOTALL)


def said_of_finding(finding: Finding, *, on_a_card: bool) -> Said:
    """Return the words for a finding's code. They may use the first thing that it quotes."""
    quote = _QUOTED.search(finding.message)
    key = f"{'card' if on_a_card else 'edition'}.{finding.code}"
    text = f"{finding.where}: {finding.message}" if finding.where.file else finding.message
    return Said(key, {"quote": quote[1] if quote else ""}, text)


def said_of_place(place: Place) -> Said:
    if worksheet := _ON_A_WORKSHEET.fullmatch(place.unit):
        return Said("place.worksheet_row", {"worksheet": worksheet[1], "number": place.number})
    unit = place.unit if place.unit in _UNITS else "question"
    return Said(f"place.{unit}", {"number": place.number})
