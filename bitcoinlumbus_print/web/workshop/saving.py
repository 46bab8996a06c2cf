"""Save the work as a ZIP that the command line builds, and open such a ZIP again."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bitcoinlumbus_print import api
from bitcoinlumbus_print.kit.kit import Kit
from bitcoinlumbus_print.load.source import File, in_memory
from bitcoinlumbus_print.model import icu
from bitcoinlumbus_print.model.findings import CannotRunError
from bitcoinlumbus_print.web.workshop import edition
from bitcoinlumbus_print.web.workshop.changes import record_of
from bitcoinlumbus_print.web.workshop.progress import report
from bitcoinlumbus_print.web.workshop.steps import opened_kit
from bitcoinlumbus_print.web.workshop.unpacking import RECORDS, unpacked
from bitcoinlumbus_print.web.workshop.wording import RefusedError, Reply, Said
from bitcoinlumbus_print.web.workshop.work import (
    Printed,
    Questions,
    Sheet,
    Upload,
    Work,
    as_files,
    as_uploads,
)
from bitcoinlumbus_print.write.archive import file_stem, zipped
from bitcoinlumbus_print.write.manifest import read_manifest

_CHOICES = "workshop.json"
_SHEET = "sheet/"


class _Choices(Struct, frozen=True):
    """What workshop.json holds. The manifests of the work's records lie in files of their own."""

    format: int
    work: Work


def save(work: Work) -> Reply:
    """Return the edition as a ZIP, with the sheet, the choices and the records of its prints."""
    files = {**as_files(work.questions.opened), **edition.files_of(work)}
    title = api.load(edition.files_of(work)).game.title
    if sheet := work.questions.sheet_in_use:
        files[_sheet_path(sheet)] = sheet.file.data
    files |= {f"{RECORDS}{own.code}.json": own.manifest for own in work.printed}
    printed = tuple(replace(own, manifest=b"") for own in work.printed)
    chosen = replace(work, questions=_questions_to_save(work.questions), printed=printed)
    files[_CHOICES] = msgspec.json.encode(_Choices(1, chosen))
    return {"zip": Upload(f"{file_stem(title)}-saved.zip", zipped(files, compress=True))}


def _questions_to_save(questions: Questions) -> Questions:
    """Return the choices without any other quiz, since a saved game may be passed on."""
    if questions.opened:
        # The choices behind an opened edition are unknown, so it is saved as its files alone.
        return Questions()
    sheet, reading = questions.sheet_in_use, edition.cards_of(questions).reading
    earlier = (reading.corrects,) if reading and reading.corrects else ()
    return replace(questions, sheet=sheet and replace(sheet, earlier=earlier))


def _sheet_path(sheet: Sheet) -> str:
    plain = "".join("-" if sign in "/\\:\0" else sign for sign in sheet.file.name)
    return _SHEET + plain.lstrip(".")


def open_saved(file: Upload) -> Reply:
    """Return the work in a ZIP. Its choices count only if they still make just its edition."""
    report("reading")
    files, saved = unpacked(file.data), Work()
    with suppress(KeyError, ValueError, RecursionError):
        saved = msgspec.json.decode(files.pop(_CHOICES), type=_Choices).work
    work = saved
    if not _makes(saved, files):
        work = Work(Questions(opened=as_uploads(files)), printing=saved.printing)
    kit = _usable_kit(work)
    printed = _records(files, saved.printed, kit)
    # It may have been printed as it is, by the command line.
    if all(own.code != kit.deck.code for own in printed):
        printed.append(record_of(kit, edition.files_of(work), with_key=False))
    questions = _with_the_sheet_in(files, work.questions, kit)
    return {"work": replace(work, questions=questions, printed=tuple(printed))}


def _makes(work: Work, files: dict[str, bytes]) -> bool:
    """Tell whether the choices give these files. After an edit or an upgrade they may not."""
    sheet = work.questions.sheet_in_use
    beside = (RECORDS, _sheet_path(sheet)) if sheet else (RECORDS,)
    own = {name: data for name, data in files.items() if not name.startswith(beside)}
    try:
        return edition.files_of(work) == own
    except (RefusedError, CannotRunError, api.CheckFailedError):
        return False


def _usable_kit(work: Work) -> Kit:
    """Refuse an edition that cannot be worked on now, while the earlier work is still there."""
    if not edition.cards_of(work.questions).are_ready or not api.load(edition.files_of(work)).deck:
        raise RefusedError("", Said("saved.no_cards"))
    kit = opened_kit(edition.files_of(work), **work.printing.options)
    fonts = [font for own in kit.studio.setter.fonts.values() for font in own]
    if any(letter in font.characters for font in fonts for letter in icu.LACKING_SCRIPTS):
        raise RefusedError("", Said("saved.script"))
    return kit


def _records(files: dict[str, bytes], downloads: Sequence[Printed], kit: Kit) -> list[Printed]:
    """Return the records of kits in this one's language and with its base URL, the latest first."""
    known, records = {own.code: own for own in downloads}, []
    for file in File(Path(RECORDS), in_memory(files)).files(".json"):
        with suppress(CannotRunError):
            manifest = read_manifest(file)
            code = manifest.edition or ""
            is_alike = not manifest.translation and manifest.base_url == kit.studio.edition.site_url
            if manifest.cards and code.isalnum() and is_alike:
                record = known.get(code, Printed(code, b""))
                records.append(replace(record, manifest=manifest.encode()))
    return sorted(records, key=lambda own: own.when, reverse=True)


def _with_the_sheet_in(files: dict[str, bytes], questions: Questions, kit: Kit) -> Questions:
    """Take a sheet that was edited inside the ZIP as a correction of the one that was saved."""
    if not (sheet := questions.sheet_in_use):
        return questions
    file = Upload(sheet.file.name, files.get(_sheet_path(sheet), sheet.file.data))
    if file == sheet.file:
        return questions
    saved = edition.as_earlier(questions, kit.studio.edition)
    edited = replace(sheet, file=file, key=None, earlier=(saved,) if saved else ())
    return replace(questions, sheet=edited)
