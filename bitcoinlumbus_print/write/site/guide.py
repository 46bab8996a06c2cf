"""Make the first file of a ready kit, which says how to print the others."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bitcoinlumbus_print.draw.document import Document, Page
from bitcoinlumbus_print.kit.pieces.making_words import (
    can_word_making,
    duration,
    making_time,
    sheets_in_words,
)
from bitcoinlumbus_print.kit.pieces.printing_guide import Guide, guide_pages
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.kit.sheets.margins import single_piece
from bitcoinlumbus_print.model.handwork import total
from bitcoinlumbus_print.model.text import Text
from bitcoinlumbus_print.write.site.downloads import CHOICES, KitChoice

# The digit sorts it to the top of its folder.
GUIDE = "0-print-me-like-this.pdf"

# A document, and the name of its part.
File = tuple[str, Document]


def guide_document(
    studio: Studio, choice: KitChoice, documents: Mapping[str, Sequence[Document]]
) -> Document:
    """Return the printing guide for one choice. `documents` holds the kit's, by part."""
    files = [(part, document) for part, own in documents.items() for document in own]
    files.sort(key=lambda file: file[1].optional)
    sides, is_worded = choice.sides.replace("-", "_"), can_word_making(studio)
    steps = (f"paper_{choice.paper}", "scale", f"try_{sides}", "rest")
    guide = Guide(
        made_for=[studio.label(key) for key in choice.labels],
        cost=_cost(studio, [own for _, own in files if not own.optional]) if is_worded else [],
        needs=_needs(studio, choice, files) if is_worded else [studio.label("guide.tools")],
        steps=[studio.label(f"guide.{key}") for key in steps],
        picture="fold" if choice.is_folded else "duplex",
        advice=studio.label(f"guide.advice_{sides}"),
        files=_table(studio, choice, files),
    )
    title, margin = studio.label("guide.title"), studio.label("sheet.how_booklet")
    pages = [
        Page(single_piece(studio, studio.printing.size, face, title, margin, cut=False))
        for face in guide_pages(studio, guide)
    ]
    return Document(GUIDE, title, pages, studio.metadata, duplex=None)


def proof_guide(studio: Studio, documents: Mapping[str, Sequence[Document]]) -> None:
    """Lay out the guide for the first and last choice, which between them use every label."""
    for choice in (CHOICES[0], CHOICES[-1]):
        guide_document(studio, choice, documents)


def _cost(studio: Studio, needed: Sequence[Document]) -> list[Text]:
    sheets = sheets_in_words(studio, sum(document.sheet_count for document in needed))
    time = making_time(studio, sum(document.minutes for document in needed))
    work = total(document.handwork for document in needed)
    glued = work.glued_tabs + work.glued_sheets
    return [
        Text(f"{sheets} · {time}", time.where),
        studio.label("making.steps", cuts=work.cuts, folds=work.folds, glued=glued),
    ]


def _needs(studio: Studio, choice: KitChoice, files: Sequence[File]) -> list[Text]:
    """Return what to buy: each stock with its sheets, and then the tools."""
    sheets: Counter[str] = Counter()
    for part, document in files:
        if not document.optional:
            sheets[_stock(choice, part, document)] += document.sheet_count
    boxes = sum(document.sheet_count for part, document in files if part == "box")
    needs = [
        studio.label(
            f"making.{stock}",
            sheets=sheets_in_words(studio, count),
            boxes=boxes,
            pounds=choice.paper == "letter",
        )
        for stock, count in sheets.items()
    ]
    return [*needs, studio.label("making.tools")]


def _stock(choice: KitChoice, part: str, document: Document) -> str:
    if part == "cards" and choice.is_folded:
        return "heavy_paper"
    return "card" if document.duplex else "paper"


def _table(studio: Studio, choice: KitChoice, files: Sequence[File]) -> list[list[str]]:
    is_worded = can_word_making(studio)

    def amounts(document: Document) -> list[str]:
        if not is_worded:
            return [str(len(document.pages))]
        # A file that replaces another adds no sheet to the kit, but is printed on some.
        sheets = document.sheet_count or len(document.pages)
        copies, pages = document.copies, len(document.pages)
        return [
            f"{copies} × {pages}" if copies > 1 else str(sheets),
            duration(studio, document.minutes),
        ]

    counted = ["making.sheets_column", "making.time_column"] if is_worded else ["guide.pages"]
    header: list[str] = [
        studio.label(key) for key in ("guide.file", "guide.contents", *counted, "guide.how")
    ]
    return [header] + [
        [own.name, own.title, *amounts(own), studio.label(_how(studio, choice, part, own))]
        for part, own in files
    ]


def _how(studio: Studio, choice: KitChoice, part: str, document: Document) -> str:
    """Return the key of the label that says what to print a file on."""
    if part in ("cards", "calibration"):
        return f"guide.{part}_{choice.sides.replace('-', '_')}"
    if document.sheet_count == 0:
        return f"guide.large_{choice.paper}"
    stock = _stock(choice, part, document)
    is_marked = document.optional and can_word_making(studio)
    return f"making.optional_{stock}" if is_marked else f"guide.on_{stock}"
