"""Answer the last step of the page: count the sheets, and make the download."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from bitcoinlumbus_print import api
from bitcoinlumbus_print.draw.document import Document, printouts
from bitcoinlumbus_print.jobs import reprint
from bitcoinlumbus_print.jobs.build import LaidOut
from bitcoinlumbus_print.kit.kit import Kit, lay_out
from bitcoinlumbus_print.kit.parts import POCKET, PRINTER_TEST
from bitcoinlumbus_print.model.handwork import rounded_time
from bitcoinlumbus_print.web.workshop import edition
from bitcoinlumbus_print.web.workshop.progress import painting, report
from bitcoinlumbus_print.web.workshop.remarks import Remarks
from bitcoinlumbus_print.web.workshop.steps import Reply, finished, kit_parts, left_out_of
from bitcoinlumbus_print.web.workshop.wording import RefusedError, Said
from bitcoinlumbus_print.web.workshop.work import (
    GameChoices,
    PrintChoices,
    Printed,
    Questions,
    Upload,
    Work,
)
from bitcoinlumbus_print.write.archive import file_stem, zipped
from bitcoinlumbus_print.write.description import describe_edition
from bitcoinlumbus_print.write.manifest import MANIFEST, Manifest
from bitcoinlumbus_print.write.pdf import pdf_bytes
from bitcoinlumbus_print.write.site.downloads import KitChoice
from bitcoinlumbus_print.write.site.guide import guide_document

_KEY = "key"


def print_step(work: Work) -> Reply:
    """Return each file with its sheets, their sum, and what differs from each earlier print."""
    laid_out, choices = _laid_out(work), work.printing
    documents = [document for own in laid_out.kit.documents.values() for document in own]
    files = [_file_entry(document, choices) for document in documents]
    needed = [own for own in files if not own["optional"]]
    hours, minutes = rounded_time(sum(own.minutes for own in documents if not own.optional))
    return {
        "files": files,
        "findings": Remarks(laid_out.outcome.findings, None).on_no_card(),
        "code": laid_out.kit.deck.code,
        "left_out": left_out_of(work.questions),
        "sheets": sum(int(str(own["sheets"])) for own in needed),
        "time": {"hours": hours, "minutes": minutes},
        "changes": [_changes(laid_out.kit, own) for own in work.printed],
    }


def _file_entry(document: Document, choices: PrintChoices) -> Reply:
    [own] = printouts([document])
    return {
        "name": own.name,
        "title": document.title,
        "pages": own.pages,
        "sheets": own.fewest_sheets if choices.sides == "two-sided" else own.sheets,
        # A book is laid out once, and the print dialog makes the copies.
        "copies": max(1, own.sheets // own.pages),
        "optional": own.optional or not own.sheets,
    }


def _changes(kit: Kit, printed: Printed) -> Reply:
    earlier = msgspec.json.decode(printed.manifest, type=Manifest)
    chosen = reprint.choose_cards(kit, (), earlier)
    return {
        "code": printed.code,
        "when": printed.when,
        "replaced": chosen.replaced,
        "new": chosen.new,
        "withdrawn": chosen.withdrawn,
        "parts": reprint.changed_parts(kit, earlier) or [],
    }


def download(work: Work) -> Reply:
    """Return the PDFs in one ZIP with their manifest, and a kit's record for a later reprint."""
    laid_out, choices = _laid_out(work), work.printing
    kit = laid_out.kit
    files = dict(laid_out.paint(painting).files)
    printed = None
    if choices.kit == "full":
        files = {own.name: pdf_bytes(own) for own in _guide_and_test(kit, choices)} | files
        printed = record_of(kit, laid_out)
    return _as_download(kit, files, choices.kit) | {"printed": printed}


def record_of(kit: Kit, laid_out: LaidOut) -> Printed:
    return Printed(kit.deck.code, describe_edition(kit, laid_out.request.layouts).encode())


def _guide_and_test(kit: Kit, choices: PrintChoices) -> list[Document]:
    """Return the page that says how to print the kit, and the sheet that tries the printer."""
    choice, studio = _kit_choice(choices), kit.studio
    test = [] if choice.is_folded else lay_out(studio, PRINTER_TEST, PRINTER_TEST.pieces(studio))
    return [guide_document(studio, choice, {**kit.documents, PRINTER_TEST.name: test}), *test]


def download_changes(work: Work, since: str) -> Reply:
    """Return the cards and parts that differ from the print with this edition code."""
    files, options = finished(work).files, _options(work.printing)
    earlier = next((own for own in work.printed if own.code == since), None)
    if earlier is None:
        raise RefusedError("", Said("refused.nothing_changed"))
    report("laying_out")
    reprinted = api.reprint(files, since={MANIFEST: earlier.manifest}, output={}, **options)
    made = dict(reprinted.files)
    if reprinted.parts:
        made |= api.build(
            files, reprinted.parts, output=made, progress=painting, **options
        ).rendered.files
    if not any(name.endswith(".pdf") for name in made):
        raise RefusedError("", Said("refused.nothing_changed"))
    printed = record_of(reprinted.kit, _laid_out(work))
    return _as_download(reprinted.kit, made, "changes") | {"printed": printed}


def _as_download(kit: Kit, files: Mapping[str, bytes], kind: str) -> Reply:
    pdfs = {name: data for name, data in files.items() if name.endswith(".pdf")}
    name = f"{file_stem(kit.studio.game.title)}-{kind}.zip"
    return {
        "zip": Upload(name, zipped({**pdfs, MANIFEST: files[MANIFEST]})),
        "pdfs": [Upload(*entry) for entry in pdfs.items()],
    }


def _laid_out(work: Work) -> LaidOut:
    finished(work)
    return _remembered_layout(work.questions, work.game, work.printing)


@lru_cache(maxsize=2)
def _remembered_layout(questions: Questions, game: GameChoices, choices: PrintChoices) -> LaidOut:
    """Lay out once for counting the sheets and for the download."""
    files = edition.finished(questions, game).files
    report("laying_out")
    return api.lay_out(files, _parts(files, choices), **_options(choices))


def _parts(files: Mapping[str, bytes], choices: PrintChoices) -> Sequence[str]:
    parts = [POCKET.name] if choices.kit == "pocket" else kit_parts(api.load(files))
    return [*parts, _KEY] if choices.answer_key else parts


def _kit_choice(choices: PrintChoices) -> KitChoice:
    return KitChoice(choices.paper, choices.sides, choices.ink, choices.size)


def _options(choices: PrintChoices) -> api.Options:
    printing = replace(_kit_choice(choices).printing, sets=choices.tables)
    return {
        "paper": printing.paper,
        "sides": printing.sides,
        "low_ink": printing.low_ink,
        "card_size": printing.card_size or None,
        "sets": printing.sets,
    }
