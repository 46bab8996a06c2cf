"""What an import did, in a few lines however large the bank."""

from collections import Counter
from collections.abc import Iterable, Iterator

from bitcoinlumbus_print.jobs.import_bank import Imported
from bitcoinlumbus_print.jobs.importing.card_file import by_reason, places_of
from bitcoinlumbus_print.model.findings import counted, quoted

_MOST_PLACES = 12


def added(imported: Imported) -> Iterator[str]:
    cards = imported.cards
    if cards:
        first = cards[0]
        ids = first.id if len(cards) == 1 else f"{first.id} to {cards[-1].id}"
        yield f"Added {counted(len(cards), 'card')} ({ids}) in {imported.file}."
        yield f"  Topics: {_tally(card.topic for card in cards)}."
        yield f"  Levels: {_tally(card.level for card in cards)}."
        yield f"  {first.id} asks {quoted(first.text)} Its answer is {quoted(first.right_choice)}."
    elif imported.known or imported.left_out:
        yield "Added no cards."
    else:
        yield "Added no cards: the file holds no questions."
    if imported.known:
        yield f"The edition has {counted(imported.known, 'question')} of this bank already."


def left_out(imported: Imported) -> Iterator[str]:
    """All of them, unless a card file lists them."""
    most = _MOST_PLACES if imported.cards or imported.known else None
    groups = by_reason(imported.left_out)
    if groups:
        yield f"Left out {counted(len(imported.left_out), 'question')}:"
    for reason, questions in groups.items():
        yield f"  {places_of(questions, most)}: {reason}."
    if imported.file and any(len(questions) > _MOST_PLACES for questions in groups.values()):
        yield f"  The end of {imported.file.name} lists them all."


def remarks(imported: Imported) -> Iterator[str]:
    if not imported.cards:
        return
    for message, places in imported.notes.items():
        concerned = set(places)
        cards = [card for card in imported.cards if card.place in concerned]
        if cards:
            yield f"{message}: {places_of(cards, _MOST_PLACES // 2)}."
        elif not places:
            yield message
    if waived := _tally(code for card in imported.cards for code in card.waive):
        yield f'Warnings waived on the new cards, each under its "waive": {waived}.'
    if imported.warnings:
        yield f'"check" will still warn of {", ".join(imported.warnings)}.'
    yield 'Next, run "fit" to make the numbers in game.yaml suit the cards.'


def _tally(words: Iterable[str]) -> str:
    return ", ".join(f"{word} {number:,}" for word, number in Counter(words).most_common())
