"""import: turn a question bank into a new card file, and carry its corrections into the cards."""

from collections.abc import Mapping
from pathlib import Path
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from bitcoinlumbus_print.check.outcome import CheckFailedError
from bitcoinlumbus_print.jobs.importing import (
    card_file,
    identity,
    matching,
    order,
    spreading,
    trial,
    updating,
)
from bitcoinlumbus_print.jobs.importing.earlier import EarlierImport
from bitcoinlumbus_print.jobs.importing.matching import Matches
from bitcoinlumbus_print.jobs.importing.sorting import Sorter
from bitcoinlumbus_print.jobs.importing.updating import Difference
from bitcoinlumbus_print.jobs.request import Request, Result
from bitcoinlumbus_print.load.banks.choices import drop_empty_choices
from bitcoinlumbus_print.load.banks.columns import FIELDS, Named
from bitcoinlumbus_print.load.banks.formats import read_bank
from bitcoinlumbus_print.load.banks.keys import settle_keys
from bitcoinlumbus_print.load.banks.question import KeyStyle, Notes, Question, sound
from bitcoinlumbus_print.load.banks.suspects import reject_giveaways
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.text import MAX_CARDS, MAX_FILE_BYTES, encoding_fault, too_many_cards
from bitcoinlumbus_print.model.card import Card
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import CannotRunError, Findings, quoted, suggestion
from bitcoinlumbus_print.model.game import Game


class Reading(Struct, frozen=True):
    """How to read a bank: the command's own options."""

    topic: str | None = None
    level: str | None = None
    columns: Named = ()
    key: KeyStyle | None = None
    encoding: str = ""
    shuffle: bool = False
    update: bool = False
    retire: bool = False
    force: bool = False


class Imported(Result, frozen=True, kw_only=True):
    """The result of "import". The new `cards` are in `file`; `known` questions were cards already.

    Of the cards whose row differs, some are `updated` and the others `kept`. `edited` cards differ
    only by the owner's own hand. `warnings` are not waived, and name their cards. `rows` are all
    the bank's questions; one that is a card has its id.
    """

    file: Path | None
    cards: list[Question]
    known: int
    updated: list[Difference]
    kept: list[Difference]
    edited: list[Card]
    gone: list[Card]
    left_out: list[Question]
    notes: Notes
    warnings: dict[str, list[str]]
    needs_fitting: bool
    rows: list[Question]


def run(
    request: Request, bank: File, reading: Reading, earlier: Mapping[str, bytes] | None = None
) -> Imported:
    """Import the bank. `earlier` has the card files of an import that this one is to replace."""
    folder, notes, reading = request.content / "cards", Notes(), _checked(reading)
    if folder.real_path() in (bank.real_path(), bank.real_path().parent):
        raise CannotRunError(
            f"Every file in {folder} is read as cards. Move {bank.name} out of it, then import it."
        )
    edition = _whole_edition(request)
    sorter = Sorter(edition, reading.topic, reading.level)
    questions = _questions(bank, edition.game, reading, notes)
    matches = matching.match(questions, edition.cards, card_file.stamped_cards(folder), bank)

    new, changed = _new_and_changed(questions, matches, reading)
    before = EarlierImport(earlier or {}, questions, bank, edition.game)
    free = spreading.free_to_move(sound(questions), notes, shuffle=reading.shuffle)
    following = updating.following_ids(matches, force=reading.force) if reading.update else set()
    sorter.sort([*new, *changed], matches, following, notes)
    for row in free.intersection(changed):
        updating.keep_arrangement(row, matches.cards[row])
    free = before.keep_arrangements(free)
    new = _as_cards(new, changed, edition, before.ids, notes)
    spreading.spread_answers(new, free, notes)
    changes = updating.changes(sound(changed), matches, update=reading.update, force=reading.force)
    warnings = trial.waive_remarks([*new, *changes.rewritten], edition)

    retired = matches.gone if reading.retire else []
    files = updating.rewritten_files(changes.rewritten, retired, matches.stamped)
    left_out = [question for question in questions if question.fault]
    path = folder.path / card_file.free_name(folder, bank) if new else None
    if path:
        files[path.as_posix()] = _new_file(bank, matches.earlier_name, new, left_out, edition)
    recounted = any(own.changes_counts(edition.game) for own in changes.updated)
    updated = changes.updated + before.differences()
    return Imported(
        request.outcome(Findings()),
        files,
        file=path,
        cards=[row for row in new if row not in before.ids],
        known=len(sound({*matches.cards, *before.ids})) - len(updated),
        updated=updated,
        kept=changes.kept,
        edited=[] if reading.force else updating.edited_cards(matches),
        gone=matches.gone + before.gone(),
        left_out=left_out,
        notes=notes,
        warnings=warnings,
        needs_fitting=bool(new or retired or recounted),
        rows=questions,
    )


def _questions(bank: File, game: Game, reading: Reading, notes: Notes) -> list[Question]:
    """Return the bank's questions with their right answers, whatever the edition holds."""
    questions = read_bank(
        bank, reading.columns, reading.encoding or game.encoding, game.language, notes
    )
    settle_keys(questions, reading.key, notes)
    for question in sound(questions):
        drop_empty_choices(question)
    for question in sound(questions):
        order.reject_contradictions(question)
        question.row_digest = card_file.row_digest(question)
    reject_giveaways(sound(questions))
    identity.reject_repeats(sound(questions))
    return questions


def _new_and_changed(
    questions: list[Question], matches: Matches, reading: Reading
) -> tuple[list[Question], list[Question]]:
    """Return the sound rows that have no card, and those that may differ from theirs."""
    new, changed = [], []
    for row in questions:
        if row in matches.cards:
            row.id = str(matches.cards[row].id)
            if reading.force or matches.has_changed(row, order_counts=reading.update):
                changed.append(row)
        elif row.retired:
            row.reject("marked as retired")
        else:
            new.append(row)
    return sound(new), sound(changed)


def _as_cards(
    new: list[Question],
    changed: list[Question],
    edition: Edition,
    earlier_ids: Mapping[Question, str],
    notes: Notes,
) -> list[Question]:
    """Reject the rows that would not print, and return the new ones that do, with their ids."""
    identity.give_ids(sound(new), edition, earlier_ids, Notes())
    trial.try_cards(sound([*new, *changed]), edition, notes)
    # The ids of the trial would leave gaps.
    for question in new:
        question.id = ""
    identity.give_ids(sound(new), edition, earlier_ids, notes)
    return sound(new)


def _new_file(
    bank: File, earlier_name: str, new: list[Question], left_out: list[Question], edition: Edition
) -> bytes:
    data = card_file.card_file(bank, earlier_name, new, left_out)
    if len(edition.cards) + len(new) > MAX_CARDS:
        raise too_many_cards(bank.where)
    if len(data) > MAX_FILE_BYTES:
        raise CannotRunError(f"The cards of {bank} would be too much for one file. Split it.")
    return data


def _checked(reading: Reading) -> Reading:
    """Return the options as the readers take them, or refuse one that means nothing."""
    if reading.key and reading.key not in get_args(KeyStyle):
        raise CannotRunError(f"--key: {suggestion(reading.key, get_args(KeyStyle))}")
    if (reading.retire or reading.force) and not reading.update:
        raise CannotRunError("--retire and --force go with --update.")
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
