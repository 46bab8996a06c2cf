"""The one way from folders to pages. Every command takes it, so a deck that passes will print."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, field

from bitcoinlumbus_print.check.edition import check_edition, check_printed_labels
from bitcoinlumbus_print.check.outcome import CheckFailedError, Outcome
from bitcoinlumbus_print.jobs.second_core import on_second_core
from bitcoinlumbus_print.kit.kit import Kit, gather_kit, lay_out
from bitcoinlumbus_print.kit.parts import CALIBRATION, PARTS, choose_parts
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.kit.sheets.proofing import proof_other_options
from bitcoinlumbus_print.load.edition import load_edition
from bitcoinlumbus_print.load.source import (
    DISK,
    File,
    Source,
)
from bitcoinlumbus_print.model.edition import Edition, Folders
from bitcoinlumbus_print.model.findings import Findings
from bitcoinlumbus_print.model.printing import Printing
from bitcoinlumbus_print.write.site.bundle import proof_site
from bitcoinlumbus_print.write.site.guide import proof_guide

T = TypeVar("T")


class Request(Struct, frozen=True):
    """`logbook` is accepted from scripts for the first release, and no longer needed."""

    folders: Folders = field(default_factory=Folders)
    printing: Printing = field(default_factory=Printing)
    base_url: str | None = None
    draft: bool = False
    logbook: bool = False
    settings: Path | None = None
    language: str = ""
    source: Source = DISK

    @property
    def content(self) -> File:
        return File(self.folders.content, self.source)

    @property
    def layouts(self) -> File:
        return File(self.folders.layouts, self.source)

    def load(self, findings: Findings) -> Edition | None:
        return load_edition(self.folders, self.base_url, findings, self.language, self.source)

    def outcome(self, findings: Findings) -> Outcome:
        return Outcome(self.folders, {}, findings, settings=self.settings)

    def passed(self, made: T | None, findings: Findings) -> T:
        """What was made, if it may be printed."""
        if made is None or not findings.passed():
            raise CheckFailedError(self.outcome(findings))
        return made


def open_kit(request: Request) -> tuple[Kit | None, Findings]:
    """Load and check, but lay nothing out. None if the files are too broken to go on."""
    findings = Findings(draft=request.draft)
    if edition := request.load(findings):
        check_edition(edition, findings)
        with findings.catching():
            return gather_kit(
                Studio(edition, request.printing, findings, draft=request.draft)
            ), findings
    return None, findings


def prepare_kit(
    request: Request, parts: Sequence[str] | None = None
) -> tuple[Kit | None, Findings]:
    """Lay out the named parts, or with none the default ones.

    With None it is everything that any command could print, which is what a check does.
    """
    kit, findings = open_kit(request)
    if kit is None:
        return None, findings
    if parts is None:
        _proof_everything(kit)
    else:
        _lay_out_to_print(kit, parts)
    return kit, findings


def _lay_out_to_print(kit: Kit, parts: Sequence[str]) -> None:
    studio = kit.studio
    kit.lay_out(choose_parts(parts, studio.game))
    check_printed_labels(studio.edition, studio.labels_used, studio.findings)


def _proof_everything(kit: Kit) -> None:
    studio = kit.studio
    with on_second_core(lambda: _site_findings(studio)) as site_findings:
        _lay_out_to_print(kit, ())
        kit.lay_out([name for name in PARTS if name not in kit.documents])
        kit.documents[CALIBRATION.name] = lay_out(studio, CALIBRATION, CALIBRATION.pieces(studio))
        with studio.findings.catching():
            proof_guide(studio, kit.documents)
        proof_other_options(studio)
        studio.report_type()
        studio.findings.adopt(site_findings())


def _site_findings(studio: Studio) -> Findings:
    with studio.findings.catching():
        proof_site(studio)
    return studio.findings
