"""Turn the arguments of a call into a request, and decide where its files go."""

import posixpath
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from os import PathLike
from pathlib import Path
from typing import TypedDict, Unpack

from bitcoinlumbus_print.jobs.request import Request
from bitcoinlumbus_print.load.source import DISK, File, here_or_on_disk, in_memory
from bitcoinlumbus_print.load.workspace import Workspace, choose_printing, find_workspace
from bitcoinlumbus_print.model.findings import CannotRunError
from bitcoinlumbus_print.model.printing import Paper, Sides
from bitcoinlumbus_print.write import disk
from bitcoinlumbus_print.write.manifest import MANIFEST
from bitcoinlumbus_print.write.output import Output

Place = str | PathLike[str] | None
Files = Mapping[str, bytes]
# A folder on disk, or the files that it would hold.
Folder = Place | Files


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


def as_file(folder: str | PathLike[str] | Files) -> File:
    if isinstance(folder, str | PathLike):
        return File(Path(folder))
    if not isinstance(folder, Mapping):
        kind = type(folder).__name__
        raise TypeError(f"Give a path, or {{name: bytes}} such as a result's `files`, not {kind}.")
    for name, data in folder.items():
        if not isinstance(data, bytes):
            raise TypeError(f"{name} must be given as bytes, not as {type(data).__name__}.")
    return File(Path(), in_memory(folder))


class Call:
    """One call's edition and options. If the edition is a mapping, nothing is written to disk."""

    def __init__(self, folder: Folder, **options: Unpack[Options]) -> None:
        if unknown := options.keys() - Options.__annotations__.keys():
            raise TypeError(f"Unknown option: {', '.join(sorted(unknown))}")
        self._home = None if folder is None else as_file(folder)
        self._options = options
        self.source = self._home.source if self._home else DISK

    @property
    def workspace(self) -> Workspace:
        return find_workspace(self._home, _path(self._options.get("content")))

    @property
    def settings(self) -> File:
        """The file of printer options: the one that is given, or else the edition's."""
        given = _path(self._options.get("settings"))
        return File(given, self.source) if given else self.workspace.settings

    def request(self, *, home_printer: bool = True, new_settings: bool = False) -> Request:
        """Saved settings count only for a `home_printer`. `new_settings` need not exist yet."""
        options, file = self._options, self.settings
        is_required = options.get("settings") is not None and not new_settings
        settings = file if is_required or (home_printer and file.is_file()) else None
        return Request(
            self.workspace.folders(_path(options.get("layouts"))),
            choose_printing(settings, options),
            options.get("base_url"),
            options.get("draft", False),
            settings=settings.path if settings else None,
            language=(options.get("language") or "").strip(),
            source=self.source,
        )

    def file(self, given: str | PathLike[str] | Files) -> File:
        """Return a file that is named beside the edition, or given as a mapping of one entry."""
        if isinstance(given, str | PathLike):
            return here_or_on_disk(Path(given), self.source)
        if not isinstance(given, Mapping) or len(given) != 1:
            raise CannotRunError("Give a path, or exactly one file as {name: bytes}.")
        return as_file(given) / next(iter(given))

    def bank(self, given: str | PathLike[str] | Files) -> File:
        """Return a bank: a file, or a folder. A mapping of several files is their one folder."""
        if not isinstance(given, Mapping) or len(given) < 2:
            return self.file(given)
        return as_file(given) / posixpath.commonpath(list(given))

    @contextmanager
    def output(self, given: Folder) -> Iterator[Output]:
        """Yield the output folder for a job. One on disk gets the job's files afterwards."""
        if not isinstance(given, str | PathLike | None):
            yield Output(as_file(given))
        elif self.source.on_disk:
            with disk.saving_output(self._output_path(given)) as output:
                yield output
        elif given is None:
            yield Output(self.workspace.output)
        else:
            raise CannotRunError(
                "An edition that is given as a mapping is never written to disk. Leave out "
                "`output`, and save the files that are returned."
            )

    def _output_path(self, given: Place) -> Path:
        """Unless it is given, it is one that an earlier command made here, or the edition's own."""
        if given is None and self._home is None and Path("output", MANIFEST).is_file():
            return Path("output")
        return _path(given) or self.workspace.output.path

    def alone_in(self, folder: File) -> AbstractContextManager[None]:
        """Keep other commands that ask for this out of the folder."""
        return disk.locked(folder.path) if self.source.on_disk else nullcontext()

    def recover(self) -> None:
        """Put back the user's files that a killed command of release 2 had moved away."""
        if self.source.on_disk:
            home, content = self.workspace.home, self.workspace.content
            own = [content.path, content.path / "translations"] if content else []
            layouts = _path(self._options.get("layouts")) or home.path / "layouts"
            for folder in (*own, layouts, self.settings.path.parent):
                disk.recover(folder)

    def save(self, files: Files) -> None:
        """Write the user's own files, each in one step."""
        if self.source.on_disk:
            for name, data in files.items():
                disk.replace_file(Path(name), data)


def _path(place: Place) -> Path | None:
    return None if place is None else Path(place)
