"""verify: read the finished files back, and report where they differ from the manifest."""

from pathlib import Path

from msgspec import Struct

from bitcoinlumbus_print.jobs.verifying.card_sheets import sheet_faults
from bitcoinlumbus_print.jobs.verifying.exports import Exports, verify_exports
from bitcoinlumbus_print.jobs.verifying.integrity import open_pdf, read_file
from bitcoinlumbus_print.jobs.verifying.pointers import pointer_faults
from bitcoinlumbus_print.kit.parts import CARDS, SITE
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.model.findings import CannotRunError
from bitcoinlumbus_print.write.manifest import MANIFEST, Manifest
from bitcoinlumbus_print.write.output import Changes, Output


class Verified(Struct, frozen=True):
    """The result of "verify". `repairs` is what a killed build had left to set aside.

    `exports` are the reprint and shop folders that were read back, and `notes` say which of them
    are deleted or belong to another edition.
    """

    folder: Path
    manifest: Manifest
    faults: list[str]
    repairs: Changes
    exports: list[str]
    notes: list[str]

    @property
    def ok(self) -> bool:
        return not self.faults

    def __repr__(self) -> str:
        kit = [f"edition {self.manifest.edition}"] if self.manifest.sheets else []
        kit += [f"{self.manifest.questions} questions"] if self.manifest.questions else []
        return "\n".join(self.faults) or f"Verified {', '.join(kit + self.exports)}."


def run(output: Output) -> Verified:
    folder = output.folder
    if not (folder / MANIFEST).is_file():
        raise CannotRunError(
            f'There is no {folder / MANIFEST}. Run "build" first, or give --output.'
        )
    faults, exports = read_back(folder, output.earlier)
    return Verified(
        folder.path, output.earlier, faults, output.changes, exports.checked, exports.notes
    )


def read_back(output: File, manifest: Manifest) -> tuple[list[str], Exports]:
    exports = verify_exports(output, manifest)
    if manifest.sheets is None and not (exports.checked or manifest.questions):
        advice = f'No cards were built in {output}. Run "build cards" first.'
        raise CannotRunError(" ".join([*exports.notes, advice]))
    faults = _kit_faults(output, manifest) + exports.faults
    if len(manifest.languages) > 1:
        languages = " and ".join(manifest.languages)
        faults.insert(0, f"The folder mixes {languages}. Give each its own --output.")
    return faults, exports


def _kit_faults(output: File, manifest: Manifest) -> list[str]:
    faults = [
        f'"{part}" was built for another state of the game than the rest. Run "build {part}".'
        for part in manifest.outdated
    ]
    documents = {}
    for name, entry in manifest.files.items():
        data = read_file(output, name, entry, faults)
        is_pdf = name.endswith(".pdf") and entry.part != SITE.name
        if data is not None and is_pdf and (document := open_pdf(name, data, faults)) is not None:
            documents[name] = document
            if entry.regions:
                faults += pointer_faults(name, document, entry.regions)
    if manifest.sheets:
        cards = (*manifest.cards, *manifest.extras)
        faults += sheet_faults(documents, CARDS.name, cards, manifest.sheets)
    return faults
