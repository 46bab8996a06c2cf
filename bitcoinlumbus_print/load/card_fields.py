"""Make cards of the fields that a YAML file or a table gives, and report faulty values."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby

from msgspec import Struct, field
from msgspec.structs import replace

from bitcoinlumbus_print.load.answer_keys import settle_answers
from bitcoinlumbus_print.load.citations import read_citation
from bitcoinlumbus_print.load.garbled import cyrillic_as_western, garbled_utf8
from bitcoinlumbus_print.load.schema import NO, YES
from bitcoinlumbus_print.load.text import MAX_FIELD_LENGTH
from bitcoinlumbus_print.model.card import (
    CHOICE_FIELDS,
    FEWEST_CHOICES,
    FIELDS,
    OPTIONAL_FIELDS,
    PRINTED_FIELDS,
    Card,
)
from bitcoinlumbus_print.model.findings import FileNotes, Findings, Where, quoted, suggestion
from bitcoinlumbus_print.model.game import Game, Level, Topic
from bitcoinlumbus_print.model.text import Text, tidy, tidy_lines

_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9-]{0,39}")
# An id becomes a folder of the site, and Windows cannot make these.
_RESERVED_ID = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
EXTRA_CHOICE = re.compile(r"((answer|choice|option) ?)?[ef]|(answer|choice|option) ?[56]")
PICTURE = re.compile(r"(image|picture|photo)s?( (url|link|file))?")
_NEEDED = [name for name in FIELDS if name not in (*OPTIONAL_FIELDS, *CHOICE_FIELDS)]


class Entry(Struct):
    """A card as it was written. `reported` names the fields whose fault is reported already."""

    where: Where
    worksheet: str = ""
    fields: dict[str, list[Text]] = field(default_factory=dict)
    reported: set[str] = field(default_factory=set)


def id_for_findings(written: object) -> str | None:
    """Return the name by which findings call a card, even if its id is faulty."""
    return (tidy(written)[:60] or None) if isinstance(written, str) else None


def make_cards(
    entries: Sequence[Entry], game: Game | None, findings: Findings, notes: FileNotes
) -> Iterator[Card]:
    """Yield a card for each entry. The keys of one file or worksheet are settled together."""
    for _, together in groupby(entries, lambda entry: (entry.where.file, entry.worksheet)):
        cards = [_card_with_key(entry, game, findings, notes) for entry in together]
        letters = settle_answers([(card.answer, card.choices) for card in cards], findings, notes)
        for card, letter in zip(cards, letters, strict=True):
            yield replace(card, answer=Text(letter, card.answer.where))


def _card_with_key(entry: Entry, game: Game | None, findings: Findings, notes: FileNotes) -> Card:
    """Return the entry's card, with the key as it was written in place of the answer."""
    card_id = id_for_findings(" ".join(entry.fields.get("id", [])))
    where = entry.where.on_card(card_id)

    def placed_lines(name: str) -> list[Text]:
        return [
            Text(line, part.where.on_card(card_id))
            for part in entry.fields.get(name, [])
            for line in tidy_lines(part)
        ]

    texts, unread = {}, set(entry.reported)
    for name in FIELDS:
        written = entry.fields.get(name, [])
        parts = tidy_lines("\n".join(written)) if written else []
        place = written[0].where.on_card(card_id) if written else where
        joined = Text(("\n" if name == "details" else " ").join(parts), place)
        texts[name] = vetted(name, joined, findings, notes)
        if parts and not texts[name]:
            unread.add(name)
        if len(parts) > 1 and name in PRINTED_FIELDS:
            message = f'The lines of "{name}" are joined, and print as {quoted(joined, 100)}.'
            notes.add("joined lines", message, place)
        if not parts and name in _NEEDED and name not in entry.reported:
            findings.add("missing-field", f'Fill in "{name}".', place)
    _vet_id(texts["id"], findings)
    level, topic = texts["level"], texts["topic"]
    sources = [read_citation(line, findings) for line in placed_lines("sources")]
    if None in sources:
        unread.add("sources")
    return Card(
        id=texts["id"],
        level=_keyword(level, game.levels, "level", findings) if game else level,
        topic=_keyword(topic, game.topics, "topic", findings) if game else topic,
        question=texts["question"],
        choices=_choices(texts, unread, game.min_choices if game else FEWEST_CHOICES, findings),
        answer=texts["answer"],
        explanation=texts["explanation"],
        details=texts["details"],
        sources=tuple(filter(None, sources)),
        where=where,
        retired=_retired(texts["retired"], findings),
        waive=dict(map(_waiver, placed_lines("waive"))),
        also=texts["also"],
        unread=frozenset(unread),
    )


def _choices(
    texts: Mapping[str, Text], unread: Collection[str], wanted: int, findings: Findings
) -> tuple[Text, ...]:
    """Return the choices without the empty ones at the end, and report those that are missing."""
    written = [name for name in CHOICE_FIELDS if texts[name] or name in unread]
    count = max(FEWEST_CHOICES, CHOICE_FIELDS.index(written[-1]) + 1 if written else 0)
    for name in CHOICE_FIELDS[:count]:
        if name not in written:
            advice = (
                ", or move the later choices up: their letters may have no gap."
                if len(written) >= FEWEST_CHOICES
                else ". Players pick a letter, so an open question needs wrong choices too."
            )
            findings.add("missing-field", f'Fill in "{name}"{advice}', texts[name].where)
    if len(written) == count < wanted:
        lacking = CHOICE_FIELDS[count:wanted]
        message = (
            f'Fill in {" and ".join(map(quoted, lacking))}: "min_choices" in game.yaml is '
            f'{wanted}. To allow cards with {count} choices, run "fit".'
        )
        findings.add("missing-field", message, texts[lacking[0]].where)
    return tuple(texts[name] for name in CHOICE_FIELDS[:count])


def vetted(name: str, text: Text, findings: Findings, notes: FileNotes) -> Text:
    """Report a field's faults, and return its text less what later checks would report again."""
    if len(text) > MAX_FIELD_LENGTH:
        message = f'"{name}" is over the limit of {MAX_FIELD_LENGTH:,} characters.'
        findings.add("over-limit", message, text.where)
        return Text("", text.where)
    if garbled := garbled_utf8(text):
        message = (
            f'"{name}" holds {quoted(garbled.found)}, which is what a letter or a quote becomes '
            f"when UTF-8 is opened as {garbled.opened_as}. Retype it, and save the file as UTF-8."
        )
        findings.add("bad-value", message, text.where)
    elif misread := cyrillic_as_western(text):
        message = (
            f"{quoted(misread[0])} prints as it stands, but looks like {quoted(misread[1])} "
            "opened as Windows-1252 instead of Windows-1251."
        )
        notes.add("misread Cyrillic", message, text.where)
    if control := _CONTROL.search(text):
        message = f'"{name}" holds the control character U+{ord(control[0]):04X}. Retype it.'
        findings.add("bad-value", message, text.where)
        return Text(_CONTROL.sub("", text), text.where)
    return text


def _vet_id(card_id: Text, findings: Findings) -> None:
    if card_id and not _ID.fullmatch(card_id):
        message = (
            f"The id {quoted(card_id)} must be up to 40 letters (A-Z), digits and hyphens, "
            "and not start with a hyphen."
        )
        findings.add("bad-id", message, card_id.where)
    elif _RESERVED_ID.fullmatch(card_id):
        message = f"Windows cannot make a site folder named {quoted(card_id)}. Choose another id."
        findings.add("bad-id", message, card_id.where)


def _keyword(word: Text, known: Sequence[Level | Topic], kind: str, findings: Findings) -> Text:
    spelling = " ".join(word.casefold().split())
    # An East Asian keyboard types full-width letters, and a phone adds a period.
    for reading in (spelling, unicodedata.normalize("NFKC", spelling).rstrip(".")):
        for entry in known:
            if reading in (entry.id, entry.name.casefold()):
                return Text(entry.id, word.where)
    if word:
        message = f"Unknown {kind} {quoted(word)}. {suggestion(word, (e.id for e in known))}"
        remedy = ' To add it to the game, run "fit".' if kind == "topic" else ""
        findings.add(f"unknown-{kind}", message + remedy, word.where)
    return word


def _retired(flag: Text, findings: Findings) -> bool:
    if flag.lower() not in YES | NO:
        findings.add("bad-value", f'"retired" must be yes or no, not {quoted(flag)}.', flag.where)
    return flag.lower() in YES


def _waiver(line: Text) -> tuple[Text, Text]:
    code, _, reason = line.partition(":")
    return Text(code.strip().lower(), line.where), Text(reason.strip(), line.where)
