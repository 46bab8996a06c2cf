"""What scripts for earlier releases call. New ones use `api.reprint`."""

from collections.abc import Sequence
from pathlib import Path

from bitcoinlumbus_print.draw.document import Document
from bitcoinlumbus_print.jobs import reprint as job
from bitcoinlumbus_print.jobs.reprint import (
    Reprint,
    Reprinted,
    changed_parts,
    choose_cards,
    like_old_kit,
    site_is_behind,
)
from bitcoinlumbus_print.jobs.request import Request
from bitcoinlumbus_print.kit.kit import Kit
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.write.disk import saving_output
from bitcoinlumbus_print.write.manifest import Manifest, manifest_in

__all__ = [
    "Reprint",
    "Reprinted",
    "changed_parts",
    "choose_cards",
    "find_edition",
    "like_old_kit",
    "refuse_forgotten_base_url",
    "reprint_cards",
    "site_is_behind",
    "write_reprint",
]


def find_edition(since: str, output: Path) -> Manifest:
    return job.find_edition(since, File(output))


def refuse_forgotten_base_url(kit: Kit, earlier: Manifest | None, output: Path) -> None:
    job.refuse_forgotten_base_url(kit, earlier or manifest_in(File(output)))


def reprint_cards(
    request: Request, ids: Sequence[str], since: str | None, folder: Path
) -> Reprinted:
    with saving_output(folder) as output:
        return job.run(request, output, ids, since)


def write_reprint(kit: Kit, reprint: Reprint, output: Path) -> list[Document]:
    documents = job.lay_out_reprint(kit, reprint)
    with saving_output(output) as opened:
        layouts = File(kit.studio.edition.folders.layouts)
        job.add_reprint(kit, layouts, reprint, documents, opened.earlier, opened)
    return documents
