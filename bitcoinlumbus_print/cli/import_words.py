"""Word what an import did, for a terminal and as JSON."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from bitcoinlumbus_print.cli.terminal import say, warn
from bitcoinlumbus_print.jobs.importing.places import by_reason, places_of
from bitcoinlumbus_print.load.banks.question import Question
from bitcoinlumbus_print.model.card import LETTERS, Card
from bitcoinlumbus_print.model.findings import counted, quoted

if TYPE_CHECKING:
    from bitcoinlumbus_print.jobs.import_bank import Imported
    from bitcoinlumbus_print.jobs.importing.updating import Difference

_MOST_PLACES = 12
_MOST_NOTED = 6
_LONGEST_QUOTE = 80


def as_report(imported: Imported) -> dict[str, object]:
    return {
        "file": str(imported.file) if imported.file else None,
        "added": [card.id for card in imported.cards],
        "updated": [own.card.id for own in imported.updated],
        "changed_answers": [own.card.id for own in imported.updated if own.changes_answer],
        "kept": [*(own.card.id for own in imported.kept), *(card.id for card in imported.edited)],
        "gone": [card.id for card in imported.gone],
        "left_out": [
            {
                "row": own.place.number,
                "reason": own.fault,
                "place": str(own.place),
                "card": own.id or None,
            }
            for own in imported.left_out
        ],
        "warnings": imported.warnings,
        "notes": list(note_lines(imported)),
    }


def say_import(imported: Imported, *, update: bool, retire: bool) -> None:
    warn(_changed_answer_lines(imported))
    say_all(_updated_lines(imported.updated))
    say_all(_added_lines(imported))
    say_all(sample_lines(imported.cards))
    warn(left_out_lines(imported))
    if update:
        warn(_kept_lines(imported))
        warn(_gone_lines(imported.gone, retire=retire))
    if imported.cards or imported.updated:
        say_all(note_lines(imported))
        say_all(_waiver_lines(imported))
    if imported.needs_fitting:
        say('Next, run "fit" to make the numbers in game.yaml suit the cards.')
    elif imported.updated:
        say(
            'Next, run "build pocket" again. For a deck of cards, "reprint --since CODE" prints '
            "just these; the reader's shield has the code."
        )


def say_all(lines: Iterable[str]) -> None:
    for line in lines:
        say(line)


def _changed_answer_lines(imported: Imported) -> Iterator[str]:
    """Yield every card whose right answer is not its row's: those matter most."""
    groups = {
        "Changed the right answer of": imported.updated,
        "The bank has another right answer for": imported.kept,
    }
    for heading, differences in groups.items():
        if changed := [own for own in differences if own.changes_answer]:
            yield f"{heading} {counted(len(changed), 'card')}:"
        for own in changed:
            answers = f"{quoted(own.card.right_choice)} -> {quoted(own.row.right_choice)}"
            yield f"  {own.card.id} {quoted(own.row.text, _LONGEST_QUOTE)} {answers}"


def _updated_lines(updated: Sequence[Difference]) -> Iterator[str]:
    if updated:
        yield f"Updated {counted(len(updated), 'card')}:"
    for own in updated:
        yield f"  {own.card.id} ({own.row.place}): {', '.join(own.fields)}"


def _added_lines(imported: Imported) -> Iterator[str]:
    cards = imported.cards
    if cards:
        ids = cards[0].id if len(cards) == 1 else f"{cards[0].id} to {cards[-1].id}"
        yield f"Added {counted(len(cards), 'card')} ({ids}) in {imported.file}."
        yield from tally_lines(cards)
    elif imported.known or imported.left_out or imported.updated:
        yield "Added no cards."
    else:
        yield "Added no cards: the file holds no questions."
    if imported.known:
        yield f"The edition has {counted(imported.known, 'question')} of this bank already."


def tally_lines(cards: Sequence[Question]) -> Iterator[str]:
    yield f"  Topics: {_tally(card.topic for card in cards)}."
    yield f"  Levels: {_tally(card.level for card in cards)}."


def sample_lines(cards: Sequence[Question]) -> Iterator[str]:
    """Yield the first card, the last and one between, as they will print."""
    if not cards:
        return
    yield "Check these against your bank:"
    for card in (cards[at] for at in sorted({0, len(cards) // 2, len(cards) - 1})):
        yield f"  {card.id} ({card.place}): {card.text}"
        yield from (
            f"      {own}  {text}" for own, text in zip(LETTERS, card.choices, strict=False)
        )
        yield f"    Answer: {LETTERS[card.right or 0]}  {card.right_choice}"
        if card.explanation:
            yield f"    {card.explanation}"


def left_out_lines(imported: Imported) -> Iterator[str]:
    """Yield the questions left out, by reason: all of them, unless a card file lists them."""
    most = _MOST_PLACES if imported.file else None
    groups = by_reason(imported.left_out)
    if groups:
        yield f"Left out {counted(len(imported.left_out), 'question')}:"
    for reason, questions in groups.items():
        yield f"  {places_of(questions, most)}: {reason}."
    if imported.file and any(len(questions) > _MOST_PLACES for questions in groups.values()):
        yield f"  The end of {imported.file.name} lists them all."


def _kept_lines(imported: Imported) -> Iterator[str]:
    if imported.edited:
        ids = ", ".join(card.id for card in imported.edited)
        yield f"Kept, as edited by hand since the import: {ids}."
    if any(own.is_imported for own in imported.kept):
        yield "A kept card follows the bank again if its row says the same, or with --force."


def _gone_lines(gone: Sequence[Card], *, retire: bool) -> Iterator[str]:
    if gone:
        fate = "Retired" if retire else "Still in the deck, until you add --retire:"
        yield f"{fate} {counted(len(gone), 'card')} whose row is gone."
    for card in gone:
        yield f"  {card.id} {quoted(card.question, _LONGEST_QUOTE)}"


def note_lines(imported: Imported) -> Iterator[str]:
    """Yield the notes, without the places of the questions that were left out or have no news."""
    written = {own.place: own for own in (*imported.cards, *(own.row for own in imported.updated))}
    for message, places in imported.notes.items():
        concerned = [written[place] for place in dict.fromkeys(places) if place in written]
        if concerned:
            yield f"{message}: {places_of(concerned, _MOST_NOTED)}."
        elif not places:
            yield message


def _waiver_lines(imported: Imported) -> Iterator[str]:
    if waived := _tally(code for card in imported.cards for code in card.waive):
        yield f'Warnings waived on the new cards, each under its "waive": {waived}.'
    if imported.warnings:
        yield f'"check" will still warn of {warnings_named(imported.warnings)}.'


def warnings_named(warnings: dict[str, list[str]]) -> str:
    def cards(ids: list[str]) -> str:
        more = f" and {len(ids) - _MOST_NOTED} more" if ids[_MOST_NOTED:] else ""
        return f" ({', '.join(ids[:_MOST_NOTED])}{more})" if ids else ""

    return ", ".join(code + cards(list(dict.fromkeys(ids))) for code, ids in warnings.items())


def _tally(words: Iterable[str]) -> str:
    return ", ".join(f"{word} {number:,}" for word, number in Counter(words).most_common())
