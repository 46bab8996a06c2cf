"""What scripts for the first release call. New ones use `api.build`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from bitcoinlumbus_print.draw.document import Document
from bitcoinlumbus_print.jobs.build import Builder
from bitcoinlumbus_print.kit.kit import Kit
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.write.disk import saving_output


class Leftovers(NamedTuple):
    """Files that a build removed, and parts that it left stating something else."""

    removed: list[str]
    outdated: list[str]


def documents_of(kit: Kit, parts: Sequence[str]) -> list[tuple[str, Document]]:
    return [(part, document) for part in parts for document in kit.documents.get(part, ())]


def build_parts(
    kit: Kit, parts: Sequence[str], output: Path, on_page: Callable[[], None]
) -> Leftovers:
    with saving_output(output) as opened:
        folder = Builder(kit, File(kit.studio.edition.folders.layouts), opened).paint(
            parts, on_page
        )
    return Leftovers(folder.changes.removed, folder.manifest.outdated)
