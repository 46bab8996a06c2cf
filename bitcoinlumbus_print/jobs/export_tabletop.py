"""export tabletop: a Tabletop Simulator save with the table set up, and its images."""

from pathlib import Path

from bitcoinlumbus_print.jobs.kits import prepare_kit
from bitcoinlumbus_print.jobs.request import Request, Written
from bitcoinlumbus_print.kit.kit import Kit
from bitcoinlumbus_print.write.output import Output
from bitcoinlumbus_print.write.tabletop.bundle import (
    ON_THE_TABLE,
    SAVE,
    TABLETOP,
    hosted_at,
    tabletop_files,
)


class ExportedTabletop(Written, frozen=True):
    """An exported table. The `save` loads its images from `hosted_at`, or else from disk."""

    kit: Kit
    save: Path
    hosted_at: str | None


def run(request: Request, output: Output) -> ExportedTabletop:
    kit, findings = prepare_kit(request, ON_THE_TABLE)
    kit = request.passed(kit, findings)
    own, hosted = output.folder / TABLETOP, hosted_at(kit)
    files = tabletop_files(kit, hosted or f"{own.real_path().absolute().as_uri()}/")
    folder = output.finish(output.export(TABLETOP, kit.deck.code, files))
    return ExportedTabletop(
        request.outcome(findings), output.files, folder, kit, own.path / SAVE, hosted
    )
