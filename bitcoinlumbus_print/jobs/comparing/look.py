"""Find where a changed look shows, by drawing today's content in the old look as well."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from bitcoinlumbus_print.draw.drawing import Drawing, Illustration, Placed
from bitcoinlumbus_print.jobs.comparing.earlier import Earlier
from bitcoinlumbus_print.jobs.comparing.pictures import Faces, Pair, differing, side_by_side
from bitcoinlumbus_print.jobs.comparing.settings import LookChange, compare_looks
from bitcoinlumbus_print.kit.kit import Kit, gather_kit, lay_out
from bitcoinlumbus_print.kit.parts import PARTS
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.load.source import SHIPPED_LAYOUTS
from bitcoinlumbus_print.model.artwork import Artwork
from bitcoinlumbus_print.model.edition import Edition, Look
from bitcoinlumbus_print.model.findings import CannotRunError, ContentError, Findings
from bitcoinlumbus_print.model.layout import Layout
from bitcoinlumbus_print.model.picture import ROOMS, Picture
from bitcoinlumbus_print.model.text import Text
from bitcoinlumbus_print.write.description import PARAGRAPHS
from bitcoinlumbus_print.write.manifest import LookEntry

ON_THE_SITE = "only on the site"
_ON_NO_PIECE = "shows on no piece with these options"
_ARTWORK = ("art/", "symbols/")
# Stands in for a drawing of which a manifest has only the digest.
_LOST_ARTWORK = Artwork(Path(), "", 1, 1)


class ChangedLook(Struct, frozen=True):
    """The changes to the look, the `parts` that they show on, and one sample picture of each.

    `parts` is None if the old look cannot be drawn.
    """

    changes: Sequence[LookChange] = ()
    parts: Sequence[str] | None = ()
    samples: Sequence[Pair] = ()

    @property
    def shown(self) -> list[LookChange]:
        return [change for change in self.changes if not change.not_shown]


def changed_look(earlier: Earlier, kit: Kit, now: LookEntry, parts: list[str]) -> ChangedLook:
    """Compare the earlier look with today's, on these parts."""
    if earlier.manifest is None or (then := earlier.manifest.look) is None:
        return ChangedLook(parts=None)
    changes = compare_looks(then, now)
    unused = _unused_artwork(kit, parts) if any(c.key.startswith(_ARTWORK) for c in changes) else ()
    # A drawing that a later release has added is no change to an edition that does not use it.
    added = {own.key for own in changes if not own.before and own.key in unused}
    changes = [
        own._replace(not_shown=_why_not_shown(own, kit, unused))
        for own in changes
        if not (own.key in added and (SHIPPED_LAYOUTS / own.key).is_file())
    ]
    shown = ChangedLook(changes).shown
    if not shown:
        return ChangedLook(changes)

    lost_files = [] if earlier.kit else [own.key for own in shown if own.is_file and own.before]
    edition = _in_old_look(kit.studio.edition, then, earlier.kit, shown)
    redrawn = _kit_like(kit, edition) if edition else None
    if redrawn is None:
        pieces = (kit.deck.cards[0], *kit.pieces["board"])
        fronts = [Faces(piece.id, None, piece.front) for piece in pieces]
        return ChangedLook(changes, None, list(differing(kit.studio.metadata, fronts)))

    samples = {}
    for part in parts:
        if sample := next(differing(kit.studio.metadata, _faces(redrawn, kit, part)), None):
            samples[part] = sample._replace(before=[]) if lost_files else sample
    if not samples:
        changes = [own._replace(not_shown=own.not_shown or _ON_NO_PIECE) for own in changes]
    return ChangedLook(changes, list(samples), list(samples.values()))


def _why_not_shown(change: LookChange, kit: Kit, unused_artwork: Container[str]) -> str | None:
    """Return why a change cannot show on this kit, where its key alone tells."""
    low_ink, (section, _, rest) = kit.studio.printing.low_ink, change.key.partition(".")
    if change.key in unused_artwork:
        return _ON_NO_PIECE
    if change.key.startswith(("site/", "labels.site.")):
        return ON_THE_SITE
    if section in ("vendors", "shop_bleed"):
        return 'only in "export shop"'
    if section in ("low_ink_colors", "low_ink_finish") and not low_ink:
        return "only with --low-ink"
    if section in ("colors", "finish") and low_ink:
        return "only without --low-ink"
    if section == "card_sizes" and (size := rest.partition(".")[0]) != kit.studio.sizes.name:
        return f"only with --card-size {size}"
    return None


def _unused_artwork(kit: Kit, parts: list[str]) -> set[str]:
    look, sheets = kit.studio.look, (sheet for part in parts for sheet in _sheets(kit, part))
    used = {artwork.path for artwork in _artwork_in(sheets)}
    unused = {name for name, own in look.artwork.items() if own.path not in used}
    return {f"{name}.svg" for name in unused - {f"symbols/{look.layout.emblem_symbol}"}}


def _artwork_in(drawings: Iterable[Drawing]) -> Iterator[Artwork]:
    for drawing in drawings:
        yield from (item.artwork for item in drawing.items if isinstance(item, Illustration))
        yield from _artwork_in(item.drawing for item in drawing.items if isinstance(item, Placed))


def _in_old_look(
    today: Edition, then: LookEntry, old_kit: Kit | None, changes: list[LookChange]
) -> Edition | None:
    """Return today's content in the old look, or None if that needs a file that is gone."""
    layout, look, rulebook = then.recorded_layout, today.look, today.rulebook
    changed = {change.key for change in changes}
    if layout is None:
        return None
    if old_kit:
        artwork, fonts = old_kit.studio.look.artwork, old_kit.studio.look.fonts
        pictures = old_kit.studio.look.pictures
        if PARAGRAPHS in changed:
            rulebook = old_kit.studio.edition.rulebook
    else:
        artwork = {name: own for name, own in look.artwork.items() if f"{name}.svg" not in changed}
        fonts = {name: own for name, own in look.fonts.items() if f"fonts/{name}" not in changed}
        pictures = _pictures_as_before(look, layout, changed)
        if PARAGRAPHS in changed or not fonts.keys() >= set(layout.fonts.names):
            return None
    look = replace(
        look,
        layout=replace(layout, styles=look.layout.styles | layout.styles),
        topics={name: layout.topics.get(Text(name), own) for name, own in look.topics.items()},
        levels={name: layout.levels.get(Text(name), own) for name, own in look.levels.items()},
        artwork=defaultdict(lambda: _LOST_ARTWORK, artwork),
        fonts=fonts,
        pictures=pictures,
    )
    labels = {
        key: Text(then.labels.get(key, text), text.where)
        for key, text in today.label_sources.items()
    }
    return replace(today, look=look, label_sources=labels, rulebook=rulebook)


def _pictures_as_before(look: Look, then: Layout, changed: Container[str]) -> dict[str, Picture]:
    """Return the pictures that the old layout named. One that has changed since is left blank."""
    pictures = {}
    for role in ROOMS:
        if name := getattr(then.pictures, role):
            is_same = name == getattr(look.layout.pictures, role) and role in look.pictures
            is_kept = is_same and f"pictures/{name}" not in changed
            pictures[role] = look.pictures[role] if is_kept else Picture(_LOST_ARTWORK)
    return pictures


def _kit_like(kit: Kit, edition: Edition) -> Kit | None:
    """Return the edition's kit with the same options and code, or None if it has no such kit."""
    try:
        other = gather_kit(Studio(edition, kit.studio.printing, Findings(), draft=kit.studio.draft))
    except (CannotRunError, ContentError):
        return None
    other.studio.edition_code = kit.deck.code
    return other


def _faces(old_kit: Kit, kit: Kit, part: str) -> Iterator[Faces]:
    """Yield the faces of a part's pieces, and then its sheets, which add only their margins."""
    for old, new in zip(old_kit.pieces[part], kit.pieces[part], strict=False):
        yield from side_by_side(new.id, old, new)
    for number, sheets in enumerate(zip_longest(_sheets(old_kit, part), _sheets(kit, part)), 1):
        yield Faces(f"{part}, page {number}", *sheets)


def _sheets(kit: Kit, part: str) -> list[Drawing]:
    documents = lay_out(kit.studio, PARTS[part], kit.pieces[part])
    return [page.drawing for document in documents for page in document.pages]
