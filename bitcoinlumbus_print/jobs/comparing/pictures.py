"""Pieces before and after, as pictures that a page can hold."""

import base64
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import chain, islice, zip_longest

from msgspec import Struct

from bitcoinlumbus_print.jobs.comparing.comparison import Comparison
from bitcoinlumbus_print.jobs.comparing.wording import Row
from bitcoinlumbus_print.kit.kit import Kit
from bitcoinlumbus_print.kit.parts import PARTS
from bitcoinlumbus_print.kit.pieces.piece import Piece
from bitcoinlumbus_print.model.findings import Findings
from bitcoinlumbus_print.write.pillow import Image, encoded
from bitcoinlumbus_print.write.raster import rasterize

_CARD_PIXELS = 440
_PIXELS_PER_MM = 7
_MOST_PIXELS = 1000
# For one part. The Passes, for one, all change in the same way.
_MOST_PIECES = 2
_MOST_FACES = 4
_WORDS_AROUND = 6


class InlineImage(Struct, frozen=True):
    address: str
    width: int
    height: int


class Pair(Struct, frozen=True):
    name: str
    before: list[InlineImage]
    after: list[InlineImage]


class PartView(Struct, frozen=True):
    """`words` are passages before and after. `more` says that not all of it is pictured."""

    name: str
    words: list[Row]
    pairs: list[Pair]
    more: bool


def card_pairs(comparison: Comparison, ids: Sequence[str]) -> dict[str, Pair]:
    before, after = (_cards(kit, ids) for kit in (comparison.earlier.kit, comparison.kit))
    return {name: Pair(name, before.get(name, []), after.get(name, [])) for name in ids}


def _cards(kit: Kit | None, ids: Sequence[str]) -> dict[str, list[InlineImage]]:
    if kit is None:
        return {}
    deck = {card.id.lower(): card for card in kit.deck.cards}
    pieces = {name: deck[name.lower()] for name in ids if _can_draw(deck.get(name.lower()))}
    if not pieces:
        return {}
    faces = [face for piece in pieces.values() for face in (piece.front, piece.back)]
    pictures = map(_picture, rasterize(kit.studio.imprint, faces, [_CARD_PIXELS] * len(faces)))
    return {name: list(islice(pictures, 2)) for name in pieces}


def part_views(comparison: Comparison) -> Iterator[PartView]:
    """The logbook and the key only repeat the quiz cards, and those are shown one by one."""
    old_kit, kit = comparison.earlier.kit, comparison.kit
    for name in comparison.parts:
        if old_kit and PARTS[name].played and (view := _part_view(name, old_kit, kit)).pairs:
            yield view


def _part_view(name: str, old_kit: Kit, kit: Kit) -> PartView:
    old, new = (
        {piece.id: piece for piece in own.pieces[name] if piece.kind != "quiz"}
        for own in (old_kit, kit)
    )
    changed = [key for key in new | old if _meaning(old.get(key)) != _meaning(new.get(key))]
    words = {pair: None for key in changed for pair in _changed_words(old.get(key), new.get(key))}
    pairs = [
        pair
        for key in changed[:_MOST_PIECES]
        for pair in _changed_faces(key, _faces(old_kit, old.get(key)), _faces(kit, new.get(key)))
    ]
    more = len(changed) > _MOST_PIECES or len(pairs) > _MOST_FACES
    rows = [Row(str(number), *pair) for number, pair in enumerate(words, 1)]
    return PartView(name, rows, pairs[:_MOST_FACES], more)


def _meaning(piece: Piece | None) -> object:
    return piece and (piece.meaning, piece.copies)


def _changed_words(old: Piece | None, new: Piece | None) -> Iterator[tuple[str, str]]:
    """Each change with the words around it."""
    before, after = (
        " ".join(chain(*piece.meaning.words)).split() if piece else [] for piece in (old, new)
    )
    matcher = SequenceMatcher(None, before, after, autojunk=False)
    for steps in matcher.get_grouped_opcodes(_WORDS_AROUND):
        (_, old_from, _, new_from, _), (_, _, old_to, _, new_to) = steps[0], steps[-1]
        yield " ".join(before[old_from:old_to]), " ".join(after[new_from:new_to])


def _changed_faces(name: str, old: list[Image], new: list[Image]) -> Iterator[Pair]:
    for number, (before, after) in enumerate(zip_longest(old, new), 1):
        if before != after:
            label = f"{name}, side {number}" if max(len(old), len(new)) > 1 else name
            yield Pair(label, *([_picture(image)] if image else [] for image in (before, after)))


def _faces(kit: Kit, piece: Piece | None) -> list[Image]:
    if piece is None or not _can_draw(piece):
        return []
    widths = [min(_MOST_PIXELS, round(face.width * _PIXELS_PER_MM)) for face in piece.faces]
    return list(rasterize(kit.studio.imprint, piece.faces, widths))


def _can_draw(piece: Piece | None) -> bool:
    """An old edition may have errors."""
    with Findings().catching():
        return bool(piece and piece.faces)
    return False


def _picture(image: Image) -> InlineImage:
    data = base64.b64encode(encoded(image, "WEBP", quality=80, method=2)).decode()
    return InlineImage(f"data:image/webp;base64,{data}", *image.size)
