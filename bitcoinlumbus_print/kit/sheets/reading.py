"""Sheets that are read rather than cut: rulebook, logbook, calibration."""

from collections.abc import Sequence

from msgspec.structs import replace

from bitcoinlumbus_print.draw.document import Document, Duplex, Page
from bitcoinlumbus_print.kit.pieces.piece import Piece
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.kit.sheets.cards import DUPLEX
from bitcoinlumbus_print.kit.sheets.margins import single_piece


def booklet_documents(studio: Studio, part: str, books: Sequence[Piece]) -> list[Document]:
    """Each set has the same book, so the print dialog makes the copies: a class may need fewer."""
    document = _face_a_page(studio, part, books[0], "sheet.how_booklet", None)
    if len(books) > 1:
        advice = f"paper; print {len(books)} copies, one for each set"
        document = replace(document, advice=advice, sheets=len(books) * len(document.pages))
    return [document]


def calibration_documents(studio: Studio, part: str, pieces: Sequence[Piece]) -> list[Document]:
    """Its back is never offset: the scales then read the whole correction, not what is left."""
    duplex = DUPLEX[studio.printing.sides]
    by_hand = duplex == "Simplex"
    return [
        _face_a_page(studio, part, pieces[0], "sheet.how_calibration", None if by_hand else duplex)
    ]


def _face_a_page(
    studio: Studio, part: str, piece: Piece, how_key: str, duplex: Duplex | None
) -> Document:
    what, how = studio.label(f"part.{part}"), studio.label(how_key)
    pages = [
        Page(single_piece(studio, studio.printing.size, face, what, how, cut=False), face.bookmarks)
        for face in piece.faces
    ]
    return Document(f"{part}.pdf", what, pages, studio.imprint, duplex=duplex)
