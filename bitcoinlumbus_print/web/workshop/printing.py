"""Answer the last step of the page: count the sheets, and make the download."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from bitcoinlumbus_print import api
from bitcoinlumbus_print.draw.document import Document, printouts
from bitcoinlumbus_print.jobs.build import LaidOut
from bitcoinlumbus_print.kit.kit import Kit, lay_out
from bitcoinlumbus_print.kit.parts import POCKET, PRINTER_TEST
from bitcoinlumbus_print.model.handwork import rounded_time
from bitcoinlumbus_print.web.workshop import changes, edition
from bitcoinlumbus_print.web.workshop.changes import KEY
from bitcoinlumbus_print.web.workshop.progress import painting, report
from bitcoinlumbus_print.web.workshop.remarks import Remarks
from bitcoinlumbus_print.web.workshop.steps import kit_parts, left_out_of
from bitcoinlumbus_print.web.workshop.wording import RefusedError, Reply, Said
from bitcoinlumbus_print.web.workshop.work import GameChoices, PrintChoices, Questions, Upload, Work
from bitcoinlumbus_print.write.archive import file_stem, zipped
from bitcoinlumbus_print.write.manifest import MANIFEST
from bitcoinlumbus_print.write.pdf import pdf_bytes
from bitcoinlumbus_print.write.site.guide import guide_document

_INSTRUCTIONS = "0-read-me.txt"


class _FileEntry(Struct, frozen=True):
    """One PDF of a download. A book is laid out once, and the print dialog makes its `copies`."""

    name: str
    title: str
    pages: int
    sheets: int
    copies: int
    optional: bool


def print_step(work: Work) -> Reply:
    """Return each file with its sheets, their sum, and what differs from each earlier print."""
    laid_out, choices = _laid_out(work), work.printing
    kit = laid_out.kit
    documents = kit.all_documents
    files = [_file_entry(document, choices) for document in documents]
    hours, minutes = rounded_time(sum(own.minutes for own in documents if not own.optional))
    return {
        "files": files,
        "sheets": sum(own.sheets for own in files if not own.optional),
        "time": {"hours": hours, "minutes": minutes},
        "players": kit.studio.game.assumed_players,
        "findings": Remarks(laid_out.outcome.findings, None).on_no_card(),
        "left_out": left_out_of(work.questions),
        "code": kit.deck.code,
        "changes": [changes.since(own, kit, choices) for own in work.printed]
        if choices.kit == "full"
        else [],
    }


def _file_entry(document: Document, choices: PrintChoices) -> _FileEntry:
    [own] = printouts([document])
    # A kit's guide leaves it open how its books are printed, and counts them on one side.
    is_two_sided = choices.kit == "pocket" and choices.sides == "two-sided"
    return _FileEntry(
        own.name,
        document.title,
        own.pages,
        own.fewest_sheets if is_two_sided else own.sheets,
        copies=document.copies,
        optional=own.optional or not own.sheets,
    )


def download(work: Work) -> Reply:
    """Return the PDFs in one ZIP with their manifest, and a kit's record for a later reprint."""
    laid_out, choices = _laid_out(work), work.printing
    kit = laid_out.kit
    files = dict(laid_out.paint(painting).files)
    printed = None
    if choices.kit == "full":
        files = {own.name: pdf_bytes(own) for own in _guide_and_test(kit, choices)} | files
        printed = changes.record_of(kit, edition.files_of(work), with_key=choices.answer_key)
    return _as_download(kit, files, choices.kit) | {"printed": printed}


def _guide_and_test(kit: Kit, choices: PrintChoices) -> list[Document]:
    """Return the page that says how to print the kit, and the sheet that tries the printer."""
    choice, studio = choices.kit_choice, kit.studio
    test = [] if choice.is_folded else lay_out(studio, PRINTER_TEST, PRINTER_TEST.pieces(studio))
    return [guide_document(studio, choice, {**kit.documents, PRINTER_TEST.name: test}), *test]


def download_changes(work: Work, code: str, instructions: str) -> Reply:
    """Return the cards and parts that differ from the print with this edition code.

    The page's `instructions` go with them, since the cards to take out are on no sheet.
    """
    kit, choices = _laid_out(work).kit, work.printing
    earlier = next((own for own in work.printed if own.code == code), None)
    changed = changes.since(earlier, kit, choices) if earlier else None
    if not (earlier and changed and changed.has_something_to_print):
        raise RefusedError("", Said("refused.nothing_changed"))
    files, options = edition.files_of(work), choices.options
    made = dict(api.reprint(files, since={MANIFEST: earlier.manifest}, output={}, **options).files)
    if changed.parts:
        built = api.build(files, changed.parts, output=made, progress=painting, **options)
        made |= built.rendered.files
    printed = changes.record_of(kit, files, with_key=choices.answer_key or earlier.with_key)
    made = {_INSTRUCTIONS: instructions.encode("utf-8-sig")} | made
    return _as_download(kit, made, f"changes-{kit.deck.code}") | {"printed": printed}


def _as_download(kit: Kit, files: Mapping[str, bytes], kind: str) -> Reply:
    pdfs = {name: data for name, data in files.items() if name.endswith(".pdf")}
    name = f"{file_stem(kit.studio.game.title)}-{kind}.zip"
    wanted = {own: data for own, data in files.items() if own in (*pdfs, _INSTRUCTIONS, MANIFEST)}
    return {
        "zip": Upload(name, zipped(wanted)),
        "pdfs": [Upload(*entry) for entry in pdfs.items()],
    }


def _laid_out(work: Work) -> LaidOut:
    return _remembered_layout(work.questions, work.game, work.printing)


@lru_cache(maxsize=2)
def _remembered_layout(questions: Questions, game: GameChoices, choices: PrintChoices) -> LaidOut:
    """Lay out once for counting the sheets and for the download."""
    files = edition.finished(questions, game).files
    report("laying_out")
    if choices.kit == "pocket":
        return api.lay_out(files, [POCKET.name], **choices.options)
    parts = kit_parts(api.load(files)) + ([KEY] if choices.answer_key else [])
    return api.lay_out(files, parts, **choices.options)
