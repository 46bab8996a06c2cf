"""Check the previewed edition, and record its verdict, findings and pictures at that moment."""

import traceback
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from bitcoinlumbus_print.check.folding import errors_first
from bitcoinlumbus_print.check.outcome import folders_used
from bitcoinlumbus_print.jobs.kits import open_kit, prepare_kit
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import NOWHERE, CannotRunError, ContentError, Finding, Note
from bitcoinlumbus_print.web.gallery import Gallery, gallery_of
from bitcoinlumbus_print.web.preview.watched import Watched


class Snapshot(Struct, frozen=True):
    """The edition at one moment. If it is `stale`, only its gallery is an earlier one."""

    version: int = 0
    ok: bool = False
    verdict: str = ""
    stale: bool = True
    gallery: Gallery = field(default_factory=Gallery)
    findings: list[Finding] = []
    notes: list[Note] = []
    folders: list[str] = []
    linked: frozenset[Path] = frozenset()

    def failed(self, finding: Finding, verdict: str) -> "Snapshot":
        return replace(self, ok=False, verdict=verdict, findings=[finding, *self.findings])


def take_snapshot(watched: Watched, earlier: Snapshot) -> Snapshot:
    """Check the edition now. Any exception becomes a failure, so no old verdict remains."""
    blank = Snapshot(gallery=earlier.gallery, linked=earlier.linked)
    try:
        return _checked(watched, blank)
    except Exception as error:
        return blank.failed(as_finding(error), "Failed: cannot be checked.")


def as_finding(error: Exception) -> Finding:
    """Return a finding for an exception that would end any other command."""
    if isinstance(error, ContentError):
        return Finding(error.code, "error", str(error), error.where)
    if isinstance(error, CannotRunError):
        return Finding("cannot-run", "error", str(error), NOWHERE)
    if isinstance(error, OSError):
        return Finding("cannot-run", "error", f"{error}.", NOWHERE)
    traceback.print_exception(error)
    message = f"A fault in this program: {error!r}. The terminal has the details."
    return Finding("cannot-run", "error", message, NOWHERE)


def _checked(watched: Watched, blank: Snapshot) -> Snapshot:
    request = watched.request()
    kit, findings = prepare_kit(request)
    snapshot = blank
    if kit:
        edition = kit.studio.edition
        snapshot = replace(snapshot, linked=_fonts_elsewhere(edition))
        # Without the cards of an unreadable file, the page would lose its place.
        if edition.all_cards_read or not blank.gallery.items:
            original = open_kit(replace(request, language=""))[0] if edition.translation else None
            with findings.catching():
                gallery = gallery_of(kit, blank.gallery, original)
                snapshot = replace(snapshot, gallery=gallery, stale=False)
    outcome = request.outcome(findings)
    settings = [f"Printer settings: {request.settings}"] if request.settings else []
    return replace(
        snapshot,
        ok=outcome.ok,
        verdict=outcome.verdict,
        findings=errors_first(findings),
        notes=findings.notes,
        folders=[*folders_used(request.folders), *settings],
    )


def _fonts_elsewhere(edition: Edition) -> frozenset[Path]:
    names = map(Path, edition.look.layout.fonts.names)
    return frozenset(
        edition.folders.layouts / "fonts" / name
        for name in names
        if name.anchor or ".." in name.parts
    )
