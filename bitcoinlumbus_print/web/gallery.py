"""List what a page shows of a kit. A picture is named by a digest of its drawing."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from bitcoinlumbus_print.check.play.forecast import Forecast, forecast, playing_time
from bitcoinlumbus_print.draw.digest import Digests
from bitcoinlumbus_print.draw.document import Document, Metadata
from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.layout import REST, columns, rows
from bitcoinlumbus_print.draw.shapes import line, rectangle
from bitcoinlumbus_print.kit.kit import Kit
from bitcoinlumbus_print.kit.parts import CARDS, PARTS
from bitcoinlumbus_print.kit.pieces.piece import Piece
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.load.passages import passages_of
from bitcoinlumbus_print.model.card import Card, id_order
from bitcoinlumbus_print.model.color import BLACK, WHITE
from bitcoinlumbus_print.model.findings import NOWHERE, Where
from bitcoinlumbus_print.write.pixels import png_files
from bitcoinlumbus_print.write.raster import batches

_CARD_PIXELS = 560
_PAGE_PIXELS = 1400
_CHART_SIZE = (130, 54)
# The last bars are left out while they would read 0%.
_LEAST_SHARE = 0.005
_LARGE_SCALE = 2
_SCREEN_DPI = 96
_UNPLAYABLE = ("unreachable", "no-cards", "unknown-level", "unknown-topic")


class View(Struct, frozen=True):
    metadata: Metadata
    drawing: Drawing
    pixels: int

    def png(self, *, large: bool = False) -> bytes:
        width = self.pixels * (_LARGE_SCALE if large else 1)
        [batch] = batches(self.metadata, [self.drawing], [width])
        return png_files(_SCREEN_DPI, batch)[0]


class Face(Struct, frozen=True):
    label: str
    picture: str
    width: float
    height: float


class Item(Struct, frozen=True):
    """A named group of pictures: the sides of a "card", or the pages of a "part", by its `kind`.

    `text` is what a search looks in. `unknown` names the filters that cannot judge the item,
    and so must not hide it. A card `is_translated` once all that it prints is.
    """

    name: str
    part: str
    kind: str
    caption: str
    text: str
    faces: list[Face]
    topic: str | None = None
    level: str | None = None
    unknown: tuple[str, ...] = ()
    where: Where = NOWHERE
    is_translated: bool = False

    def described(self) -> dict[str, Any]:
        """Return the fields that a page gets, with room for its findings and notes."""
        fields = asdict(self)
        del fields["where"]
        return fields | {"faces": list(map(asdict, self.faces)), "findings": [], "notes": []}


class Gallery(Struct, frozen=True):
    """All that the page shows. `card_levels` has each card's level, also if that is mistyped."""

    items: list[Item] = []
    pictures: dict[str, View] = {}
    topics: list[tuple[str, str]] = []
    levels: list[tuple[str, str]] = []
    card_levels: dict[str, str] = {}


def gallery_of(kit: Kit, earlier: Gallery, original: Kit | None, *, chart: bool = True) -> Gallery:
    """Return the gallery of all that is laid out, and the `chart` of playing times.

    Each card of a translation stands beside that of `original`.
    """
    game, deck = kit.studio.game, kit.studio.edition.deck
    levels = [str(level.id) for level in game.levels]
    shown_levels = [_shown_level(card, levels, earlier.card_levels) for card in deck]
    ranked = sorted(
        zip(shown_levels, deck, kit.deck.quiz, strict=True),
        key=lambda entry: (levels.index(entry[0]), id_order(entry[1].id)),
    )
    maker = ItemMaker(kit, original)
    items: list[Item] = []
    for part in PARTS.values():
        if part is CARDS:
            items += (maker.quiz_card(card, piece) for _, card, piece in ranked)
            items += map(maker.other_card, kit.deck.cards[len(deck) :])
        else:
            items += (maker.document(part.name, own) for own in kit.documents.get(part.name, ()))
    items += maker.playing_time(kit) if chart else []
    return Gallery(
        items,
        maker.pictures,
        list(maker.topics.items()),
        list(maker.levels.items()),
        {card.id: level for level, card, _ in ranked},
    )


def _shown_level(card: Card, levels: list[str], earlier: Mapping[str, str]) -> str:
    """Return the level to show a card under: its own, else its earlier one, else the closest."""
    for level in (card.level, earlier.get(card.id)):
        if level in levels:
            return str(level)
    return get_close_matches(card.level.casefold()[:80], levels, n=1, cutoff=0)[0]


def _own_words(card: Card) -> str:
    words = (card.id, card.question, *card.choices, card.also, card.explanation)
    return " ".join(filter(None, words))


def _translated_cards(kit: Kit, original: Kit | None) -> set[str]:
    """Return the ids of the cards whose printed words are all translated."""
    translation = kit.studio.edition.translation
    if not (translation and original):
        return set()
    done = {passage.context for passage, _ in translation.texts}
    printed = [
        passage
        for passage in passages_of(original.studio.edition)
        if passage.subject.startswith("cards ") and not passage.is_optional
    ]
    return {own.key for own in printed} - {own.key for own in printed if own.context not in done}


class ItemMaker:
    """Makes a kit's items, and collects their `pictures`."""

    def __init__(self, kit: Kit, original: Kit | None = None) -> None:
        game = kit.studio.game
        self.topics = {str(topic.id): str(topic.name) for topic in game.topics}
        self.levels = {str(level.id): str(level.name) for level in game.levels}
        self.pictures: dict[str, View] = {}
        self._metadata = kit.studio.metadata
        self._originals = {piece.id: piece for piece in original.deck.cards} if original else {}
        self._original_cards = {c.id: c for c in original.studio.edition.deck} if original else {}
        self._translated = _translated_cards(kit, original)
        self._digests = Digests()

    def quiz_card(self, card: Card, piece: Piece) -> Item:
        known = {"topic": self.topics.get(card.topic), "level": self.levels.get(card.level)}
        return Item(
            name=card.id,
            part=CARDS.name,
            kind="card",
            caption=" · ".join(name or f"unknown {key}" for key, name in known.items()),
            text=" ".join(map(_own_words, filter(None, (card, self._original_cards.get(card.id))))),
            faces=self._sides(piece),
            topic=card.topic,
            level=card.level,
            unknown=tuple(key for key, name in known.items() if name is None),
            where=card.where.on_card(card.id),
            is_translated=card.id in self._translated,
        )

    def other_card(self, piece: Piece) -> Item:
        return Item(
            name=piece.id,
            part=CARDS.name,
            kind="card",
            caption="",
            text=piece.id,
            faces=self._sides(piece),
            topic=piece.topic,
            level=piece.level,
        )

    def document(self, part: str, document: Document) -> Item:
        faces = [
            self._face(f"page {number}", page.drawing, _PAGE_PIXELS)
            for number, page in enumerate(document.pages, 1)
        ]
        return Item(document.name, part, "part", document.advice, document.name, faces)

    def whole_piece(self, part: str, piece: Piece) -> Item:
        """Return a piece as it lies on the table, and not as it is printed on sheets."""
        return Item(
            piece.id, part, "part", "", "", [self._face("front", piece.front, _PAGE_PIXELS)]
        )

    def playing_time(self, kit: Kit) -> list[Item]:
        """Return the chart of playing times, or nothing if the game cannot be played."""
        if any(found.code in _UNPLAYABLE for found in kit.studio.findings):
            return []
        played = forecast(kit.studio.edition)
        chart = _histogram(kit.studio, played)
        faces = [self._face("share of games by minutes", chart, _PAGE_PIXELS)]
        name = "playing time"
        return [Item(name, name, "part", playing_time(played), "minutes", faces)]

    def _sides(self, piece: Piece) -> list[Face]:
        versions = {"original ": self._originals.get(piece.id), "": piece}
        return [
            self._face(f"{prefix}{side}", version.faces[index], _CARD_PIXELS)
            for index, side in enumerate(("front", "back"))
            for prefix, version in versions.items()
            if version
        ]

    def _face(self, label: str, drawing: Drawing, pixels: int) -> Face:
        digest = self._digests.of(drawing)
        self.pictures[digest] = View(self._metadata, drawing, pixels)
        return Face(label, digest, drawing.width, drawing.height)


def _histogram(studio: Studio, played: Forecast) -> Drawing:
    """Draw the share of games that end within each span of minutes."""
    chart, colors = Drawing(*_CHART_SIZE), studio.layout.colors
    chart.paint(rectangle(chart.box), WHITE)
    plot, axis = rows(chart.box.inset(3, 2), REST, 7)
    bars = list(played.histogram)
    while bars and bars[-1].games < _LEAST_SHARE * played.games:
        bars.pop()
    tallest = max((bar.games for bar in bars), default=1)
    for bar, column in zip(bars, columns(plot, *[REST] * len(bars)), strict=True):
        _, share, filled = rows(column, REST, 6, (plot.height - 6) * bar.games / tallest)
        has_median = bar.start <= (played.minutes.median or 0) < bar.end
        chart.paint(rectangle(filled.inset(0.6, 0)), colors.orange if has_median else colors.wave)
        studio.write(chart, f"{bar.games / played.games:.0%}", share, "table", BLACK, "center")
        below = axis._replace(x=column.x, width=column.width)
        studio.write(chart, f"{bar.start}–{bar.end}", below, "margin", BLACK, "center")
    chart.stroke(line((axis.x, axis.y), (axis.right, axis.y)), BLACK, 0.3)
    return chart
