"""Save the work as a ZIP that the command line builds, and open such a ZIP again."""

import io
import zlib
from contextlib import suppress
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bitcoinlumbus_print import api
from bitcoinlumbus_print.load.source import File, in_memory
from bitcoinlumbus_print.model import icu
from bitcoinlumbus_print.model.findings import CannotRunError
from bitcoinlumbus_print.web.workshop.changes import record_of
from bitcoinlumbus_print.web.workshop.progress import report
from bitcoinlumbus_print.web.workshop.steps import Reply, finished, opened_kit
from bitcoinlumbus_print.web.workshop.wording import RefusedError, Said
from bitcoinlumbus_print.web.workshop.work import (
    CARDS,
    GAME,
    MOST_SAVED_BYTES,
    MOST_SAVED_FILES,
    Printed,
    Questions,
    Upload,
    Work,
    as_files,
    as_uploads,
)
from bitcoinlumbus_print.write.archive import file_stem, zipped
from bitcoinlumbus_print.write.manifest import EDITIONS, read_manifest, stays_inside

_CHOICES = "workshop.json"
_SHEET = "sheet/"
_OUTPUT = "output/"
_RECORDS = f"{_OUTPUT}{EDITIONS}/"
_NOT_THE_GAME = (".git", "__MACOSX", ".DS_Store")
_MOST_RECORDS = 8


class _Choices(Struct, frozen=True):
    """What workshop.json holds: the choices, and when each recorded edition was downloaded."""

    format: int
    work: Work
    downloaded: dict[str, str] = {}


def save(work: Work) -> Reply:
    """Return the edition as a ZIP, with the sheet, the choices and the records of its prints."""
    files = {**as_files(work.questions.opened), **finished(work).files}
    title = api.load(files).game.title
    if sheet := work.questions.sheet_in_use:
        files[_SHEET + _plain_name(sheet.file.name)] = sheet.file.data
    files |= {f"{_RECORDS}{own.code}.json": own.manifest for own in work.printed}
    # The choices behind an opened edition are unknown, so it is saved as its files alone.
    questions = Questions() if work.questions.opened else work.questions
    chosen = replace(work, questions=questions, printed=())
    downloaded = {own.code: own.when for own in work.printed}
    files[_CHOICES] = msgspec.json.encode(_Choices(1, chosen, downloaded))
    return {"zip": Upload(f"{file_stem(title)}-saved.zip", zipped(files, compress=True))}


def _plain_name(name: str) -> str:
    return "".join("-" if sign in "/\\:\0" else sign for sign in name).lstrip(".")


def open_saved(file: Upload) -> Reply:
    """Return the work in a ZIP. Its choices count only if they still make just its edition."""
    report("reading")
    files = _unpacked(file.data)
    saved = _Choices(1, Work())
    with suppress(KeyError, ValueError, RecursionError):
        saved = msgspec.json.decode(files[_CHOICES], type=_Choices)
    records = {name: data for name, data in files.items() if name.startswith(_RECORDS)}
    kept = {name: data for name, data in files.items() if name not in {*records, _CHOICES}}
    if not any(name.startswith(CARDS) for name in kept):
        raise RefusedError("", Said("saved.no_cards"))
    work = saved.work
    if not _makes(work, kept):
        work = Work(Questions(opened=as_uploads(kept)), printing=work.printing)
    # An edition that cannot be loaded is refused now, while the earlier work is still there.
    kit = opened_kit(finished(work).files, **work.printing.options)
    if not kit.deck.quiz:
        raise RefusedError("", Said("saved.no_cards"))
    fonts = [font for own in kit.studio.setter.fonts.values() for font in own]
    if any(letter in font.characters for font in fonts for letter in icu.LACKING_SCRIPTS):
        raise RefusedError("", Said("saved.script"))
    printed = _records(records, saved.downloaded)[: _MOST_RECORDS - 1]
    # It may have been printed as it is, by the command line.
    if all(own.code != kit.deck.code for own in printed):
        printed.append(record_of(kit, finished(work).files))
    return {"work": replace(work, printed=tuple(printed))}


def _makes(work: Work, files: dict[str, bytes]) -> bool:
    """Tell whether the choices give these files. After an edit or an upgrade they may not."""
    own = {name: data for name, data in files.items() if not name.startswith(_SHEET)}
    try:
        return finished(work).files == own
    except (RefusedError, CannotRunError, api.CheckFailedError):
        return False


def _records(files: dict[str, bytes], downloaded: dict[str, str]) -> list[Printed]:
    records = []
    for name in files:
        with suppress(CannotRunError):
            manifest = read_manifest(File(Path(name), in_memory(files)))
            if manifest.cards and manifest.edition and manifest.edition.isalnum():
                when = downloaded.get(manifest.edition, "")
                records.append(Printed(manifest.edition, manifest.encode(), when))
    return sorted(records, key=lambda own: own.when, reverse=True)


def _unpacked(data: bytes) -> dict[str, bytes]:
    """Return an edition's files, named from its folder, wherever that lies in the ZIP."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            entries = _entries_of_the_edition(archive)
            # No more than the stated size of an entry is ever read.
            size = sum(entry.file_size for entry in entries.values())
            if size > MOST_SAVED_BYTES or len(entries) > MOST_SAVED_FILES:
                raise RefusedError("", Said("saved.too_large"))
            return {name: archive.read(entry) for name, entry in entries.items()}
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError) as error:
        raise RefusedError("", Said("saved.damaged")) from error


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
        if name.startswith(_RECORDS) or not name.startswith(_OUTPUT)
    }
