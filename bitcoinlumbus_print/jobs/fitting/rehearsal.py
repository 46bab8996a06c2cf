"""A scratch copy of an edition, to try rewritten files on before the real ones are touched."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from bitcoinlumbus_print.jobs.fitting.changes import Rewrite
from bitcoinlumbus_print.jobs.request import Request, prepare_kit
from bitcoinlumbus_print.load.edition import load_edition
from bitcoinlumbus_print.load.source import (
    File,
)
from bitcoinlumbus_print.load.text import read_text
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import Findings, Where


class Rehearsal:
    """Errors raise CheckFailedError. Findings name the user's files, not the copies."""

    def __init__(self, request: Request, scratch: Path) -> None:
        self._request = request
        self._scratch = scratch
        self._copies: dict[Path, Path] = {}
        self._shifted: set[str] = set()

    def load(self, rewrites: Sequence[Rewrite]) -> Edition:
        found = Findings()
        edition = load_edition(self._with(rewrites).folders, self._request.base_url, found)
        return self._request.passed(edition, self._brought_home(found))

    def check(self, rewrites: Sequence[Rewrite]) -> tuple[Edition, Findings]:
        kit, found = prepare_kit(self._with(rewrites))
        findings = self._brought_home(found)
        edition = self._request.passed(kit, findings).studio.edition
        return replace(edition, folders=self._request.folders), findings

    def _with(self, rewrites: Sequence[Rewrite]) -> Request:
        for rewrite in rewrites:
            folder = rewrite.path.parent
            if folder not in self._copies:
                copy = self._copies[folder] = self._scratch / f"copy-{len(self._copies)}"
                unread = shutil.ignore_patterns(".*", "~$*", "output")
                shutil.copytree(folder, copy, ignore=unread, copy_function=shutil.copyfile)
            (self._copies[folder] / rewrite.path.name).write_bytes(rewrite.text.encode())
            if read_text(File(rewrite.path)).count("\n") != rewrite.text.count("\n"):
                self._shifted.add(str(rewrite.path))
        own = self._request.folders
        content, layouts = (self._copies.get(path, path) for path in (own.content, own.layouts))
        return replace(self._request, folders=replace(own, content=content, layouts=layouts))

    def _brought_home(self, found: Findings) -> Findings:
        findings = Findings()
        for finding in found:
            findings.add(finding.code, self._renamed(finding.message), self._placed(finding.where))
        for note in found.notes:
            findings.note(self._renamed(note.message), self._placed(note.where))
        return findings

    def _renamed(self, text: str) -> str:
        for folder, copy in self._copies.items():
            text = text.replace(str(copy), str(folder))
        return text

    def _placed(self, where: Where) -> Where:
        """Without a line that may have moved, and without the cell, which the message has."""
        file = where.file and self._renamed(where.file)
        return Where(file, None if file in self._shifted else where.line, where.card)


@contextmanager
def rehearsing(request: Request) -> Iterator[Rehearsal]:
    with TemporaryDirectory() as scratch:
        yield Rehearsal(request, Path(scratch))
