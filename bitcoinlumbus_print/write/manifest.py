"""manifest.json: what was printed where, and which files a build wrote."""

import hashlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any, Literal

import msgspec

from bitcoinlumbus_print import GENERATOR
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.model.findings import CannotRunError
from bitcoinlumbus_print.model.game import Game
from bitcoinlumbus_print.model.printing import Paper, Printout, Sides
from bitcoinlumbus_print.model.text import Text

MANIFEST = "manifest.json"
EDITIONS = "editions"
PUBLIC = "public"
FORMAT = 1


class CardEntry(msgspec.Struct, frozen=True):
    """`x` and `y` are the front's upper left corner, in mm from the page's.

    `fields` holds a quiz card's words by name. Releases 1 and 2 recorded only `front` and `back`.
    """

    id: str
    level: str | None
    topic: str | None
    sheet: int
    slot: int
    x: float
    y: float
    qr: str | None
    fingerprint: str
    front: tuple[str, ...]
    back: tuple[str, ...]
    look: str | None = None
    set: int | None = None
    fields: dict[str, str] = {}

    def describes(self, fingerprint: str, look: str) -> bool:
        """The first release recorded no look, so there only the words count."""
        return self.fingerprint == fingerprint and self.look in (None, look)


class SheetEntry(msgspec.Struct, frozen=True):
    paper: Paper
    sides: Sides
    back_offset: tuple[float, float]
    card_size: tuple[float, float]
    card_format: str = "standard"
    sets: int = 1
    # The first release did not record it.
    low_ink: bool | None = None


class FaceEntry(msgspec.Struct, frozen=True, omit_defaults=True):
    """A page or picture for a shop: its size in mm with the bleed, and once it is cut.

    Only a card has a `side`, and only in a PDF can its `words` be read back.
    """

    id: str
    size: tuple[float, float]
    trim: tuple[float, float]
    side: Literal["front", "back"] | None = None
    words: tuple[str, ...] = ()
    qr: str | None = None


class Contents(msgspec.Struct, frozen=True, omit_defaults=True):
    """What "verify" is to find in an exported file: `faces`, or `cards` on `sheets`.

    `meanings` are those of the parts that it shows. A picture has a `dpi`.
    """

    meanings: dict[str, str]
    faces: tuple[FaceEntry, ...] = ()
    dpi: int | None = None
    pdfx: bool = False
    sheets: SheetEntry | None = None
    cards: tuple[CardEntry, ...] = ()


class PageIndex(msgspec.Struct, frozen=True):
    """What a later build needs to copy a PDF's pages: their inputs, and its resources' keys."""

    pages: tuple[str, ...]
    forms: tuple[str, ...]
    fonts: tuple[str, ...]


class FileEntry(msgspec.Struct, frozen=True):
    """`meaning` is that of its part when it was written. The first release recorded none."""

    part: str
    sha256: str
    edition: str | None = None
    meaning: str | None = None
    title: str | None = None
    paper: Paper | None = None
    language: str | None = None
    inputs: str | None = None
    contents: Contents | msgspec.UnsetType = msgspec.UNSET
    printout: Printout | msgspec.UnsetType = msgspec.UNSET
    index: PageIndex | msgspec.UnsetType = msgspec.UNSET


class Manifest(msgspec.Struct, frozen=True):
    """The fields from `edition` to `extras` change only when the cards are built.

    `meanings` holds what each part had to state at the last build, whether it was built or not.
    `exports` are the files of other commands than "build". `game` is game.yaml as it was when
    the cards were built; the first release recorded none.
    """

    generator: Literal["bitcoinlumbus-print"]
    format: int
    edition: str | None = None
    base_url: str = ""
    sheets: SheetEntry | None = None
    cards: tuple[CardEntry, ...] = ()
    extras: tuple[CardEntry, ...] = ()
    files: dict[str, FileEntry] = {}
    meanings: dict[str, str] = {}
    exports: dict[str, FileEntry] = {}
    translation: str = ""
    game: dict[str, Any] = {}

    @property
    def recorded_game(self) -> Game | None:
        try:
            return msgspec.convert(self.game, Game, dec_hook=lambda _, text: Text(text))
        except msgspec.ValidationError:
            return None

    @property
    def built(self) -> dict[str, str | None]:
        """Each part in the folder, and what it means."""
        return {entry.part: entry.meaning for entry in self.files.values()}

    @property
    def published(self) -> str | None:
        """What the site of "export site" means, if it is here."""
        return next((e.meaning for e in self.exports.values() if e.part == PUBLIC), None)

    @property
    def languages(self) -> list[str]:
        entries = (*self.files.values(), *self.exports.values())
        return sorted({entry.language for entry in entries if entry.language})

    @property
    def outdated(self) -> list[str]:
        """The parts that state something else than the last build did."""
        built = self.built
        return [part for part, now in self.meanings.items() if built.get(part) not in (None, now)]

    @property
    def unproven(self) -> list[str]:
        """The parts that the first release left among newer ones."""
        built = self.built
        return [part for part in self.meanings if part in built and built[part] is None]

    def with_contents(self, contents: Mapping[str, Contents], language: str) -> "Manifest":
        """For the named exports."""
        described = {
            name: msgspec.structs.replace(self.exports[name], contents=own, language=language)
            for name, own in contents.items()
        }
        return msgspec.structs.replace(self, exports=self.exports | described)

    def encode(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self, enc_hook=str), indent=1) + b"\n"


EMPTY = Manifest("bitcoinlumbus-print", FORMAT)


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def stays_inside(name: str) -> bool:
    """An edited manifest or journal must not point at files outside its folder."""
    path = PurePosixPath(name)
    return not path.is_absolute() and ".." not in path.parts and not set(name) & set("\\:\0")


def read_manifest(path: Path | File) -> Manifest:
    file = path if isinstance(path, File) else File(path)
    try:
        text = file.read().decode("utf-8-sig")
        manifest = msgspec.json.decode(text, type=Manifest)
    except OSError as error:
        raise CannotRunError(f"Cannot read {path}: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise CannotRunError(
            f"{path} is not a manifest that this release of {GENERATOR} can read ({error}). "
            "If it is in the way of a build, move it."
        ) from error
    if manifest.format > FORMAT:
        raise CannotRunError(
            f"{path} has format {manifest.format}. Upgrade {GENERATOR} to read it."
        )
    files, exports = (
        {name: entry for name, entry in entries.items() if stays_inside(name)}
        for entries in (manifest.files, manifest.exports)
    )
    return msgspec.structs.replace(manifest, files=files, exports=exports)


def manifest_in(folder: File) -> Manifest:
    """Return the folder's manifest, or an empty one if nothing was written there yet."""
    path = folder / MANIFEST
    return read_manifest(path) if path.is_file() else EMPTY
