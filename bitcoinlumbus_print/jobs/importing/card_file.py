"""Write the YAML file of imported cards, and read back the fingerprints in such files."""

import re
import textwrap
from collections.abc import Sequence
from itertools import chain, count

from bitcoinlumbus_print.jobs.importing.places import by_reason, places_of
from bitcoinlumbus_print.load.banks.question import Question
from bitcoinlumbus_print.load.cards import card_files
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.text import read_text
from bitcoinlumbus_print.model.card import CHOICE_FIELDS, LETTERS
from bitcoinlumbus_print.write.yaml_edit import yaml_text

_WIDTH = 100
_MAX_NAME_LENGTH = 60
_MARKED_ID = re.compile(r"\bid: *[\"']?([\w-]+)[\"']? +#.*\bfingerprint ([0-9a-f]+)")
_INTRODUCTION = (
    "Edit these cards freely, but keep each id and the comment beside it: by that fingerprint "
    "another import knows the card. Once you mend what a waiver excuses, remove the waiver."
)


def fields_of(question: Question) -> dict[str, str]:
    assert question.right is not None
    fields = {
        "id": question.id,
        "level": question.level,
        "topic": question.topic,
        "question": question.text,
        **dict(zip(CHOICE_FIELDS, question.choices, strict=True)),
        "answer": LETTERS[question.right],
        "explanation": question.explanation,
        "details": question.details,
        "sources": question.sources,
        "also": question.also,
    }
    return {name: str(text) for name, text in fields.items() if text}


def card_file(bank: File, cards: Sequence[Question], left_out: Sequence[Question]) -> bytes:
    blocks = [_comment(f"Imported from {bank.name}. {_INTRODUCTION}"), *map(_card, cards)]
    blocks += [
        _comment(f"Left out ({reason}): {places_of(questions)}")
        for reason, questions in by_reason(left_out).items()
    ]
    return "\n".join(blocks).encode()


def _card(question: Question) -> str:
    fields = fields_of(question) | ({"waive": question.waive} if question.waive else {})
    text = yaml_text([fields])
    remark = _plain(f"{question.place}, fingerprint {question.fingerprint}")
    return text.replace("\n", f"  # {remark}\n", 1)


def _plain(text: str) -> str:
    """Blank out unprintable characters, by which a name could end the comment that it is in."""
    return "".join(char if char.isprintable() else " " for char in text)


def _comment(text: str) -> str:
    return textwrap.fill(_plain(text), _WIDTH, initial_indent="# ", subsequent_indent="# ") + "\n"


def free_name(folder: File, bank: File) -> str:
    """Return an unused file name. Its prefix rules out names that are skipped or reserved."""
    stem = "-".join(["imported", *re.findall(r"[^\W_]+", bank.stem.lower())])[:_MAX_NAME_LENGTH]
    taken = {file.name for file in folder.children()}
    names = chain([f"{stem}.yaml"], (f"{stem}-{number}.yaml" for number in count(2)))
    return next(name for name in names if name not in taken and not (folder / name).exists())


def imported_ids(folder: File) -> dict[str, str]:
    """Return the id of each imported card, by the fingerprint that it was imported with."""
    return {
        mark: card_id
        for path in card_files(folder)
        if path.suffix.lower() in (".yaml", ".yml")
        for card_id, mark in _MARKED_ID.findall(read_text(path))
    }
