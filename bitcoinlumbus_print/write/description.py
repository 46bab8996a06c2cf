"""Describe a kit and its sheets of cards as a manifest records them."""

from collections.abc import Sequence

from msgspec.structs import replace

from bitcoinlumbus_print.kit.kit import Kit
from bitcoinlumbus_print.kit.pieces.piece import Piece
from bitcoinlumbus_print.kit.pieces.sets import in_sets
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.kit.sheets.cards import card_sheet, position
from bitcoinlumbus_print.model.text import as_written
from bitcoinlumbus_print.write.manifest import (
    EMPTY,
    CardEntry,
    Manifest,
    SheetEntry,
)


def describe_sheets(
    studio: Studio, cards: Sequence[Piece]
) -> tuple[SheetEntry, tuple[CardEntry, ...]]:
    """Return how these cards are laid on sheets, and where each one lies."""
    sheet, printing, sizes = card_sheet(studio), studio.printing, studio.sizes

    def entry(index: int, card: Piece) -> CardEntry:
        at = position(sheet, index)
        return CardEntry(
            id=card.id,
            level=card.level,
            topic=card.topic,
            sheet=at.sheet,
            slot=at.slot,
            x=round(at.box.x, 3),
            y=round(at.box.y, 3),
            qr=card.address,
            fingerprint=card.fingerprint,
            front=card.front_words,
            back=card.back_words,
            look=card.look,
            set=card.set,
            fields=dict(card.fields),
        )

    right, down = sheet.back_shift
    sheets = SheetEntry(
        printing.paper,
        printing.sides,
        (right, 0 - down),
        sizes.card,
        sizes.name,
        printing.sets or 1,
        printing.low_ink,
    )
    return sheets, tuple(entry(*numbered) for numbered in enumerate(in_sets(studio, cards)))


def describe_edition(kit: Kit) -> Manifest:
    studio, deck = kit.studio, kit.deck
    sheets, entries = describe_sheets(studio, deck.cards)
    return replace(
        EMPTY,
        edition=deck.code,
        base_url=studio.edition.site_url,
        translation=studio.edition.translation.code if studio.edition.translation else "",
        sheets=sheets,
        cards=tuple(entry for entry in entries if entry.level),
        meanings=dict(kit.meanings),
        game=as_written(studio.edition.game),
        extras=tuple(entry for entry in entries if not entry.level),
    )
