"""Load every card in the cards folder."""

import re
from collections.abc import Iterator

from bitcoinlumbus_print.load.card_fields import Entry, make_cards
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.text import MAX_CARDS, too_many_cards
from bitcoinlumbus_print.load.yaml_cards import read_yaml_cards
from bitcoinlumbus_print.model.card import Card, id_order
from bitcoinlumbus_print.model.findings import ContentError, FileNotes, Findings
from bitcoinlumbus_print.model.game import Game

_NOT_A_CARD_FILE = re.compile(
    r"\..*|~\$.*|.*(~|#|\.bak|\.tmp|\.swp)|thumbs\.db|desktop\.ini|readme(\.md|\.txt)?"
)


def load_cards(
    folder: File, game: Game | None, findings: Findings
) -> tuple[tuple[Card, ...], bool]:
    """Return the cards in print order, and whether every file could be read to its end."""
    entries: list[Entry] = []
    notes = FileNotes()
    unread = 0
    for file in card_files(folder):
        unread += 1
        with findings.catching():
            for entry in _read_entries(file, game, findings, notes):
                entries.append(entry)
                if len(entries) > MAX_CARDS:
                    raise too_many_cards(entry.where)
            unread -= 1
        if len(entries) > MAX_CARDS:
            return (), False
    cards = list(make_cards(entries, game, findings, notes))
    notes.report(findings)
    if not unread and all(card.retired for card in cards):
        message = "There are no cards to print. Put a .yaml, .csv, .tsv or .xlsx file here."
        if any(card_files(folder)):
            message = "There are no cards to print: the files here hold none, or only retired ones."
        findings.add("no-cards", message, folder.where)
    return in_print_order(cards, game), not unread


def in_print_order(cards: list[Card], game: Game | None) -> tuple[Card, ...]:
    ranks = {level.id: rank for rank, level in enumerate(game.levels if game else ())}
    return tuple(sorted(cards, key=lambda c: (ranks.get(c.level, len(ranks)), id_order(c.id))))


def card_files(folder: File) -> Iterator[File]:
    """Yield the folder's files, except hidden ones, lock files, backups and a README."""
    for file in folder.children():
        if not _NOT_A_CARD_FILE.fullmatch(file.name.lower()):
            yield file


def _read_entries(
    file: File, game: Game | None, findings: Findings, notes: FileNotes
) -> Iterator[Entry]:
    encoding, language = (game.encoding, game.language) if game else ("", "en")
    match "folder" if file.is_folder() else file.suffix.lower().strip():
        case ".yaml" | ".yml":
            return read_yaml_cards(file, encoding, findings)
        case ".csv" | ".tsv" | ".xlsx":
            from bitcoinlumbus_print.load.table_cards import read_table_cards

            return read_table_cards(file, encoding, language, findings, notes)
    message = (
        "Cards are read only from .yaml, .csv, .tsv and .xlsx files that lie directly in this "
        'folder. Save this as .xlsx or .csv, or move it out and add it with "import".'
    )
    raise ContentError("unsupported-file", message, file.where)
