"""Make the first sheet of a ready kit, which says how to print the others."""

from collections.abc import Mapping, Sequence

from bitcoinlumbus_print.draw.document import Document, Page
from bitcoinlumbus_print.kit.pieces.printing_guide import ListedFile, guide_pages
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.kit.sheets.margins import single_piece
from bitcoinlumbus_print.model.text import Text
from bitcoinlumbus_print.write.site.downloads import CHOICES, KitChoice

# The digit sorts it to the top of its folder.
GUIDE = "0-print-me-like-this.pdf"


def guide_document(
    studio: Studio, choice: KitChoice, documents: Mapping[str, Sequence[Document]]
) -> Document:
    """Return the printing guide for one choice. `documents` holds the kit's, by part."""
    sides = choice.sides.replace("-", "_")

    def label(key: str) -> Text:
        return studio.label(f"guide.{key}")

    def how(part: str, document: Document) -> Text:
        if part in ("cards", "calibration"):
            return label(f"{part}_{sides}")
        if document.sheet_count == 0:
            return label(f"large_{choice.paper}")
        return label("on_card" if document.duplex else "on_paper")

    faces = guide_pages(
        studio,
        [studio.label(key) for key in choice.labels],
        [label(key) for key in (f"paper_{choice.paper}", "scale", f"try_{sides}", "rest")],
        [
            ListedFile(document.name, document.title, len(document.pages), how(part, document))
            for part, own in documents.items()
            for document in own
        ],
        label(f"advice_{sides}"),
    )
    title, margin = label("title"), studio.label("sheet.how_booklet")
    pages = [
        Page(single_piece(studio, studio.printing.size, face, title, margin, cut=False))
        for face in faces
    ]
    return Document(GUIDE, title, pages, studio.imprint, duplex=None)


def proof_guide(studio: Studio, documents: Mapping[str, Sequence[Document]]) -> None:
    """Lay out the guide for the first and last choice, which between them use every label."""
    for choice in (CHOICES[0], CHOICES[-1]):
        guide_document(studio, choice, documents)
