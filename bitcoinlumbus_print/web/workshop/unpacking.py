"""Take an edition's files out of a ZIP, within the limits. Nothing is written."""

import io
import zlib
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from bitcoinlumbus_print.load.workspace import GAME
from bitcoinlumbus_print.web.workshop.wording import RefusedError, Said
from bitcoinlumbus_print.web.workshop.work import MOST_SAVED_BYTES, MOST_SAVED_FILES
from bitcoinlumbus_print.write.manifest import EDITIONS, stays_inside

_OUTPUT = "output/"
RECORDS = f"{_OUTPUT}{EDITIONS}/"
_NOT_THE_GAME = (".git", "__MACOSX", ".DS_Store")


def unpacked(data: bytes) -> dict[str, bytes]:
    """Return an edition's files, named from its folder, wherever that lies in the ZIP."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            entries = _entries_of_the_edition(archive)
            size = sum(entry.file_size for entry in entries.values())
            if size > MOST_SAVED_BYTES or len(entries) > MOST_SAVED_FILES:
                raise RefusedError("", Said("saved.too_large"))
            return {name: _read(archive, entry) for name, entry in entries.items()}
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError) as error:
        raise RefusedError("", Said("saved.damaged")) from error


def _read(archive: ZipFile, entry: ZipInfo) -> bytes:
    """Unpack no more than the entry's stated size, which only the usual two methods allow."""
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile
    with archive.open(entry) as packed:
        return packed.read(entry.file_size)


def _entries_of_the_edition(archive: ZipFile) -> dict[str, ZipInfo]:
    # Some programs on Windows write backslashes.
    entries = {own.filename.replace("\\", "/"): own for own in archive.infolist()}
    if climbing := next((name for name in entries if not stays_inside(name)), None):
        raise RefusedError("", Said("saved.climbs_out", {"name": climbing[:80]}))
    entries = {
        name: entry
        for name, entry in entries.items()
        if not name.endswith("/") and set(PurePosixPath(name).parts).isdisjoint(_NOT_THE_GAME)
    }
    games = [name for name in entries if f"/{name}".endswith(f"/{GAME}")]
    if not games:
        raise RefusedError("", Said("saved.no_game"))
    top = min(games, key=len).removesuffix(GAME)
    inside = {name.removeprefix(top): own for name, own in entries.items() if name.startswith(top)}
    return {
        name: entry
        for name, entry in inside.items()
        if name.startswith(RECORDS) or not name.startswith(_OUTPUT)
    }
