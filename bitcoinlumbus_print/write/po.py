"""Bring a translation's PO file up to date with its original. No earlier work is dropped."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher

import polib

from bitcoinlumbus_print import GENERATOR
from bitcoinlumbus_print.load.passages import passages_of
from bitcoinlumbus_print.load.po import parse_po, same_text
from bitcoinlumbus_print.load.shipped_language import shipped_catalog
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.translation import NO_WORDS
from bitcoinlumbus_print.model.card import CHOICE_FIELDS, LETTERS, Card
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import Findings, Where
from bitcoinlumbus_print.model.language import primary
from bitcoinlumbus_print.model.translation import Passage

# A passage of the rules this much like an old one is that one, changed.
_ALIKE = 0.6
_CARD_ROOM = {"question": 100, "explanation": 170, "also": 30} | dict.fromkeys(CHOICE_FIELDS, 40)
_MARKER_ROOM = 11
_HINTS = {
    "details": "For the website and the logbook. Each line is a paragraph.",
    "sources": 'Optional: sources in this language, one "Title | URL" a line. They come first.',
    "words": f'The words that do this job in your language, or "{NO_WORDS}" for none.',
    "rules": "Markdown. Keep what stands in braces, but translate the words in quotes there.",
}


def _merged(
    edition: Edition, earlier: polib.POFile, code: str, rooms: Mapping[Where, int]
) -> tuple[polib.POFile, Counter[str]]:
    file = polib.POFile(wrapwidth=100)
    file.header, file.metadata = earlier.header, _metadata(edition, code, earlier.metadata)
    passages, cards = list(passages_of(edition)), {str(card.id): card for card in edition.cards}
    unused = [entry for entry in earlier if entry.msgstr or entry.tcomment]
    matches = _match(passages, unused)
    shipped = shipped_catalog(code) if primary(edition.game.language) == "en" else None
    tally: Counter[str] = Counter()
    for passage in passages:
        entry = polib.POEntry(msgctxt=passage.context, msgid=str(passage.original))
        entry.comment = _context(passage, cards.get(passage.key), rooms.get(passage.original.where))
        if old := matches.get(passage.context):
            _carry_over(old, entry)
        elif shipped and (ready := shipped.current(passage)):
            known = shipped.entry_for(passage)
            entry.msgstr = str(ready)
            entry.tcomment = "\n".join(
                f"waive: {c}: {why}" for c, why in (known.waive if known else {}).items()
            )
        file.append(entry)
        if entry.msgstr or not passage.is_optional:
            tally["stale" if entry.fuzzy else "done" if entry.msgstr else "empty"] += 1
    _keep_as_obsolete(
        file, [entry for entry in unused if not any(entry is kept for kept in matches.values())]
    )
    return file, tally


def _metadata(edition: Edition, code: str, earlier: Mapping[str, str]) -> dict[str, str]:
    ours = {
        "Language": code,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    blank = dict.fromkeys(("PO-Revision-Date", "Last-Translator", "Language-Team"), "")
    return {
        "Project-Id-Version": str(edition.game.title),
        "X-Generator": GENERATOR,
        **blank,
        **earlier,
        **ours,
    }


def _match(
    passages: Sequence[Passage], entries: Sequence[polib.POEntry]
) -> dict[str, polib.POEntry]:
    """First by place and words; then by words, as choices and passages move; then by place."""
    groups: dict[str, list[polib.POEntry]] = {}
    for entry in entries:
        groups.setdefault(_group(entry.msgctxt or ""), []).append(entry)
    tests: tuple[Callable[[Passage, polib.POEntry], bool], ...] = (
        lambda p, e: e.msgctxt == p.context and same_text(e.msgid, p.original),
        lambda p, e: same_text(e.msgid, p.original),
        lambda p, e: (
            p.kind == "rules"
            and SequenceMatcher(None, e.msgid.split(), p.original.split()).ratio() >= _ALIKE
        ),
        lambda p, e: e.msgctxt == p.context and not (e.obsolete and p.kind == "rules"),
    )
    matches: dict[str, polib.POEntry] = {}
    for test in tests:
        for passage in (p for p in passages if p.context not in matches):
            rivals = groups.get(_group(passage.context), [])
            index = next((i for i, entry in enumerate(rivals) if test(passage, entry)), None)
            if index is not None:
                matches[passage.context] = rivals.pop(index)
    return matches


def _group(context: str) -> str:
    """The entries among which a text can move: one card's, or all of the rules'."""
    return context.rpartition(" ")[0] if context.startswith(("card ", "rules ")) else context


def _carry_over(old: polib.POEntry, entry: polib.POEntry) -> None:
    entry.msgstr, entry.tcomment, entry.flags = old.msgstr, old.tcomment, list(old.flags)
    if old.fuzzy:
        entry.previous_msgid = old.previous_msgid
    elif old.msgstr and not same_text(old.msgid, entry.msgid):
        entry.flags.append("fuzzy")
        entry.previous_msgid = old.msgid


def _keep_as_obsolete(file: polib.POFile, entries: Sequence[polib.POEntry]) -> None:
    """gettext allows a pair of context and original only once, so a twin gets a longer context."""
    taken = {(entry.msgctxt, entry.msgid) for entry in file}
    for entry in entries:
        while (entry.msgctxt, entry.msgid) in taken:
            entry.msgctxt = f"{entry.msgctxt}+"
        taken.add((entry.msgctxt, entry.msgid))
        entry.obsolete, entry.comment = True, ""
        file.append(entry)


def _context(passage: Passage, card: Card | None, room: int | None) -> str:
    lines = []
    if passage.kind == "card" and card:
        room = _CARD_ROOM.get(passage.field)
        if room:
            choices = zip(LETTERS, card.choices, strict=True)
            lines = [
                card.question,
                " / ".join(
                    f"{letter}: {text}{' ✓' * (letter == card.answer)}" for letter, text in choices
                ),
            ]
        if passage.field == "question":
            lines += [card.explanation, f"Level: {card.level}. Topic: {card.topic}."]
    if passage.key == "topic" and passage.kind == "name":
        room = _MARKER_ROOM
    if room and passage.kind != "rules":
        lines.append(f"Room for about {room} characters.")
    lines.append(_HINTS.get(passage.field) or _HINTS.get(passage.kind, ""))
    return "\n".join(filter(None, lines))


def updated_po(
    edition: Edition, file: File, code: str, rooms: Mapping[Where, int]
) -> tuple[str, Counter[str]]:
    """Return the file's new text, and how many entries are done, stale and empty.

    `rooms` says about how many characters fit where each original is printed.
    """
    earlier = parse_po(file, Findings())[0] if file.exists() else polib.POFile()
    merged, tally = _merged(edition, earlier, code, rooms)
    return str(merged), tally
