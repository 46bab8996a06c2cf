"""Verify the cards on printed sheets, without the placement code that laid them out."""

import math
from collections.abc import Iterable, Iterator
from itertools import groupby

import pypdfium2 as pdfium

from bitcoinlumbus_print.draw.shapes import Box
from bitcoinlumbus_print.jobs.verifying.scan import TOLERANCE, PageScan
from bitcoinlumbus_print.kit.pieces.sets import set_mark
from bitcoinlumbus_print.model.printing import PAPER_SIZES
from bitcoinlumbus_print.write.manifest import CardEntry, SheetEntry


def sheet_faults(
    documents: dict[str, pdfium.PdfDocument],
    stem: str,
    entries: Iterable[CardEntry],
    sheets: SheetEntry,
) -> Iterator[str]:
    cards = sorted(entries, key=lambda card: card.sheet)
    separate = sheets.sides == "separate"
    names = [f"{stem}-fronts.pdf", f"{stem}-backs.pdf"] if separate else [f"{stem}.pdf"]
    pages_a_sheet = 2 if sheets.sides.endswith("edge") else 1
    wanted = pages_a_sheet * max((card.sheet for card in cards), default=0)
    for name in names:
        if (found := len(documents[name]) if name in documents else 0) != wanted:
            yield f"{name} has {found} readable pages, not {wanted}."
            return
    paper, upside_down = PAPER_SIZES[sheets.paper], _turns_over_its_top(sheets)
    for sheet, batch in groupby(cards, key=lambda card: card.sheet):
        front = PageScan(documents[names[0]][(sheet - 1) * pages_a_sheet])
        back = PageScan(documents[names[-1]][sheet * pages_a_sheet - 1], upside_down=upside_down)
        for side in (front, back):
            # A sheet to fold lies whichever way holds more cards.
            size = sorted(side.size) if sheets.sides == "fold" else side.size
            if math.dist(size, paper) > 0.1:
                yield f"Sheet {sheet} has a page of {side.width:.1f} x {side.height:.1f} mm."
        for card in batch:
            for fault in _faults_of(card, front, back, sheets):
                yield f"{card.id}, sheet {sheet}: {fault}."


def _turns_over_its_top(sheets: SheetEntry) -> bool:
    """Tell whether turning a sheet over swaps top and bottom, and not left and right."""
    return sheets.sides in ("short-edge", "fold")


def _faults_of(
    card: CardEntry, front: PageScan, back: PageScan, sheets: SheetEntry
) -> Iterator[str]:
    place = Box(card.x, card.y, *sheets.card_size)
    upside_down = _turns_over_its_top(sheets)
    if upside_down:
        behind = place._replace(y=back.height - place.bottom)
    else:
        behind = place._replace(x=back.width - place.right)
    behind = behind.moved(sheets.back_offset[0], -sheets.back_offset[1])
    if not front.shows(place, card.front):
        yield "its front is not in its place"
    if not back.shows(behind, card.back):
        yield "its back does not lie behind its front"
    for name, scan, box in (("front", front, place), ("back", back, behind)):
        if card.set and not scan.has_mark(box, set_mark(card.set)):
            yield f"its {name} lacks the mark of set {card.set}"
        if (error := scan.frame_error(box)) > TOLERANCE:
            yield f"its {name} is {error:.1f} mm or more off its size or place"
    if card.qr and (fault := back.code_fault(behind, card.qr, upside_down=upside_down)):
        yield fault
