"""Write imported cards as YAML, each with a stamp by which a later import knows it."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from itertools import chain, count
from typing import NamedTuple

from msgspec import Struct

from bitcoinlumbus_print.jobs.importing import order
from bitcoinlumbus_print.jobs.importing.places import by_reason, places_of
from bitcoinlumbus_print.load.banks.question import Question, digest
from bitcoinlumbus_print.load.cards import card_files
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.text import read_text
from bitcoinlumbus_print.load.yaml_tree import as_data, read_yaml
from bitcoinlumbus_print.model.card import CHOICE_FIELDS, LETTERS
from bitcoinlumbus_print.model.findings import Findings
from bitcoinlumbus_print.write.user_files import saved_like
from bitcoinlumbus_print.write.yaml_edit import with_items, yaml_text

Fields = dict[str, object]

ORDER_DIGITS = 4
_WIDTH = 100
_MAX_NAME_LENGTH = 60
_STAMPED_ID = re.compile(r"\bid: *[\"']?([\w-]+)[\"']? +#.*\bfingerprint ([0-9a-f.]+)")
_ORIGIN = re.compile(r"^# Imported from (.+?)\. Edit these cards")
_EARLIER_NAME = "# The bank was earlier named "
_INTRODUCTION = (
    "Edit these cards freely, but keep each id and the comment beside it: by that fingerprint "
    'another import knows the card, and "import --update" that you have edited it. Once you mend '
    "what a waiver excuses, remove the waiver."
)


class Stamp(NamedTuple):
    """Hashes of a card's question and choices, its row, its fields, and the bank's id for it.

    Earlier releases wrote only the first.
    """

    fingerprint: str
    row: str = ""
    fields: str = ""
    own_id: str = ""

    def __str__(self) -> str:
        return ".".join(self).rstrip(".")


class Stamped(Struct):
    """An imported card as it stands in its file."""

    file: File
    fields: Fields
    stamp: Stamp

    @property
    def is_untouched(self) -> bool:
        return self.stamp.fields == fields_digest(self.fields)


def fields_of(question: Question) -> dict[str, str]:
    assert question.right is not None
    fields = {
        "id": question.id,
        "level": question.level,
        "topic": question.topic,
        "question": question.text,
        **dict(zip(CHOICE_FIELDS, question.choices, strict=False)),
        "answer": LETTERS[question.right],
        "explanation": question.explanation,
        "details": question.details,
        "sources": question.sources,
        "also": question.also,
        "retired": "yes" if question.retired else "",
    }
    return {name: str(text) for name, text in fields.items() if text}


def fields_digest(fields: Mapping[str, object]) -> str:
    """Return a hash of what a card says. A waiver is no part of that."""
    return digest(sorted((name, own) for name, own in fields.items() if own and name != "waive"))


def id_digest(question: Question) -> str:
    return digest(question.own_id) if question.own_id else ""


def row_digest(question: Question) -> str:
    """Return a hash of what a row says, and after it a shorter one of its choices' order."""
    in_any_order = {"fingerprint": question.fingerprint, "answer": question.right_choice}
    fields = fields_of(question)
    if not order.relies_on_order(question):
        fields = {
            name: own for name, own in fields.items() if name not in CHOICE_FIELDS
        } | in_any_order
    return fields_digest(fields) + digest(question.choices)[:ORDER_DIGITS]


def card_text(question: Question) -> str:
    fields = fields_of(question)
    stamp = Stamp(
        question.fingerprint, question.row_digest, fields_digest(fields), id_digest(question)
    )
    waivers = {"waive": question.waive} if question.waive else {}
    return stamped_text({**fields, **waivers}, str(question.place), stamp)


def stamped_text(fields: Fields, remark: str, stamp: Stamp) -> str:
    text = yaml_text([{"id": fields["id"]} | fields])
    return text.replace("\n", f"  # {_plain(remark)}, fingerprint {stamp}\n", 1)


def card_file(
    bank: File, earlier_name: str, cards: Sequence[Question], left_out: Sequence[Question]
) -> bytes:
    """Return a new card file. It records an `earlier_name` of the bank, for `bank_names`."""
    heading = _comment(f"Imported from {bank.name}. {_INTRODUCTION}")
    if earlier_name:
        heading += f"{_EARLIER_NAME}{_plain(earlier_name)}\n"
    blocks = [heading, *map(card_text, cards)]
    blocks += [
        _comment(f"Left out ({reason}): {places_of(questions)}")
        for reason, questions in by_reason(left_out).items()
    ]
    return "\n".join(blocks).encode()


def with_cards(file: File, texts: Mapping[str, str]) -> bytes:
    """Return a card file with these cards' texts in place of the old ones, by their ids."""
    text = _STAMPED_ID.sub(
        lambda own: f"id: {own[1]}" if own[1] in texts else own[0], read_text(file)
    )
    return saved_like(file, with_items(text, "id", texts))


def _plain(text: str) -> str:
    """Blank out unprintable characters, by which a name could end the comment that it is in."""
    return "".join(char if char.isprintable() else " " for char in text)


def _comment(text: str) -> str:
    return textwrap.fill(_plain(text), _WIDTH, initial_indent="# ", subsequent_indent="# ") + "\n"


def _file_stem(bank: File) -> str:
    """Return the start of a card file's name. Its prefix rules out skipped and reserved names."""
    words = re.findall(r"[^\W_]+", bank.real_path().stem.lower())
    return "-".join(["imported", *words])[:_MAX_NAME_LENGTH]


def free_name(folder: File, bank: File) -> str:
    """Return an unused name for a bank's card file."""
    stem, taken = _file_stem(bank), {file.name for file in folder.children()}
    names = chain([f"{stem}.yaml"], (f"{stem}-{number}.yaml" for number in count(2)))
    return next(name for name in names if name not in taken and not (folder / name).exists())


def bank_names(file: File) -> set[str]:
    """Return the name of the bank that a card file came from, and any that it had before."""
    heading = read_text(file).partition("\n\n")[0]
    origin = _ORIGIN.findall(heading.replace("\n# ", " "))
    return {*origin, *re.findall(f"{_EARLIER_NAME}(.+)", heading)}


def stamped_cards(folder: File) -> dict[str, Stamped]:
    """Return the imported cards by their ids."""
    found = {}
    for file in card_files(folder):
        is_yaml = file.suffix.lower() in (".yaml", ".yml")
        if not is_yaml or not (stamps := dict(_STAMPED_ID.findall(read_text(file)))):
            continue
        cards = as_data(read_yaml(file, Findings()))
        for fields in cards if isinstance(cards, list) else ():
            if isinstance(fields, dict) and (card_id := str(fields.get("id"))) in stamps:
                hashes = stamps[card_id].split(".")[: len(Stamp._fields)]
                found[card_id] = Stamped(file, fields, Stamp(*hashes))
    return found
