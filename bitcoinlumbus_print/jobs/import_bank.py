"""import: turn a question bank into a new card file."""

from pathlib import Path
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from bitcoinlumbus_print.check.outcome import CheckFailedError
from bitcoinlumbus_print.jobs.importing import identity, sorting, spreading, trial
from bitcoinlumbus_print.jobs.importing.card_file import card_file, free_name
from bitcoinlumbus_print.jobs.request import Request, Result
from bitcoinlumbus_print.load.banks.columns import FIELDS, Named
from bitcoinlumbus_print.load.banks.formats import read_bank
from bitcoinlumbus_print.load.banks.keys import settle_keys
from bitcoinlumbus_print.load.banks.question import KeyStyle, Notes, Question, sound
from bitcoinlumbus_print.load.banks.wording import keep_four_choices
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.text import MAX_CARDS, MAX_FILE_BYTES, encoding_fault, too_many_cards
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import CannotRunError, Findings, quoted, suggestion


class Reading(Struct, frozen=True):
    """How to read a bank: the command's own options."""

    topic: str | None = None
    level: str | None = None
    columns: Named = ()
    key: KeyStyle | None = None
    encoding: str = ""


class Imported(Result, frozen=True):
    """The result of "import". `known` questions were cards already; `warnings` are unwaived."""

    file: Path | None
    cards: list[Question]
    known: int
    left_out: list[Question]
    notes: Notes
    warnings: list[str]


def run(request: Request, bank: File, reading: Reading) -> Imported:
    folder, notes, outcome = request.content / "cards", Notes(), request.outcome(Findings())
    reading = _checked(reading)
    if bank.real_path().parent == folder.real_path():
        raise CannotRunError(
            f"Every file in {folder} is read as cards. Move {bank.name} out of it, then import it."
        )
    edition = _whole_edition(request)
    game = edition.game
    topic = sorting.chosen(reading.topic, game.topics, "topic")
    level = sorting.chosen(reading.level, game.levels, "level")

    encoding = reading.encoding or game.encoding
    questions = read_bank(bank, reading.columns, encoding, game.language, notes)
    settle_keys(questions, reading.key, notes)
    for question in sound(questions):
        keep_four_choices(question)
    spreading.judge_order(sound(questions))
    identity.reject_repeats(sound(questions))
    # Before the known ones are set aside, so that a scale of difficulties means the same each time.
    sorting.give_levels(sound(questions), game.levels, level, notes)
    new = identity.new_ones(sound(questions), edition, folder)
    known = len(sound(questions)) - len(new)
    sorting.give_topics(new, game.topics, topic, notes)

    cards = _as_cards(new, edition, notes)
    left_out = [question for question in questions if question.fault]
    if not cards:
        return Imported(outcome, {}, None, [], known, left_out, notes, [])
    warnings = trial.waive_remarks(cards, edition)
    data = card_file(bank, cards, left_out)
    if len(edition.cards) + len(cards) > MAX_CARDS:
        raise too_many_cards(bank.where)
    if len(data) > MAX_FILE_BYTES:
        raise CannotRunError(f"The cards of {bank} would be too much for one file. Split it.")
    path = folder.path / free_name(folder, bank)
    return Imported(outcome, {path.as_posix(): data}, path, cards, known, left_out, notes, warnings)


def _checked(reading: Reading) -> Reading:
    """Return the options as the readers take them, or refuse one that means nothing."""
    if reading.key and reading.key not in get_args(KeyStyle):
        raise CannotRunError(f"--key: {suggestion(reading.key, get_args(KeyStyle))}")
    for field, _ in reading.columns:
        if field.lower() not in FIELDS:
            raise CannotRunError(
                f"--column: there is no field {quoted(field)}. {suggestion(field, FIELDS)}"
            )
    # Unicode is recognized without being named, but naming it is no mistake.
    encoding = "" if reading.encoding.lower().startswith("utf") else reading.encoding
    if encoding and (fault := encoding_fault(encoding)):
        raise CannotRunError(f"--encoding: {fault}")
    columns = [(field.lower(), header) for field, header in reading.columns]
    return replace(reading, columns=columns, encoding=encoding)


def _whole_edition(request: Request) -> Edition:
    """Load the edition. Only an unread card file stops the import: it could hold any id."""
    findings = Findings()
    edition = request.load(findings)
    if edition is None or not edition.all_cards_read:
        raise CheckFailedError(request.outcome(findings))
    return edition


def _as_cards(new: list[Question], edition: Edition, notes: Notes) -> list[Question]:
    identity.give_ids(sound(new), edition)
    trial.try_cards(sound(new), edition, notes)
    # The ids of the trial would leave gaps.
    for question in new:
        question.id = ""
    cards = sound(new)
    identity.give_ids(cards, edition)
    spreading.spread_answers(cards, edition.word_lists, notes)
    return cards
