"""The documented way to use this package from Python. The command line is its first client."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict, Unpack

from msgspec import Struct
from msgspec.structs import replace

from bitcoinlumbus_print.check.outcome import CheckFailedError, Outcome
from bitcoinlumbus_print.draw.document import Document
from bitcoinlumbus_print.jobs.request import Request, prepare_kit
from bitcoinlumbus_print.kit.kit import Kit
from bitcoinlumbus_print.load.edition import load_edition
from bitcoinlumbus_print.load.po import translations_in
from bitcoinlumbus_print.load.printer import choose_printing
from bitcoinlumbus_print.load.source import (
    File,
)
from bitcoinlumbus_print.load.workspace import find_workspace
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import CannotRunError, Findings
from bitcoinlumbus_print.model.printing import Paper, Sides

if TYPE_CHECKING:
    from bitcoinlumbus_print.jobs.build import Folder
    from bitcoinlumbus_print.jobs.verify import Verified

__all__ = [
    "Built",
    "CannotRunError",
    "CheckFailedError",
    "Options",
    "Outcome",
    "build",
    "check",
    "load",
    "verify",
]

Place = str | PathLike[str] | None
# Given a label and a number of steps, it yields what to call after each.
Progress = Callable[[str, int], AbstractContextManager[Callable[[], None]]]


class Options(TypedDict, total=False):
    """The command line's shared options. None is the same as leaving one out."""

    content: Place
    layouts: Place
    base_url: str | None
    draft: bool
    language: str | None
    settings: Place
    paper: Paper | None
    sides: Sides | None
    back_offset: tuple[float, float] | None
    cards_per_sheet: int | None
    thickness: float | None
    low_ink: bool | None
    card_size: str | None
    sets: int | None


class Built(Struct, frozen=True):
    outcome: Outcome
    kit: Kit
    folder: "Folder"

    @property
    def code(self) -> str:
        return self.kit.deck.code

    @property
    def documents(self) -> list[Document]:
        return [document for own in self.kit.documents.values() for document in own]

    @property
    def files(self) -> list[Path]:
        """The PDFs of the parts that were built."""
        return [self.folder.path / document.name for document in self.documents]

    @property
    def outdated(self) -> list[str]:
        """Other parts in the folder that now contradict these."""
        return self.folder.manifest.outdated


def load(folder: Place = None, **options: Unpack[Options]) -> Edition:
    """The edition as it is written. Only a fault in reading it raises CheckFailedError."""
    request, findings = request_for(folder, home_printer=False, **options), Findings()
    edition = load_edition(request.folders, request.base_url, findings, request.language)
    if edition is None or not findings.passed():
        raise CheckFailedError(request.outcome(findings))
    return edition


def check(folder: Place = None, *, strict: bool = False, **options: Unpack[Options]) -> Outcome:
    """Lay out everything that could be printed, and write nothing. The language may be "all"."""
    request = request_for(folder, **options)
    every_language = request.language.lower() == "all"
    kit, findings = prepare_kit(replace(request, language="") if every_language else request)
    for code in translations_in(request.content) if every_language and kit else ():
        findings.include(prepare_kit(replace(request, language=code))[1], code)
    counts = kit.studio.edition.counts if kit else {}
    return Outcome(request.folders, counts, findings, strict, request.settings)


def build(
    folder: Place = None,
    parts: Sequence[str] = (),
    *,
    output: Place = None,
    progress: Progress = lambda _label, _steps: nullcontext(lambda: None),
    **options: Unpack[Options],
) -> Built:
    """Write the named parts, or the default kit and all others that the output folder holds.

    Errors raise CheckFailedError.
    """
    from bitcoinlumbus_print.jobs.build import parts_in, write_parts

    request = request_for(folder, **options)
    target = output_for(output, folder, options.get("content"))
    kit, findings = prepare_kit(request, parts.split() if isinstance(parts, str) else parts)
    if kit and not parts:
        kit.lay_out(name for name in parts_in(target) if name not in kit.documents)
    kit = request.passed(kit, findings)
    pages = sum(len(document.pages) for own in kit.documents.values() for document in own)
    with findings.catching(), progress("Writing", pages) as step:
        written = write_parts(kit, list(kit.documents), target, step)
        return Built(request.outcome(findings), kit, written)
    raise CheckFailedError(request.outcome(findings))


def verify(output: Place = None) -> "Verified":
    """Read the PDFs in an output folder back."""
    from bitcoinlumbus_print.jobs.verify import verify_folder

    return verify_folder(output_for(output))


def request_for(
    folder: Place = None, *, home_printer: bool = True, **options: Unpack[Options]
) -> Request:
    """The edition's saved settings count only for what a home printer is to print."""
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"Unknown option: {', '.join(sorted(unknown))}")
    workspace = find_workspace(
        File(Path(folder)) if folder is not None else None, _path(options.get("content"))
    )
    saved = workspace.settings.path if home_printer and workspace.settings.is_file() else None
    settings = _path(options.get("settings")) or saved
    return Request(
        workspace.folders(_path(options.get("layouts"))),
        choose_printing(File(settings) if settings else None, options),
        options.get("base_url"),
        options.get("draft", False),
        settings=settings,
        language=(options.get("language") or "").strip(),
    )


def output_for(output: Place, folder: Place = None, content: Place = None) -> Path:
    """Unless it is given: the edition's own, or one that an earlier command made here."""
    if output is None and folder is None and Path("output", "manifest.json").is_file():
        return Path("output")
    return (
        _path(output)
        or find_workspace(
            File(Path(folder)) if folder is not None else None, _path(content)
        ).output.path
    )


def _path(place: Place) -> Path | None:
    return None if place is None else Path(place)
