"""A gettext file in, its entries out, each with the line of its translation."""

import re
from typing import TYPE_CHECKING, NamedTuple

from bitcoinlumbus_print.load.source import (
    File,
)
from bitcoinlumbus_print.load.text import read_text
from bitcoinlumbus_print.model.findings import CannotRunError, ContentError, Findings, Where, quoted
from bitcoinlumbus_print.model.language import primary
from bitcoinlumbus_print.model.text import Text
from bitcoinlumbus_print.model.translation import Passage

if TYPE_CHECKING:
    import polib

_WAIVER = re.compile(r"(?im)^\s*waive\s*:?\s*([\w-]+):?(.*)$")
_STRING = re.compile(r'(?:msg\w+(?:\[\d+\])?\s+)?"(?:[^"\\]|\\.)*"')


class PoEntry(NamedTuple):
    """`waive` comes from the translator's comments."""

    original: str
    text: Text
    fuzzy: bool
    waive: dict[Text, Text]


def same_text(one: str, other: str) -> bool:
    """Lines that were only wrapped anew need no new translation."""
    return one == other or one.split() == other.split()


def translations_in(content: File) -> dict[str, File]:
    """Return each translation's file by its language code."""
    files = {file.stem: file for file in (content / "translations").files(".po")}
    return dict(sorted(files.items()))


def find_translation(content: File, language: str) -> File | None:
    wanted = language.lower().replace("_", "-")
    files = translations_in(content)
    return next((files[code] for code in files if code.lower().replace("_", "-") == wanted), None)


def translation_file(content: File, language: str, own: str) -> File:
    if file := find_translation(content, language):
        return file
    raise CannotRunError(
        f"There is no translation {quoted(language)} in {content / 'translations'}. "
        f'This edition has {", ".join([own, *translations_in(content)])}. "translate CODE" '
        "starts another, and fills it in if the language is a shipped one."
    )


def parse_po(file: File, findings: Findings) -> tuple["polib.POFile", list[str]]:
    """The file, and its lines."""
    import polib

    lines = read_text(file, findings=findings).split("\n")
    advice = 'Each text stands in straight double quotes, and a quote inside it is written \\".'
    # The library would drop the last letter of a text whose closing quote is missing.
    for number, line in enumerate(map(str.strip, lines), 1):
        if line and not line.startswith("#") and not _STRING.fullmatch(line):
            raise ContentError(
                "syntax", f"This is not valid PO. {advice}", Where(str(file), number)
            )
    try:
        return polib.pofile("\n".join([*lines, ""]), wrapwidth=100), lines
    except OSError as error:
        line_number = re.search(r"line (\d+)", str(error))
        where = Where(str(file), int(line_number[1]) if line_number else None)
        message = "This is not valid PO. An entry is msgctxt, msgid and msgstr, in this order."
        raise ContentError("syntax", message, where) from error


class Catalog:
    """The entries of one language."""

    def __init__(self, file: File, findings: Findings) -> None:
        entries, lines = parse_po(file, findings)
        stated = entries.metadata.get("Language", "").strip()
        if stated and primary(stated.replace("_", "-")) != primary(file.stem.replace("_", "-")):
            message = (
                f'The header says "Language: {stated}", but the file is named for {file.stem}. '
                f'"translate {file.stem}" starts a language; a copy of another would print in that.'
            )
            findings.add("wrong-language", message, Where(str(file), 1))
        self._entries: dict[str, PoEntry] = {}
        self._rules: dict[tuple[str, ...], PoEntry] = {}
        for entry in entries:
            if entry.obsolete or not entry.msgctxt:
                continue
            line = max(entry.linenum or 0, 1)
            while line < len(lines) and not lines[line - 1].lstrip().startswith("msgstr"):
                line += 1
            kind, _, key = entry.msgctxt.partition(" ")
            where = Where(str(file), line, key.partition(" ")[0] if kind == "card" else None)
            if entry.msgctxt in self._entries:
                first = self._entries[entry.msgctxt].text.where.line
                message = (
                    f"{quoted(entry.msgctxt)} is already translated on line {first}. Remove one."
                )
                findings.add("duplicate-key", message, where)
            waive = {
                Text(code.lower(), where): Text(reason.strip(), where)
                for code, reason in _WAIVER.findall(entry.tcomment or "")
            }
            found = PoEntry(entry.msgid, Text(entry.msgstr.strip(), where), entry.fuzzy, waive)
            self._entries[entry.msgctxt] = found
            if kind == "rules":
                self._rules[tuple(entry.msgid.split())] = found

    def wordings(self) -> dict[str, str]:
        return {context: entry.text for context, entry in self._entries.items() if entry.text}

    def entry_for(self, passage: Passage) -> PoEntry | None:
        """A passage of the rules is known by its words first, as a new one shifts the numbers."""
        entry = self._entries.get(passage.context)
        if passage.kind == "rules" and not (entry and same_text(entry.original, passage.original)):
            return self._rules.get(tuple(passage.original.split()), entry)
        return entry

    def current(self, passage: Passage) -> Text | None:
        """The translation, if there is one that was made from this very original."""
        entry = self.entry_for(passage)
        if entry and entry.text and not entry.fuzzy and same_text(entry.original, passage.original):
            return entry.text
        return None
