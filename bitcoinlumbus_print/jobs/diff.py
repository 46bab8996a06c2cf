"""Compare today's edition with an earlier one, and write the page and the reprint."""

from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct
from msgspec.structs import replace

from bitcoinlumbus_print.jobs.comparing.comparison import Comparison, compare
from bitcoinlumbus_print.jobs.comparing.earlier import from_folders, from_manifest, locate
from bitcoinlumbus_print.jobs.comparing.page import page_of
from bitcoinlumbus_print.jobs.reprint import like_old_kit, refuse_forgotten_base_url
from bitcoinlumbus_print.jobs.request import Request, prepare_kit
from bitcoinlumbus_print.kit.kit import lay_out
from bitcoinlumbus_print.kit.parts import REPRINT
from bitcoinlumbus_print.write.disk import Changes
from bitcoinlumbus_print.write.manifest import Manifest
from bitcoinlumbus_print.write.output import open_output
from bitcoinlumbus_print.write.pdf import pdf_bytes

# A folder of its own, so that a look at some changes never replaces what "reprint" wrote.
_PART = "diff"
_PAGE = "changes.html"


class Reviewed(Struct, frozen=True):
    comparison: Comparison
    page: Path
    reprints: list[Path]
    changes: Changes


def review_changes(request: Request, since: str, folder: Path) -> Reviewed:
    """Errors in today's edition raise CheckFailedError, and nothing is written."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        comparison = _compare(request, since, folder, Path(scratch).resolve())
        kit, chosen = comparison.kit, comparison.chosen
        documents = lay_out(kit.studio, REPRINT, chosen.cards) if chosen and chosen.cards else []
        documents = request.passed(documents, kit.studio.findings)
        reprints = {document.name: pdf_bytes(document) for document in documents}
        files = {_PAGE: page_of(comparison, list(reprints)), **reprints}
    with open_output(folder) as output:
        placed = ((f"{_PART}/{name}", data) for name, data in files.items())
        changes = output.commit(output.export(_PART, kit.deck.code, placed))
    own = folder / _PART
    return Reviewed(comparison, own / _PAGE, [own / name for name in reprints], changes)


def _compare(request: Request, since: str, folder: Path, scratch: Path) -> Comparison:
    source = locate(since, request.folders, folder, scratch)
    if isinstance(source, Manifest):
        request = like_old_kit(request, source)
    kit = request.passed(*prepare_kit(request))
    if not isinstance(source, Manifest):
        return compare(since, from_folders(replace(request, folders=source)), kit)
    if request.base_url is None:
        refuse_forgotten_base_url(kit, source, folder)
    return compare(since, from_manifest(source), kit)
