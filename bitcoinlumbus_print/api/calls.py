"""One function for each command. Each runs its job, and saves the files unless they are in memory.

A job is imported when it is called, so that a command loads only what it needs.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from msgspec import Struct
from msgspec.structs import replace

from bitcoinlumbus_print.api.arguments import Call, Files, Folder, Options, as_file
from bitcoinlumbus_print.check.outcome import Outcome
from bitcoinlumbus_print.jobs.request import Progress, Request, no_progress
from bitcoinlumbus_print.load.banks.question import KeyStyle
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import CannotRunError, Findings
from bitcoinlumbus_print.model.spread import Spread
from bitcoinlumbus_print.write import disk
from bitcoinlumbus_print.write.output import OutputFolder

if TYPE_CHECKING:
    from bitcoinlumbus_print.draw.document import Document
    from bitcoinlumbus_print.jobs.build import LaidOut, Rendered
    from bitcoinlumbus_print.jobs.calibrate import Calibrated
    from bitcoinlumbus_print.jobs.diff import Diffed
    from bitcoinlumbus_print.jobs.export_sheet import ExportedSheet
    from bitcoinlumbus_print.jobs.export_shop import ExportedShop
    from bitcoinlumbus_print.jobs.export_site import ExportedSite
    from bitcoinlumbus_print.jobs.export_tabletop import ExportedTabletop
    from bitcoinlumbus_print.jobs.fit import Fitted
    from bitcoinlumbus_print.jobs.import_bank import Imported
    from bitcoinlumbus_print.jobs.init import Started
    from bitcoinlumbus_print.jobs.reprint import Reprinted
    from bitcoinlumbus_print.jobs.simulate import Simulated
    from bitcoinlumbus_print.jobs.translate import Translated
    from bitcoinlumbus_print.jobs.verify import Verified
    from bitcoinlumbus_print.kit.kit import Kit

MOST = {"players": 99, "minutes": 1440, "games": 100_000}
CARD_FILES = ("yaml", "csv", "xlsx")
# Fields of a bank, each with its column's header or number.
Columns = Mapping[str, str] | Sequence[tuple[str, str]]


class Built(Struct, frozen=True, dict=True):
    """What `build` made. `rendered.files` has the bytes."""

    outcome: Outcome
    rendered: Rendered
    folder: OutputFolder

    @property
    def code(self) -> str:
        return self.rendered.kit.deck.code

    @property
    def files(self) -> list[Path]:
        """The PDFs of the parts that were built."""
        return [self.folder.path / printout.name for printout in self.rendered.printouts]

    @property
    def outdated(self) -> list[str]:
        """Other parts in the folder that now contradict these."""
        return self.folder.manifest.outdated

    @cached_property
    def kit(self) -> Kit:
        """The kit with all these parts laid out, also those that the build could skip."""
        self.rendered.kit.lay_out(self.rendered.parts)
        return self.rendered.kit

    @property
    def documents(self) -> list[Document]:
        return [document for part in self.rendered.parts for document in self.kit.documents[part]]


def load(folder: Folder = None, **options: Unpack[Options]) -> Edition:
    """Return the edition as it is written. Only a fault in reading it raises CheckFailedError."""
    request, findings = Call(folder, **options).request(home_printer=False), Findings()
    return request.passed(request.load(findings), findings)


def check(folder: Folder = None, *, strict: bool = False, **options: Unpack[Options]) -> Outcome:
    """Find all that would stop or spoil any other job. The language may be "all"."""
    from bitcoinlumbus_print.jobs import check as job

    return job.run(Call(folder, **options).request(), strict).outcome


def render(
    folder: Folder = None, parts: Sequence[str] = (), **options: Unpack[Options]
) -> Rendered:
    """Return, as `files`, what `build` would write into an empty folder. Nothing is written."""
    return build(folder, parts, output={}, **options).rendered


def lay_out(
    folder: Folder = None, parts: Sequence[str] = (), **options: Unpack[Options]
) -> LaidOut:
    """Do the first half of `render`, which tells the sheets. The result's `paint` does the rest."""
    from bitcoinlumbus_print.jobs import build as job

    call = Call(folder, **options)
    with call.output({}) as opened:
        return job.lay_out(call.request(), opened, _listed(parts))


def build(
    folder: Folder = None,
    parts: Sequence[str] = (),
    *,
    output: Folder = None,
    progress: Progress = no_progress,
    spread: Spread = map,
    **options: Unpack[Options],
) -> Built:
    """Write the named parts, or the default kit and all others that the output folder holds."""
    from bitcoinlumbus_print.jobs import build as job

    call = Call(folder, **options)
    request = call.request()
    with call.output(output) as opened:
        rendered = job.run(request, opened, _listed(parts), progress, spread)
    return Built(rendered.outcome, rendered, rendered.folder)


def verify(output: Folder = None) -> Verified:
    """Read the files in an output folder back."""
    from bitcoinlumbus_print.jobs import verify as job

    with Call(None).output(output) as opened:
        return job.run(opened)


def reprint(
    folder: Folder = None,
    ids: Sequence[str] = (),
    *,
    since: str | PathLike[str] | Files | None = None,
    output: Folder = None,
    **options: Unpack[Options],
) -> Reprinted:
    """Write the named cards, and those that changed since a code, a manifest or an output."""
    from bitcoinlumbus_print.jobs import reprint as job

    if not ids and not since:
        raise CannotRunError("Name the cards to print, or give --since.")
    call = Call(folder, **options)
    request = call.request()
    with call.output(output) as opened:
        earlier = as_file(since) if isinstance(since, Mapping) else str(since or "")
        return job.run(request, opened, _listed(ids), earlier)


def diff(
    folder: Folder = None,
    *,
    since: str | PathLike[str] | Files,
    output: Folder = None,
    **options: Unpack[Options],
) -> Diffed:
    """Compare with an earlier edition: its folder or files, a revision, a code or a manifest."""
    from bitcoinlumbus_print.jobs import diff as job

    call = Call(folder, **options)
    request = call.request()
    with call.output(output) as opened:
        return job.run(request, opened, since if isinstance(since, str) else as_file(since))


def calibrate(
    folder: Folder = None, *, save: bool = False, output: Folder = None, **options: Unpack[Options]
) -> Calibrated:
    """Write the calibration sheet. With `save`, also keep the printer options."""
    from bitcoinlumbus_print.jobs import calibrate as job

    call = Call(folder, **options)
    call.recover()
    request = call.request(new_settings=save)
    with call.output(output) as opened:
        calibrated = job.run(request, opened, call.settings if save else None)
    call.save(calibrated.settings)
    return calibrated


def init(
    folder: str | PathLike[str] | Files,
    *,
    cards: str = "yaml",
    topics: Sequence[str] = (),
    levels: Sequence[str] = (),
    minutes: int | None = None,
    empty: bool = False,
    language: str = "",
    install_from: str | None = None,
    title: str | None = None,
    bank: str | PathLike[str] | Files | None = None,
    topic: str | None = None,
    level: str | None = None,
    columns: Columns = (),
    key: KeyStyle | None = None,
    encoding: str | None = None,
    shuffle: bool = False,
) -> Started:
    """Start an edition in a folder, or in memory if that is `{}`. It never overwrites.

    With a `bank`, its questions are the cards, read with the options of `import_bank`.
    """
    from bitcoinlumbus_print.jobs import init as job
    from bitcoinlumbus_print.jobs.import_bank import Reading

    _refuse_out_of_range(minutes=minutes)
    if cards not in CARD_FILES:
        raise CannotRunError(f"cards must be one of: {', '.join(CARD_FILES)}.")
    home = as_file(folder)
    if home.source.on_disk:
        disk.recover(home.path)
    reading = Reading(topic, level, _named(columns), key, encoding or "", shuffle)
    file = None if bank is None else Call(None).bank(bank)
    choice = job.Selection(
        _listed(topics), _listed(levels), minutes, empty, language, title or "", file, reading
    )
    started = job.run(home, cards, install_from, choice)
    if home.source.on_disk:
        disk.create_files(home.path, started.files)
    return started


def import_bank(
    folder: Folder,
    bank: str | PathLike[str] | Files,
    *,
    topic: str | None = None,
    level: str | None = None,
    columns: Columns = (),
    key: KeyStyle | None = None,
    encoding: str | None = None,
    shuffle: bool = False,
    update: bool = False,
    retire: bool = False,
    force: bool = False,
    earlier: Files | None = None,
    **options: Unpack[Options],
) -> Imported:
    """Add a bank's new questions as a card file. With `update`, also correct its earlier cards.

    `earlier` has the `files` of an import that the edition does not hold. Their ids are kept.
    """
    from bitcoinlumbus_print.jobs import import_bank as job

    call = Call(folder, **options)
    content = call.workspace.own_content()
    reading = job.Reading(
        topic, level, _named(columns), key, encoding or "", shuffle, update, retire, force
    )
    request = _as_written(call)
    # Two imports at once would choose the same ids, and perhaps the same file.
    with call.alone_in(content):
        imported = job.run(request, call.bank(bank), reading, earlier)
        call.save(imported.files)
    return imported


def fit(
    folder: Folder = None,
    *,
    minutes: int | None = None,
    players: int | None = None,
    dry_run: bool = False,
    proof: bool = True,
    **options: Unpack[Options],
) -> Fitted:
    """Rewrite the numbers in game.yaml to suit the cards, and a playing time if one is given.

    Without `proof`, the result is not checked.
    """
    from bitcoinlumbus_print.jobs import fit as job

    _refuse_out_of_range(minutes=minutes, players=players)
    call = Call(folder, **options)
    call.recover()
    fitted = job.run(_as_written(call), minutes, players, proof=proof)
    if fitted.files and not dry_run:
        call.workspace.own_content()
        call.save(fitted.files)
    return fitted


def simulate(
    folder: Folder = None,
    *,
    players: int | None = None,
    games: int = 2000,
    seed: int = 0,
    **options: Unpack[Options],
) -> Simulated:
    """Play the edition many times. Minutes are an estimate, not measured on players."""
    from bitcoinlumbus_print.jobs import simulate as job

    _refuse_out_of_range(players=players, games=games)
    return job.run(Call(folder, **options).request(home_printer=False), players, games, seed)


def translate(folder: Folder, code: str, **options: Unpack[Options]) -> Translated:
    """Start or update the PO file of a language, keeping all earlier work."""
    from bitcoinlumbus_print.jobs import translate as job

    call = Call(folder, **options)
    call.workspace.own_content()
    call.recover()
    translated = job.run(_as_written(call), code.strip())
    call.save(translated.files)
    return translated


def export_sheet(
    folder: Folder, file: str | PathLike[str], *, force: bool = False, **options: Unpack[Options]
) -> ExportedSheet:
    """Write every card to a .csv or .xlsx file."""
    from bitcoinlumbus_print.jobs import export_sheet as job

    call = Call(folder, **options)
    exported = job.run(call.request(home_printer=False), File(Path(file), call.source), force)
    call.save(exported.files)
    return exported


def export_site(
    folder: Folder = None,
    *,
    output: Folder = None,
    workshop: Folder = None,
    spread: Spread = map,
    **options: Unpack[Options],
) -> ExportedSite:
    """Write the site in every language, with a ready ZIP for each kind of printer."""
    from bitcoinlumbus_print.jobs import export_site as job

    call = Call(folder, **options)
    request = call.request(home_printer=False)
    with call.output(output) as opened:
        return job.run(request, opened, spread, None if workshop is None else as_file(workshop))


def export_shop(
    folder: Folder = None,
    *,
    vendor: str,
    icc: str | PathLike[str] | Files | None = None,
    copies: int = 1,
    output: Folder = None,
    progress: Progress = no_progress,
    spread: Spread = map,
    **options: Unpack[Options],
) -> ExportedShop:
    """Write the game with bleed: PNG files for a vendor's products, or PDFs for "generic"."""
    from bitcoinlumbus_print.jobs import export_shop as job

    call = Call(folder, **options)
    request, profile = call.request(home_printer=False), call.file(icc) if icc else None
    with call.output(output) as opened:
        return job.run(request, opened, vendor.lower(), profile, progress, spread, copies)


def export_tabletop(
    folder: Folder = None, *, output: Folder = None, **options: Unpack[Options]
) -> ExportedTabletop:
    """Write a Tabletop Simulator save with the table set up, and its images."""
    from bitcoinlumbus_print.jobs import export_tabletop as job

    call = Call(folder, **options)
    request = call.request(home_printer=False)
    with call.output(output) as opened:
        return job.run(request, opened)


def _as_written(call: Call) -> Request:
    """Return the request for a job that changes the edition's own files, whatever the language."""
    return replace(call.request(home_printer=False), language="", base_url=None, draft=False)


def _named(columns: Columns) -> tuple[tuple[str, str], ...]:
    return tuple(columns.items() if isinstance(columns, Mapping) else columns)


def _listed(words: Sequence[str]) -> Sequence[str]:
    return words.replace(",", " ").split() if isinstance(words, str) else words


def _refuse_out_of_range(**numbers: int | None) -> None:
    for name, number in numbers.items():
        if number is not None and not 1 <= number <= MOST[name]:
            raise CannotRunError(f"{name} must be from 1 to {MOST[name]:,}, not {number}.")
