"""The logbook: every card's details and sources, found by card id."""

from collections.abc import Sequence

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.flow import Slab, column_width
from bitcoinlumbus_print.draw.typeset.estimates import surely_sets
from bitcoinlumbus_print.draw.typeset.setter import name_characters
from bitcoinlumbus_print.kit.pieces import booklet
from bitcoinlumbus_print.kit.pieces.booklet import text_slabs
from bitcoinlumbus_print.kit.pieces.card_frame import topic_or_first
from bitcoinlumbus_print.kit.pieces.ornaments import badge, rule
from bitcoinlumbus_print.kit.pieces.piece import Meaning, Piece
from bitcoinlumbus_print.kit.pieces.studio import Studio, shared
from bitcoinlumbus_print.model.card import Card
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.rulebook import Span
from bitcoinlumbus_print.model.text import Text

_FILE = "logbook.pdf"
_SYMBOL = 3.8
_HEAD_INDENT = _SYMBOL + 1.4


def has_logbook(edition: Edition) -> bool:
    """Tell whether the game comes with a logbook: if a card has details, or its rules name one."""
    return bool(edition.deck_facts.details) or _FILE in edition.rulebook.markdown


def logbook_pieces(studio: Studio) -> list[Piece]:
    words: list[str] = [studio.game.title, *map(studio.label, ("logbook.title", "logbook.intro"))]
    for card in studio.edition.deck:
        words += [card.id, card.topic, card.right_choice, card.details or card.explanation]
        words += [text for source in card.sources for text in (source.title, source.url)]
    looks = tuple(studio.look_of(look) for _, look in sorted(studio.look.topics.items()))
    meaning = Meaning((tuple(words),), looks=looks, size=(studio.sizes.print_scale,))
    return [Piece("logbook", meaning, lambda: _pages(studio, studio.edition.deck))]


def logbook_proof(studio: Studio) -> list[Piece]:
    """Return a logbook of only those cards whose entries may raise a finding."""
    cards = studio.edition.deck
    if booklet.foot_surely_fits(studio, "logbook.foot", ["page"], ["first", "last"]):
        width = column_width(booklet.text_box(studio, framed=False).width)
        cards = tuple(card for card in cards if not _surely_sets(studio, card, width))
    return [Piece("logbook", Meaning(), lambda: _pages(studio, cards))]


def _surely_sets(studio: Studio, card: Card, width: float) -> bool:
    setter, head = studio.setter, studio.style("entry_head")
    title = f"{card.id}  {card.right_choice}"
    story = (card.details or card.explanation).replace("\n", " ")
    citations = _citations(card) if card.sources else ""
    return (
        booklet.surely_sets_in(studio, title, head, (head.face, "heading"), width - _HEAD_INDENT)
        and setter.fonts["text"][0].characters.issuperset(story + citations)
        and all(
            surely_sets(setter, paragraph, studio.style("entry_text"), width)
            for paragraph in (card.details or card.explanation).split("\n")
        )
        and surely_sets(setter, citations, studio.style("entry_source"), width)
    )


def _pages(studio: Studio, cards: Sequence[Card]) -> list[Drawing]:
    with studio.enlarging(studio.sizes.print_scale) as finish:
        width, ink = booklet.text_box(studio, framed=False).width, studio.colors.ink
        slabs = [
            booklet.masthead(studio, studio.label("logbook.title"), "lighthouse", width),
            booklet.centered_line(studio, studio.label("logbook.intro"), "caption", width, ink),
            Slab(Drawing(width, 2), wide=True),
        ]
        for card in cards:
            slabs += _entry(studio, card, column_width(width))
        return [finish(page) for page in booklet.bind(studio, slabs, _foot, framed=False)]


def _foot(studio: Studio, pages: list[Drawing], index: int) -> str:
    so_far = [card_id for page in pages[: index + 1] for card_id in page.bookmarks]
    ids = pages[index].bookmarks or so_far[-1:] or [""]
    return studio.label("logbook.foot", first=ids[0], last=ids[-1], page=index + 1)


def _entry(studio: Studio, card: Card, width: float) -> list[Slab]:
    """Set a card's entry. Only the answer heads it, since the reader holds the question."""
    setter, colors = studio.setter, studio.colors
    title = [
        Span(Text(f"{card.id}  ", card.id.where), studio.style("entry_head").face),
        Span(card.right_choice, "heading"),
    ]
    first, *rest = text_slabs(
        studio, setter.measure_spans(title), "entry_head", width, indent=_HEAD_INDENT, keep=True
    )
    head = Drawing(width, first.drawing.height + 1.6)
    head.place(_head_ornament(studio, topic_or_first(studio, card.topic).id, width, head.height))
    head.place(first.drawing, 0, 1.1)
    slabs = [Slab(head, 1, keep_with_next=True, bookmark=card.id), *rest]
    story = card.details or card.explanation
    for paragraph in _printable(studio, story).split("\n"):
        words = setter.measure(Text(paragraph, story.where), studio.style("entry_text").face)
        slabs += text_slabs(studio, words, "entry_text", width)
    if card.sources:
        citations = _printable(studio, _citations(card))
        words = setter.measure(citations, studio.style("entry_source").face)
        slabs += text_slabs(
            studio, words, "entry_source", width, space_before=0.3, color=colors.muted
        )
    return slabs


def _citations(card: Card) -> Text:
    """Return the card's citations as one text, with each address once."""
    titles: dict[str, list[str]] = {}
    for source in card.sources:
        titles.setdefault(source.url, []).append(source.title)
    cited = (f"{'; '.join(names)} {url}".strip() for url, names in titles.items())
    return Text(" • ".join(cited), card.sources[0].title.where)


def _printable(studio: Studio, text: Text) -> Text:
    """Replace each character that the fonts lack by its number. Only the site can show it."""
    lacking = studio.setter.lacking(text)
    if not lacking:
        return text
    message = (
        f"The fonts lack {name_characters(lacking)}, so the logbook prints that number instead. "
        'Replace it, or list a font under "fonts: fallback" in layouts/layout.yaml.'
    )
    studio.findings.add("logbook-glyph", message, text.where)
    return Text(text.translate({ord(char): f"[U+{ord(char):04X}]" for char in lacking}), text.where)


@shared
def _head_ornament(studio: Studio, topic_id: str, width: float, height: float) -> Drawing:
    head, look = Drawing(width, height), studio.look.topics[topic_id]
    rule(head, 0, width, 0, studio.colors.wave)
    badge(studio, head, look.symbol, look.color, (_SYMBOL / 2, height / 2 + 0.3), _SYMBOL)
    return head
