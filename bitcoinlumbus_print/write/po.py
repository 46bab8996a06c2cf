"""Bring a translation's PO file up to date with its original. No earlier work is dropped."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import islice

import polib

from bitcoinlumbus_print import GENERATOR
from bitcoinlumbus_print.load.passages import NO_WORDS, passages_of
from bitcoinlumbus_print.load.po import Catalog, language_tag, same_text
from bitcoinlumbus_print.load.po_file import PoFile, read_po
from bitcoinlumbus_print.load.shipped_language import shipped_catalog
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.model.card import CHOICE_FIELDS, Card
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import ContentError, Findings, Where
from bitcoinlumbus_print.model.language import primary
from bitcoinlumbus_print.model.translation import Passage

_WIDTH = 100
# A passage of the rules that shares this much of its words with an old one is that one, changed.
_ALIKE = 0.6
_MAX_CANDIDATES = 500
_CARD_ROOM = {"question": 100, "explanation": 170, "also": 30} | dict.fromkeys(CHOICE_FIELDS, 40)
_MARKER_ROOM = 11
_ROOM = re.compile(r"(?m)^Room for about \d+ characters\.$")
_HINTS = {
    "details": "For the website and the logbook. Each line is a paragraph.",
    "sources": 'Optional: sources in this language, one "Title | URL" a line. They come first.',
    "words": f'The words that do this job in your language, or "{NO_WORDS}" for none.',
    "rules": "Markdown. Keep what stands in braces, but translate the words in quotes there.",
}


def updated_po(
    edition: Edition, file: File, code: str, rooms: Mapping[Where, int]
) -> tuple[str, Counter[str]]:
    """Return the file's new text, and how many entries are done, stale and empty.

    `rooms` says about how many characters fit where each original is printed.
    """
    earlier = _read_to_rewrite(file) if file.exists() else PoFile()
    header = earlier.header_entry()
    header.msgstr = _header_fields(header.msgstr, edition, code)
    passages, cards = list(passages_of(edition)), {str(card.id): card for card in edition.cards}
    worked_on = [
        old for old in map(_without_hints, earlier) if old is not header and _has_work(old)
    ]
    matches, unused = _match(passages, worked_on)
    is_english = primary(edition.game.language) == "en"
    shipped = shipped_catalog(language_tag(code)) if is_english else None
    entries, tally = [header], Counter[str]()
    for passage in passages:
        entry = _carried_over(matches.get(passage.context, polib.POEntry()), passage)
        entry.comment = _hints(passage, cards.get(passage.key), rooms.get(passage.original.where))
        if shipped and not (entry.msgstr or entry.tcomment):
            _fill_in(entry, passage, shipped)
        entries.append(entry)
        if entry.msgstr or not passage.is_optional:
            tally["stale" if entry.fuzzy else "done" if entry.msgstr else "empty"] += 1
    opening = "".join(f"# {line}".rstrip() + "\n" for line in earlier.header.split("\n"))
    blocks = [entry.__unicode__(_WIDTH) for entry in (*entries, *_as_obsolete(unused, entries))]
    closing = [f"{earlier.closing_comments}\n"] if earlier.closing_comments else []
    text = opening + "\n".join(blocks + closing)
    # Never replace a readable file with one that is over a limit.
    read_po(File(file.path, file.source.with_files({file.path: text.encode()})), Findings())
    return text, tally


def _read_to_rewrite(file: File) -> PoFile:
    """Read a file, unless its code page is unknown: saving would make a wrong guess final."""
    guesses = Findings()
    entries = read_po(file, guesses, to_rewrite=True)
    if guesses.notes:
        message = (
            "This file is not Unicode, and its header names no code page. Save it as UTF-8, or "
            'name one in the "Content-Type" line, such as charset=windows-1252 or ISO-8859-2.'
        )
        raise ContentError("unreadable-file", message, guesses.notes[0].where)
    return entries


def _header_fields(earlier: str, edition: Edition, code: str) -> str:
    """Return the earlier fields, with the language and charset set and missing ones added."""
    ours = {
        "Language": code,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    blank = dict.fromkeys(("PO-Revision-Date", "Last-Translator", "Language-Team"), "")
    usual = {"Project-Id-Version": edition.game.title, **blank, **ours, "X-Generator": GENERATOR}
    fields = [(line.partition(":")[0], line) for line in earlier.split("\n") if line]
    lines = [f"{name}: {ours[name]}" if name in ours else line for name, line in fields]
    stated = dict(fields)
    lines += [f"{name}: {value}" for name, value in usual.items() if name not in stated]
    return "\n".join(lines) + "\n"


def _without_hints(entry: polib.POEntry) -> polib.POEntry:
    """Drop the "#." comments that `_hints` wrote, and make any others a translator's comments."""
    pieces = _ROOM.split(entry.comment)
    quotes_its_card = len(pieces) > 1 and (entry.msgctxt or "").startswith("card ")
    lines = "".join(pieces[1:] if quotes_its_card else pieces).split("\n")
    others = [line for line in lines if line not in _HINTS.values()]
    entry.tcomment, entry.comment = "\n".join(filter(None, [entry.tcomment, *others])), ""
    return entry


def _has_work(entry: polib.POEntry) -> bool:
    flags = set(entry.flags) - {"fuzzy"}
    return any((entry.msgstr, entry.msgstr_plural, entry.tcomment, entry.occurrences, flags))


def _match(
    passages: Sequence[Passage], entries: Sequence[polib.POEntry]
) -> tuple[dict[str, polib.POEntry], list[polib.POEntry]]:
    """Return each passage's earlier entry by its context, and the entries that are left over.

    Context and words count first. Then come words alone, because choices and paragraphs move,
    then similar words in the rules, and last the context alone. A plural entry fits no passage.
    """
    free, matches = dict(enumerate(entries)), dict[str, polib.POEntry]()

    def pair_by(key: Callable[[str, str], Hashable], *, obsolete_rules: bool = True) -> None:
        waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for number, old in free.items():
            is_barred = old.obsolete and not obsolete_rules and _group(old.msgctxt or "") == "rules"
            if old.msgctxt and not old.msgstr_plural and not is_barred:
                waiting[key(old.msgctxt, old.msgid)].append(number)
        for passage in (p for p in passages if p.context not in matches):
            if numbers := waiting.get(key(passage.context, passage.original)):
                matches[passage.context] = free.pop(numbers.popleft())

    pair_by(lambda context, text: (context, " ".join(text.split())))
    pair_by(lambda context, text: (_group(context), " ".join(text.split())))
    rules = (n for n, e in free.items() if _group(e.msgctxt or "") == "rules" and e.msgstr)
    candidates = {n: set(free[n].msgid.split()) for n in islice(rules, _MAX_CANDIDATES)}
    for passage in (p for p in passages if p.kind == "rules" and p.context not in matches):
        own = set(passage.original.split())
        likeness = {n: 2 * len(own & old) / (len(own) + len(old)) for n, old in candidates.items()}
        best = max(likeness, key=likeness.__getitem__, default=None)
        if best is not None and likeness[best] >= _ALIKE:
            matches[passage.context] = free.pop(best)
            del candidates[best]
    # The number of an obsolete paragraph says nothing about today's rules.
    pair_by(lambda context, _: context, obsolete_rules=False)
    return matches, list(free.values())


def _group(context: str) -> str:
    """Return the name of the entries among which a text can move: one card's, or the rules'."""
    return context.rpartition(" ")[0] if context.startswith(("card ", "rules ")) else context


def _carried_over(entry: polib.POEntry, passage: Passage) -> polib.POEntry:
    """Make an earlier entry the passage's, and mark it fuzzy if its original has changed."""
    if entry.msgstr and not entry.fuzzy and not same_text(entry.msgid, passage.original):
        entry.flags.append("fuzzy")
        entry.previous_msgid = entry.msgid
    entry.msgctxt, entry.msgid, entry.obsolete = passage.context, str(passage.original), False
    return entry


def _fill_in(entry: polib.POEntry, passage: Passage, shipped: Catalog) -> None:
    """Give an empty entry the shipped translation and its waivers, if there is one."""
    if (known := shipped.entry_for(passage)) and shipped.current(passage):
        entry.msgstr = str(known.text)
        entry.tcomment = "\n".join(f"waive: {code}: {why}" for code, why in known.waive.items())
    elif passage.is_template:
        # An edition's copy of the rules and labels may be that of an earlier release.
        entry.msgstr = shipped.obsolete(passage)


def _as_obsolete(
    unused: Sequence[polib.POEntry], current: Sequence[polib.POEntry]
) -> Iterator[polib.POEntry]:
    """Yield the unused entries as obsolete ones.

    gettext allows a pair of context and original only once, so twins get "+1", "+2" and so on.
    """
    taken = {(entry.msgctxt, entry.msgid) for entry in current}
    twins: Counter[tuple[str | None, str]] = Counter()
    for entry in unused:
        pair = (entry.msgctxt, entry.msgid)
        while (entry.msgctxt, entry.msgid) in taken:
            twins[pair] += 1
            entry.msgctxt = f"{pair[0] or ''}+{twins[pair]}"
        taken.add((entry.msgctxt, entry.msgid))
        entry.obsolete = True
        yield entry


def _hints(passage: Passage, card: Card | None, room: int | None) -> str:
    """Return the "#." comment that shows a passage's card, its room in characters, and advice."""
    lines = []
    if passage.kind == "card" and card:
        room = _CARD_ROOM.get(passage.field)
        if room:
            choices = (
                f"{letter}: {text}{' ✓' if letter == card.answer else ''}"
                for letter, text in zip(card.letters, card.choices, strict=True)
            )
            lines = [card.question, " / ".join(choices)]
        if passage.field == "question":
            lines += [card.explanation, f"Level: {card.level}. Topic: {card.topic}."]
    if passage.key == "topic" and passage.kind == "name":
        room = _MARKER_ROOM
    if room and passage.kind != "rules":
        lines.append(f"Room for about {room} characters.")
    lines.append(_HINTS.get(passage.field) or _HINTS.get(passage.kind, ""))
    return "\n".join(filter(None, lines))
