"""The pocket game as one piece, with its pages in an order that suits either way of printing."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.finishing import Finisher
from bitcoinlumbus_print.draw.flow import Slab, column_width, flow
from bitcoinlumbus_print.draw.layout import REST, centered_on, columns, regions_in, rows
from bitcoinlumbus_print.draw.shapes import rectangle
from bitcoinlumbus_print.kit.pieces.booklet import surely_sets_in
from bitcoinlumbus_print.kit.pieces.piece import Meaning, Piece
from bitcoinlumbus_print.kit.pieces.pocket import entries
from bitcoinlumbus_print.kit.pieces.pocket.order import Deck, decks_of
from bitcoinlumbus_print.kit.pieces.pocket.page import height_for, is_one_sided, page_box, page_head
from bitcoinlumbus_print.kit.pieces.pocket.rules import rules_pages
from bitcoinlumbus_print.kit.pieces.pocket.table import table_pages
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.kit.pieces.tokens import fleet
from bitcoinlumbus_print.model.card import Card
from bitcoinlumbus_print.model.game import Level
from bitcoinlumbus_print.model.text import as_written

_LABEL_GROUPS = ("pocket", "victory", "level", "pass", "board", "card")
_RULE_KEYS = (
    "title",
    "players",
    "levels",
    "topics",
    "markers",
    "route",
    "harbor",
    "victory",
    "base_url",
)
_BELOW_HEAD = 2.0
_GROWTHS = (1.4, 1.25, 1.1)
_LEVEL_BAND, _LEVEL_SYMBOL = 6.4, 8.0
# A column less its numbers is never narrower than this share of it.
_TEXT_SHARE = 0.75


def pocket_pieces(studio: Studio) -> list[Piece]:
    return [Piece("pocket", _meaning(studio), partial(_titled_pages, studio, studio.edition.deck))]


def pocket_proof(studio: Studio) -> list[Piece]:
    """Return a pocket game of one card in each level, and all that may raise a finding."""
    style, width = studio.style("pocket_text"), _TEXT_SHARE * column_width(page_box(studio).width)
    firsts = {card.level: card for card in studio.edition.deck}.values()

    def is_doubtful(card: Card) -> bool:
        texts = (card.question, *card.choices, *entries.answer_words(card))
        return not all(
            surely_sets_in(studio, " ".join(texts), style, (face,), width)
            for face in ("text", "strong", "italic")
        )

    cards = [
        *firsts,
        *(card for card in studio.edition.deck if card not in firsts and is_doubtful(card)),
    ]
    return [Piece("pocket", Meaning(), partial(_titled_pages, studio, cards))]


def _titled_pages(studio: Studio, cards: Sequence[Card]) -> list[Drawing]:
    return pocket_pages(studio, cards, studio.label("pocket.title"))


def _meaning(studio: Studio) -> Meaning:
    """Return what it states. Labels count as written: filling them in would slow every build."""
    edition, game = studio.edition, studio.game
    labels = (text for key, text in edition.label_sources.items() if key.startswith(_LABEL_GROUPS))
    rules = repr([edition.deck_facts, *(as_written(getattr(game, key)) for key in _RULE_KEYS)])
    cards = (
        (card.level, card.topic, card.question, *card.choices, *entries.answer_words(card))
        for card in edition.deck
    )
    badges = [*studio.look.topics.values(), studio.layout.bonus, *fleet(studio)]
    return Meaning(
        ((rules, *labels), *cards),
        looks=(*map(studio.look_of, badges), *map(studio.look_of, studio.look.levels.values())),
        size=(studio.sizes.print_scale,),
    )


def pocket_pages(studio: Studio, cards: Sequence[Card], title: str) -> list[Drawing]:
    """Return the pages. Printed on both sides, no sheet holds two things that are used at once.

    The table sheet has the rules on its back, and no question has an answer on its own.
    """
    decks = decks_of(cards, studio.game.levels)
    with studio.enlarging(studio.sizes.print_scale) as finish:
        table, rules = table_pages(studio, title), rules_pages(studio, title)
        questions = _list_pages(studio, decks, "questions")
        answers = _list_pages(studio, decks, "answers")
        table[0].bookmarks, rules[0].bookmarks = [title], [studio.label("pocket.rules")]
        if is_one_sided(studio):
            return [finish(page) for page in (*table, *rules, *questions, *answers)]
        opening = [page for sheet in zip_longest(table, rules[: len(table)]) for page in sheet]
        pages = [
            *_whole_sheets([*opening, *rules[len(table) :]]),
            *_whole_sheets(questions),
            *answers,
        ]
        return [finish(page or _empty_side(studio)) for page in pages]


def _whole_sheets(pages: Sequence[Drawing | None]) -> list[Drawing | None]:
    return [*pages, None] if len(pages) % 2 else list(pages)


def _empty_side(studio: Studio) -> Drawing:
    page = Drawing(*page_box(studio)[2:])
    picture, words = rows(centered_on(page.box, 90, 62), 48, REST)
    studio.illustrate(page, "compass", picture)
    studio.write(page, studio.label("pocket.blank"), words, "pocket_note", align="center")
    return page


def _list_pages(studio: Studio, decks: Sequence[Deck], kind: str) -> list[Drawing]:
    """Return the pages of the "questions" or the "answers", each headed by the numbers on it."""
    whole, is_asking = page_box(studio), kind == "questions"
    help_line, art = studio.label(f"pocket.{kind}_help"), "sloop" if is_asking else "treasure"

    def title(listed: Sequence[tuple[int, str]]) -> str:
        return studio.label(f"pocket.{kind}", first=listed[0][0], last=listed[-1][0])

    def head(listed: Sequence[tuple[int, str]]) -> Drawing:
        levels = " · ".join(dict.fromkeys(name for _, name in listed)) if decks[1:] else ""
        return page_head(studio, title(listed), levels, help_line, art)

    listed = [
        (entry.number if is_asking else entry.answer_number, deck.level.name)
        for deck in decks
        for entry in (deck.entries if is_asking else deck.by_answer)
    ]
    if not listed:
        return []
    # No page's head is higher than one that names every level.
    top = head(listed).height + _BELOW_HEAD
    lists = _flowed(studio, decks, top, 1, is_asking=is_asking)
    if len(lists) == 1:
        # A short list is set as large as its one page allows.
        larger = (_flowed(studio, decks, top, growth, is_asking=is_asking) for growth in _GROWTHS)
        lists = next((own for own in larger if len(own) == 1), lists)
    pages = []
    for body in lists:
        count = sum(own.kind in ("question", "answer") for own in regions_in(body))
        here, listed = listed[:count], listed[count:]
        pages.append(Drawing(whole.width, whole.height, bookmarks=[title(here)]))
        pages[-1].place(head(here))
        pages[-1].place(body, 0, top)
    return pages


def _flowed(
    studio: Studio, decks: Sequence[Deck], top: float, growth: float, *, is_asking: bool
) -> list[Drawing]:
    """Flow the questions or the answers into the room below `top` on each page, enlarged."""
    whole = page_box(studio)
    width, height = whole.width / growth, (whole.height - top) / growth
    column = column_width(width)
    draw = entries.question_block if is_asking else entries.answer_block
    every = (entry for deck in decks for entry in deck.entries)
    highest = max(own.number if is_asking else own.answer_number for own in every)
    with studio.enlarging(growth * studio.sizes.print_scale):
        numbers, slabs = entries.number_width(studio, highest), []
        for deck in decks:
            if decks[1:]:
                slabs.append(Slab(_level_band(studio, deck.level, column), 2, keep_with_next=True))
            for entry in deck.entries if is_asking else deck.by_answer:
                slabs.append(Slab(draw(studio, entry, column, numbers)))
        bodies = [own.drawing for own in flow(slabs, width, height)]
    return list(map(Finisher(growth, mirrored=False).unfinished, bodies)) if growth > 1 else bodies


def _level_band(studio: Studio, level: Level, width: float) -> Drawing:
    height = height_for(studio, level.name, "pocket_head", width - _LEVEL_SYMBOL, _LEVEL_BAND)
    band, look = Drawing(width, height), studio.look.levels[level.id]
    paint = studio.paint_for(look.color)
    band.paint(rectangle(band.box, 1), paint.fill, studio.colors.ink, 0.2)
    symbol, name = columns(band.box, _LEVEL_SYMBOL, REST)
    studio.symbol(band, look.symbol, symbol.center, 4.6, paint.ink)
    studio.write(band, level.name, name, "pocket_head", paint.ink)
    return band
