"""import: turn a question bank into a new card file, and carry its corrections into the cards."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from bitcoinlumbus_print.check.outcome import CheckFailedError
from bitcoinlumbus_print.jobs.importing import (
    card_file,
    identity,
    levels,
    matching,
    order,
    spreading,
    trial,
    updating,
)
from bitcoinlumbus_print.jobs.importing.card_file import Stamped
from bitcoinlumbus_print.jobs.importing.topics import Topics
from bitcoinlumbus_print.jobs.importing.updating import Difference
from bitcoinlumbus_print.jobs.request import Request, Result
from bitcoinlumbus_print.load.banks.choices import drop_empty_choices
from bitcoinlumbus_print.load.banks.columns import FIELDS, Named
from bitcoinlumbus_print.load.banks.formats import read_bank
from bitcoinlumbus_print.load.banks.keys import settle_keys
from bitcoinlumbus_print.load.banks.question import KeyStyle, Notes, Question, sound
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
    only by the owner's own hand. `warnings` are not waived, and name their cards.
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


def run(request: Request, bank: File, reading: Reading) -> Imported:
    folder, notes, reading = request.content / "cards", Notes(), _checked(reading)
    if folder.real_path() in (bank.real_path(), bank.real_path().parent):
        raise CannotRunError(
            f"Every file in {folder} is read as cards. Move {bank.name} out of it, then import it."
        )
    edition = _whole_edition(request)
    stamped = card_file.stamped_cards(folder)
    questions = _questions(bank, edition.game, reading, notes)
    matches = matching.match(questions, edition.cards, stamped, bank)
    new, changed = _as_cards(questions, matches.cards, stamped, edition, reading, notes)

    compared = [
        updating.difference(row, card, stamped.get(card.id), force=reading.force)
        for row, card in matches.cards.items()
        if row in changed
    ]
    differences = sorted(
        (own for own in compared if own.fields), key=lambda own: not own.changes_answer
    )
    updated = [own for own in differences if reading.update and not own.obstacle]
    kept = [own for own in differences if not reading.update or own.obstacle]
    for own in kept:
        own.row.reject(_why_kept(own))
    # A card that agrees with its row again is stamped anew, and so follows it from now on.
    agreed = [
        own.row for own in compared if reading.update and not own.fields and own.card.id in stamped
    ]
    for row in agreed:
        row.arrange(list(map(str, matches.cards[row].choices)))
    rewritten = [*(own.row for own in updated), *agreed]
    warnings = trial.waive_remarks([*new, *rewritten], edition) if new or rewritten else {}

    retired = matches.gone if reading.retire else []
    files = updating.rewritten_files(rewritten, retired, stamped)
    left_out = [question for question in questions if question.fault]
    path = folder.path / card_file.free_name(folder, bank) if new else None
    if path:
        files[path.as_posix()] = _new_file(bank, new, left_out, edition)
    return Imported(
        request.outcome(Findings()),
        files,
        file=path,
        cards=new,
        known=len(sound(matches.cards)) - len(updated),
        updated=updated,
        kept=kept,
        edited=_edited(matches.cards, changed, stamped),
        gone=matches.gone,
        left_out=left_out,
        notes=notes,
        warnings=warnings,
        needs_fitting=bool(new or retired)
        or any(_changes_counts(own, edition.game) for own in updated),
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
    identity.reject_repeats(sound(questions))
    return questions


def _as_cards(
    questions: list[Question],
    cards: Mapping[Question, Card],
    stamped: Mapping[str, Stamped],
    edition: Edition,
    reading: Reading,
    notes: Notes,
) -> tuple[list[Question], set[Question]]:
    """Make cards of the new questions and of the changed ones. Return those that would print."""
    for question in questions:
        if question in cards:
            question.id = str(cards[question].id)
        elif question.retired:
            question.reject("marked as retired")
    rows = sound(questions)
    new = [row for row in rows if row not in cards]
    forced = reading.force and reading.update
    changed = [
        row
        for row in rows
        if row in cards and (forced or updating.has_changed(row, cards[row], stamped))
    ]
    free = spreading.free_to_move(rows, notes, shuffle=reading.shuffle)
    _sort(rows, [*new, *changed], cards, stamped, edition, reading, notes)
    for row in free.intersection(changed):
        updating.keep_arrangement(row, cards[row])
    identity.give_ids(sound(new), edition, Notes())
    trial.try_cards(sound([*new, *changed]), edition, notes)
    # The ids of the trial would leave gaps.
    for question in new:
        question.id = ""
    identity.give_ids(sound(new), edition, notes)
    spreading.spread_answers(sound(new), free, notes)
    return sound(new), set(sound(changed))


def _sort(
    rows: list[Question],
    to_sort: list[Question],
    cards: Mapping[Question, Card],
    stamped: Mapping[str, Stamped],
    edition: Edition,
    reading: Reading,
    notes: Notes,
) -> None:
    """Give rows their levels and topics. A card whose row names none keeps its own."""
    game, topics = edition.game, Topics(edition, partial(trial.prints_as_topic, edition))
    default_topic = topics.chosen(reading.topic)
    default_level = levels.chosen_level(reading.level, game.levels)
    sound_cards = {row: cards[row] for row in rows if row in cards}
    earlier_topics = updating.precedents(sound_cards, stamped, "topic")
    earlier_levels = updating.precedents(sound_cards, stamped, "level")
    if default_level:
        earlier_levels.pop("", None)
    # From all rows, so that a scale of difficulties means the same each time.
    scale = levels.levels_for(list(dict.fromkeys(row.level for row in rows)), game.levels)
    for row in to_sort:
        if card := cards.get(row):
            row.topic = row.topic if row.topic and card.id in stamped else card.topic
            row.level = row.level if row.level and card.id in stamped else card.level
            scale.setdefault(card.level, card.level)
    levels.give_levels(to_sort, scale | earlier_levels, default_level, game.levels, notes)
    topics.give(to_sort, earlier_topics, default_topic, notes)


def _why_kept(own: Difference) -> str:
    differs = "another right answer" if own.changes_answer else "other words"
    if not own.obstacle:
        return f"already a card, but with {differs}. --update corrects that card"
    return f"already a card, but with {differs}. That card is kept: it was {own.obstacle}"


def _edited(
    cards: Mapping[Question, Card], changed: set[Question], stamped: Mapping[str, Stamped]
) -> list[Card]:
    unchanged = (card for row, card in cards.items() if row not in changed and card.id in stamped)
    return [
        card
        for card in unchanged
        if stamped[card.id].stamp.fields and not stamped[card.id].is_untouched
    ]


def _changes_counts(own: Difference, game: Game) -> bool:
    moves = {"topic", "level", "retired"}.intersection(own.fields)
    return bool(moves) or len(own.row.choices) < game.min_choices


def _new_file(bank: File, new: list[Question], left_out: list[Question], edition: Edition) -> bytes:
    data = card_file.card_file(bank, new, left_out)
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
