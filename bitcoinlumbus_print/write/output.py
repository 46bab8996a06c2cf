"""The output folder, in which the manifest records the hash of every file that we wrote."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec.structs import replace

from bitcoinlumbus_print.kit.pieces.deck import Deck
from bitcoinlumbus_print.kit.pieces.piece import Piece
from bitcoinlumbus_print.kit.pieces.sets import in_sets
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.kit.sheets.cards import card_sheet, position
from bitcoinlumbus_print.model.findings import CannotRunError
from bitcoinlumbus_print.write.disk import Changes, Swap, hash_of, sha256, swapping
from bitcoinlumbus_print.write.manifest import (
    EDITIONS,
    EMPTY,
    MANIFEST,
    CardEntry,
    FileEntry,
    Manifest,
    SheetEntry,
    as_written,
    manifest_in,
    read_manifest,
)


class Output:
    def __init__(self, swap: Swap) -> None:
        self.swap = swap
        self.earlier = manifest_in(swap.folder)

    def write(self, name: str, data: bytes) -> str:
        """Returns its hash."""
        entry = self.earlier.files.get(name) or self.earlier.exports.get(name)
        return self.swap.put(name, data, entry.sha256 if entry else None)

    def made_from(self, name: str, inputs: str | None) -> bytes | None:
        """The file as it is, if it is untouched and was made from these inputs."""
        entry, path = self.earlier.files.get(name), self.swap.folder / name
        if inputs and entry and entry.inputs == inputs and path.is_file():
            data = path.read_bytes()
            return data if sha256(data) == entry.sha256 else None
        return None

    def export(
        self,
        part: str,
        edition: str | None,
        files: Iterable[tuple[str, bytes]],
        meaning: str | None = None,
    ) -> Manifest:
        """Write these in place of the part's earlier files. Returns the manifest to commit."""
        exports = {name: e for name, e in self.earlier.exports.items() if e.part != part}
        for name, data in files:
            exports[name] = FileEntry(part, self.write(name, data), edition, meaning)
        return replace(self.earlier, exports=dict(sorted(exports.items())))

    def archive(self, description: Manifest) -> None:
        """Keep the copy that "reprint --since CODE" finds. The first one of a code stays."""
        name = f"{EDITIONS}/{description.edition}.json"
        with suppress(CannotRunError):
            read_manifest(self.swap.folder / name)
            return
        self.swap.put(name, description.encode())

    def commit(self, manifest: Manifest) -> Changes:
        """Files that the manifest no longer lists are removed, if they are unchanged."""
        for name, entry in (self.earlier.files | self.earlier.exports).items():
            if name not in manifest.files and name not in manifest.exports:
                self.swap.remove(name, entry.sha256)
        self.swap.put(MANIFEST, manifest.encode(), hash_of(self.swap.folder / MANIFEST))
        changes = self.swap.commit()
        changes.languages = manifest.languages
        return changes


@contextmanager
def open_output(folder: Path) -> Iterator[Output]:
    with swapping(folder) as swap:
        yield Output(swap)


def describe_sheets(
    studio: Studio, cards: Sequence[Piece]
) -> tuple[SheetEntry, tuple[CardEntry, ...]]:
    """How these cards are laid on sheets, and where each one lies."""
    sheet, printing, sizes = card_sheet(studio), studio.printing, studio.sizes

    def entry(index: int, card: Piece) -> CardEntry:
        at = position(sheet, index)
        return CardEntry(
            id=card.id,
            level=card.level,
            topic=card.topic,
            sheet=at.sheet,
            slot=at.slot,
            x=round(at.box.x, 3),
            y=round(at.box.y, 3),
            qr=card.address,
            fingerprint=card.fingerprint,
            front=card.front_words,
            back=card.back_words,
            look=card.look,
            set=card.set,
        )

    right, down = sheet.back_shift
    sheets = SheetEntry(
        printing.paper,
        printing.sides,
        (right, 0 - down),
        sizes.card,
        sizes.name,
        printing.sets or 1,
        printing.low_ink,
    )
    return sheets, tuple(entry(*numbered) for numbered in enumerate(in_sets(studio, cards)))


def describe_edition(studio: Studio, deck: Deck, meanings: Mapping[str, str]) -> Manifest:
    sheets, entries = describe_sheets(studio, deck.cards)
    return replace(
        EMPTY,
        edition=deck.code,
        base_url=studio.edition.site_url,
        translation=studio.edition.translation.code if studio.edition.translation else "",
        sheets=sheets,
        cards=tuple(entry for entry in entries if entry.level),
        meanings=dict(meanings),
        game=as_written(studio.edition.game),
        extras=tuple(entry for entry in entries if not entry.level),
    )
