"""diff: compare today's edition with an earlier one, as a page with pictures and a reprint."""

from pathlib import Path

from bitcoinlumbus_print.jobs.comparing.comparison import Comparison, compare
from bitcoinlumbus_print.jobs.comparing.earlier import from_folders, from_manifest, locate
from bitcoinlumbus_print.jobs.comparing.page import page_of
from bitcoinlumbus_print.jobs.kits import proof_kit
from bitcoinlumbus_print.jobs.reprint import (
    lay_out_reprint,
    like_old_kit,
    refuse_forgotten_base_url,
)
from bitcoinlumbus_print.jobs.request import Request, Written
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.write.manifest import Manifest
from bitcoinlumbus_print.write.output import Output
from bitcoinlumbus_print.write.pdf import pdf_bytes

# A folder of its own, so that "diff" never replaces what "reprint" wrote.
_PART = "diff"
_PAGE = "changes.html"


class Diffed(Written, frozen=True):
    """The result of "diff": what differs, and the paths of the page and of the cards to print."""

    comparison: Comparison
    page: Path
    reprints: list[Path]


def run(request: Request, output: Output, since: str | File) -> Diffed:
    """Compare, and add the page and the reprint. Only errors in today's edition stop it."""
    then = locate(since, request, output.folder)
    if isinstance(then, Manifest):
        request = like_old_kit(request, then)
    kit, findings = proof_kit(request)
    kit = request.passed(kit, findings)
    if isinstance(then, Manifest) and request.base_url is None:
        refuse_forgotten_base_url(kit, then)
    earlier = from_manifest(then) if isinstance(then, Manifest) else from_folders(then)
    comparison = compare(str(since), earlier, request, kit, output.earlier)
    documents = lay_out_reprint(kit, comparison.chosen) if comparison.chosen else []
    documents = request.passed(documents, findings)
    reprints = {document.name: pdf_bytes(document) for document in documents}
    files = {_PAGE: page_of(comparison, list(reprints)), **reprints}
    placed = ((f"{_PART}/{name}", data) for name, data in files.items())
    folder = output.finish(output.export(_PART, kit.deck.code, placed))
    page, *pdfs = (folder.path / _PART / name for name in files)
    return Diffed(request.outcome(findings), output.files, folder, comparison, page, pdfs)
