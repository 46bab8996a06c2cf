"""The one page that says how to print a ready kit."""

from collections.abc import Sequence
from typing import NamedTuple

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.kit.pieces import booklet
from bitcoinlumbus_print.kit.pieces.rulebook import SlabSetter
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.model import rulebook as book
from bitcoinlumbus_print.model.text import Text


class ListedFile(NamedTuple):
    name: str
    title: str
    pages: int
    how: Text


def guide_pages(
    studio: Studio,
    made_for: Sequence[Text],
    steps: Sequence[Text],
    files: Sequence[ListedFile],
    advice: Text,
) -> list[Drawing]:
    """Draw the guide: one page, unless its words or type are much larger than the shipped ones."""

    def label(key: str, face: book.Face = "text") -> book.Spans:
        return _spans(studio.label(f"guide.{key}"), face)

    header = tuple(label(key, "strong") for key in ("file", "contents", "pages", "how"))
    rows = [
        (_spans(file.name, "strong"), _spans(file.title), _spans(str(file.pages)), _spans(file.how))
        for file in files
    ]
    blocks: list[book.Block] = [
        book.Heading(label("title", "heading"), 1),
        book.Heading(label("steps", "heading"), 2),
        *(book.Paragraph(_spans(step), 1, number=number) for number, step in enumerate(steps, 1)),
        book.Heading(label("needs", "heading"), 3),
        book.Paragraph(label("tools")),
        book.Aside((book.Paragraph(_spans(advice)),)),
        book.Heading(label("files", "heading"), 2),
        book.Table((header, *rows)),
    ]
    with studio.enlarging(studio.sizes.print_scale) as finish:
        masthead, *slabs = SlabSetter(studio).slabs(blocks, None)
        width = booklet.text_box(studio).width
        summary = Text(" · ".join(made_for), made_for[0].where)
        draft = [booklet.notice(studio, studio.label("rules.draft"), width)] if studio.draft else []
        below = booklet.centered_line(studio, summary, "book_subtitle", width, studio.colors.rust)
        pages = booklet.bind(studio, [*draft, masthead, below, *slabs], lambda *_: "")
        return [finish(page) for page in pages]


def _spans(text: str, face: book.Face = "text") -> book.Spans:
    return (book.Span(text if isinstance(text, Text) else Text(text), face),)
