"""Find an edition's translations, tell their languages, and look up their entries."""

import re
from typing import NamedTuple

from bitcoinlumbus_print.load.po_file import over_limit, read_po
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.model.findings import CannotRunError, ContentError, Findings, Where, quoted
from bitcoinlumbus_print.model.language import primary
from bitcoinlumbus_print.model.text import Text
from bitcoinlumbus_print.model.translation import Passage

MAX_WAIVERS = 10_000

_WAIVER = re.compile(r"(?im)^[^\S\n]*+waive\s*+:?\s*+([\w-]+):?(.*)$")
_STATED_LANGUAGE = re.compile(r"(?m)^Language:(.*)")
# A BCP 47 tag, or gettext's language_TERRITORY.charset@modifier.
_LOCALE = re.compile(r"(?ai)([a-z]{2,3})((?:[-_][a-z0-9]+)*)(?:\.[\w-]+)?(?:@([a-z]+))?")
_SCRIPTS = {
    "arabic": "Arab", "cyrillic": "Cyrl", "cyrl": "Cyrl", "devanagari": "Deva", "hebrew": "Hebr",
    "iqtelif": "Latn", "latin": "Latn", "latn": "Latn",
}  # fmt: skip
EXAMPLE_CODES = "such as fr, pt-BR, pt_BR, sr-Latn or sr@latin"


class PoEntry(NamedTuple):
    """One passage's translation. `waive` holds the waivers in the translator's comments."""

    original: str
    text: Text
    fuzzy: bool
    is_plural: bool
    waive: dict[Text, Text]


def same_text(one: str, other: str) -> bool:
    """Return whether two texts differ in nothing but spaces and line breaks."""
    return one == other or one.split() == other.split()


def language_tag(code: str) -> str:
    """Return the BCP 47 tag for a tag or a gettext locale name, or "" if the code is neither.

    `sr_RS.UTF-8@latin` gives `sr-Latn-RS`, and `de@formal`, which names no script, `de-x-formal`.
    """
    locale = _LOCALE.fullmatch(code)
    if not locale or code.lower() == "all":
        return ""
    language, subtags, modifier = locale.groups("")
    script = _SCRIPTS.get(modifier.lower(), "")
    private = f"x-{modifier[:8]}" if modifier and not script else ""
    others = [subtag for subtag in re.split("[-_]", subtags) if subtag.title() != script]
    return "-".join(filter(None, [language, script, *others, private]))


def language_of(file: File) -> str:
    """Return the tag for a translation's file name. An unusable one raises ContentError."""
    if tag := language_tag(file.stem):
        return tag
    message = f"{quoted(file.stem)} is no language. Rename the file for a tag, {EXAMPLE_CODES}."
    raise ContentError("bad-value", message, file.where)


def translations_in(content: File) -> dict[str, File]:
    """Return each translation's file by its code, which is its name without ".po"."""
    return dict(sorted({f.stem: f for f in (content / "translations").files(".po")}.items()))


def find_translation(content: File, language: str) -> File | None:
    """Return the file with this code, or else one whose code is another spelling of it."""

    def plain(code: str) -> str:
        return (language_tag(code) or code).lower()

    files = translations_in(content)
    alike = (file for code, file in files.items() if plain(code) == plain(language))
    return files.get(language) or next(alike, None)


def translation_file(content: File, language: str, own: str) -> File:
    """Return a language's file, or raise CannotRunError. `own` is the edition's language."""
    if file := find_translation(content, language):
        return file
    raise CannotRunError(
        f"There is no translation {quoted(language)} in {content / 'translations'}. "
        f'This edition has {", ".join([own, *translations_in(content)])}. "translate CODE" '
        "starts another, and fills it in if the language is a shipped one."
    )


class Catalog:
    """The entries of one translation, to look up by passage."""

    def __init__(self, file: File, findings: Findings) -> None:
        self._entries: dict[str, PoEntry] = {}
        self._rules: dict[tuple[str, ...], PoEntry] = {}
        self._obsolete: dict[tuple[str, ...], str] = {}
        entries, path, waivers = read_po(file, findings), str(file), 0
        _report_other_language(entries.header_entry().msgstr, file, findings)
        for entry in entries:
            if entry.obsolete and not entry.fuzzy:
                self._obsolete[tuple(entry.msgid.split())] = entry.msgstr
            if entry.obsolete or not entry.msgctxt:
                continue
            kind, _, key = entry.msgctxt.partition(" ")
            where = Where(path, entry.linenum, key.partition(" ")[0] if kind == "card" else None)
            if first := self._entries.get(entry.msgctxt):
                twice = f"is already translated on line {first.text.where.line}. Remove one."
                findings.add("duplicate-key", f"{quoted(entry.msgctxt)} {twice}", where)
            waive = {
                Text(code.lower(), where): Text(reason.strip(), where)
                for code, reason in _WAIVER.findall(entry.tcomment)
            }
            if (waivers := waivers + len(waive)) > MAX_WAIVERS:
                raise over_limit(f"{MAX_WAIVERS:,} waivers", where)
            text = Text(entry.msgstr.strip(), where)
            found = PoEntry(entry.msgid, text, entry.fuzzy, bool(entry.msgstr_plural), waive)
            self._entries[entry.msgctxt] = found
            if kind == "rules":
                self._rules[tuple(entry.msgid.split())] = found

    def wordings(self) -> dict[str, str]:
        """Return every translated text by its context."""
        return {context: entry.text for context, entry in self._entries.items() if entry.text}

    def entry_for(self, passage: Passage) -> PoEntry | None:
        """Return a passage's entry, even if that is empty or stale.

        Rules are looked up by their words first, because a new paragraph shifts their numbers.
        """
        entry = self._entries.get(passage.context)
        if passage.kind == "rules" and not (entry and same_text(entry.original, passage.original)):
            return self._rules.get(tuple(passage.original.split()), entry)
        return entry

    def current(self, passage: Passage) -> Text | None:
        """Return a passage's translation, unless it is fuzzy or was made from another original."""
        entry = self.entry_for(passage)
        if entry and entry.text and not entry.fuzzy and same_text(entry.original, passage.original):
            return entry.text
        return None

    def obsolete(self, passage: Passage) -> str:
        """Return the translation that is kept for a wording which the original no longer has."""
        return self._obsolete.get(tuple(passage.original.split()), "")


def _report_other_language(header: str, file: File, findings: Findings) -> None:
    stated = found[1].strip() if (found := _STATED_LANGUAGE.search(header)) else ""
    if stated and primary(language_tag(stated) or stated) != primary(language_of(file)):
        message = (
            f'The header says "Language: {stated}", but the file is named for {file.stem}. '
            f'"translate {file.stem}" starts a language; a copy of another would print in that.'
        )
        findings.add("wrong-language", message, Where(str(file), 1))
