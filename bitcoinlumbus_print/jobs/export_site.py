"""export site: the site as it is published, with a ready ZIP for each kind of printer."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from bitcoinlumbus_print.check.outcome import Outcome
from bitcoinlumbus_print.jobs.kits import open_kit, prepare_kit
from bitcoinlumbus_print.jobs.ready_kits import as_download, paint_kits
from bitcoinlumbus_print.jobs.ready_pocket import paint_pocket_games
from bitcoinlumbus_print.jobs.request import Request, Written
from bitcoinlumbus_print.kit.kit import Kit
from bitcoinlumbus_print.kit.parts import SITE
from bitcoinlumbus_print.kit.pieces.logbook import has_logbook
from bitcoinlumbus_print.load.po import translations_in
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.model.deck_facts import DeckFacts
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import CannotRunError, Findings
from bitcoinlumbus_print.model.language import primary
from bitcoinlumbus_print.model.spread import Spread
from bitcoinlumbus_print.write.archive import file_stem, zipped
from bitcoinlumbus_print.write.manifest import PUBLIC
from bitcoinlumbus_print.write.output import Output
from bitcoinlumbus_print.write.site.bundle import picture_files, site_files
from bitcoinlumbus_print.write.site.downloads import (
    CHOICES,
    LARGE,
    QUESTIONS,
    Download,
    KitChoice,
    ReadyKit,
)
from bitcoinlumbus_print.write.site.guide import GUIDE
from bitcoinlumbus_print.write.site.pages import Language
from bitcoinlumbus_print.write.tabletop.bundle import ON_THE_TABLE, hosted_at, tabletop_files

_LOGBOOK = "logbook"
_SIGNS_OF_A_WORKSHOP = ("index.html", "licenses.txt", "workshop/worker.js")


class PublicSite(Struct, frozen=True):
    """One language's site. Its `files` are named from the top of the whole site."""

    outcome: Outcome
    code: str
    meaning: str
    language: str
    base_url: str
    kits: list[ReadyKit]
    files: dict[str, bytes]
    deck: DeckFacts
    card_url: str = ""


class ExportedSite(Written, frozen=True):
    """The result of "export site": one of `sites` for each language, all in `path`."""

    sites: list[PublicSite]
    path: Path


def run(
    request: Request, output: Output, spread: Spread = map, workshop: File | None = None
) -> ExportedSite:
    """Replace all that was exported before. The manifest records the first language's state.

    The static `workshop` in that folder is published beside the site, whose home page links to it.
    """
    beside = _workshop_files(workshop) if workshop else {}
    first, *translations = sites = _public_sites(request, spread, has_workshop=bool(beside))
    for other in translations:
        first.outcome.findings.include(other.outcome.findings, other.language)
    folders = [*(site.files for site in sites), beside]
    files = ((f"{PUBLIC}/{path}", data) for own in folders for path, data in own.items())
    folder = output.finish(output.export(PUBLIC, first.code, files, first.meaning))
    return ExportedSite(first.outcome, output.files, folder, sites, folder.path / PUBLIC)


def _workshop_files(folder: File) -> dict[str, bytes]:
    # Any other folder would be published whole, with all that is private in it.
    if not all((folder / name).is_file() for name in _SIGNS_OF_A_WORKSHOP):
        raise CannotRunError(f'{folder} holds no workshop. "make workshop" writes one.')
    return {
        f"workshop/{file.path.relative_to(folder.path).as_posix()}": file.read()
        for file in folder.walk()
    }


def _public_sites(request: Request, spread: Spread, *, has_workshop: bool) -> list[PublicSite]:
    """Return the site in the edition's own language, and then one for each translation."""
    every = request.language.lower() in ("", "all")
    codes = ["", *translations_in(request.content)] if every else [request.language]
    requests = [replace(request, language=code) for code in codes]
    # A fault in the last language should not have to wait for the first to be painted.
    editions = [own.passed(*open_kit(own)).studio.edition for own in requests]
    languages = [Language(e.game.language, _language_name(e), e.site_folder) for e in editions]
    return [
        public_site(own, language.path, languages, spread, has_workshop=has_workshop)
        for own, language in zip(requests, languages, strict=True)
    ]


def _language_name(edition: Edition) -> str:
    """Return the language's own name, or its tag if the label still says "English"."""
    name, tag = edition.label("site.language"), edition.game.language
    return tag if name == "English" and primary(tag) != "en" else name


def public_site(
    request: Request,
    prefix: str = "",
    languages: Sequence[Language] = (),
    spread: Spread = map,
    *,
    has_workshop: bool = False,
) -> PublicSite:
    """Return one language's site, below `prefix`. Errors raise CheckFailedError.

    The request's printer is ignored. Its base URL alone decides where the QR codes lead.
    """
    request = replace(request, printing=CHOICES[0].printing, settings=None)
    kit, findings = prepare_kit(request, [_LOGBOOK])
    kit = request.passed(kit, findings)
    if tabletop_url := hosted_at(kit):
        kit.lay_out(ON_THE_TABLE)
    painted = request.passed(_painted_kits(request, findings, spread), findings)
    stem = "-".join([file_stem(kit.studio.game.title), *re.findall(r"\w+", prefix.lower())])
    kits, files = [], {}
    for choice, pdfs in painted.items():
        path = f"zip/{stem}-{choice.name}.zip"
        files[path] = zipped({pdf.name: pdf.data for pdf in pdfs})
        listed = [pdf.printout for pdf in pdfs if pdf.printout and pdf.name != GUIDE]
        kits.append(ReadyKit(choice, path, len(files[path]), tuple(listed)))
    with findings.catching():
        pocket = paint_pocket_games(kit)
        files |= {taster.path: data for taster, data in pocket.tasters.items()}
        singles = [*_single_files(kit, painted[CHOICES[0]]), *pocket.whole]
        site = site_files(
            kit,
            request.layouts,
            singles,
            prefix,
            ready_kits=kits,
            tasters=list(pocket.tasters),
            languages=languages,
            has_workshop=has_workshop,
        )
        site.update(picture_files(kit))
        files |= {path: file.data for path, file in site.items()}
        if tabletop_url:
            files.update(tabletop_files(kit, tabletop_url))
    request.passed(files, findings)
    return PublicSite(
        request.outcome(findings),
        kit.deck.code,
        kit.meanings[SITE.name],
        kit.studio.game.language,
        kit.studio.edition.site_url,
        kits,
        {prefix + path: data for path, data in files.items()},
        kit.studio.edition.deck_facts,
        kit.studio.game.card_url,
    )


def _painted_kits(
    request: Request, findings: Findings, spread: Spread
) -> dict[KitChoice, list[Download]]:
    """Return each ready kit's PDFs. An error in large print alone drops those, with a note."""
    painted = list(spread(partial(paint_kits, request), QUESTIONS["ink"]))
    kits = {choice: files for ink in painted for choice, files in ink.kits.items()}
    faults = [(size, f) for ink in painted for size, own in ink.faults.items() for f in own]
    too_large = [fault for size, fault in faults if size == LARGE and fault.severity == "error"]
    left_out = LARGE if too_large else None
    for size, fault in faults:
        if size != left_out:
            findings.keep(fault)
    if too_large:
        findings.note(
            f'Large print is left out; "check --card-size {LARGE}" lists all that stops it. '
            f"{too_large[0].message}",
            # Its message already names the cell.
            too_large[0].where._replace(cell=None),
        )
    return {c: kits[c] for c in CHOICES if c in kits and c.size != left_out}


def _single_files(kit: Kit, usual: Sequence[Download]) -> list[Download]:
    """Return the usual kit's PDFs, and the logbook even where the site stands in for it."""
    files = {file.name: file for file in usual if file.name != GUIDE}
    logbook = kit.documents[_LOGBOOK] if has_logbook(kit.studio.edition) else []
    missing = [document for document in logbook if document.name not in files]
    return [*files.values(), *(as_download(kit.studio, document) for document in missing)]
