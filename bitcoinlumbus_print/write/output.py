"""Collect a job's files for an output folder, whose manifest has the hash of each file of ours."""

from collections.abc import Iterable, MutableMapping
from functools import cached_property
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.model.findings import CannotRunError
from bitcoinlumbus_print.write.manifest import (
    EDITIONS,
    MANIFEST,
    FileEntry,
    Manifest,
    manifest_in,
    read_manifest,
    sha256,
)

SET_ASIDE = "set-aside"
# The path of a folder in memory must not lead to another one on disk.
_NOT_ON_DISK = Path("(in memory)")


class Changes(Struct):
    """What became of the files that were there. `left` are superseded, but no longer ours."""

    removed: list[str] = field(default_factory=list)
    left: list[str] = field(default_factory=list)
    set_aside: dict[str, str] = field(default_factory=dict)
    # The languages of all the files that the folder holds afterwards.
    languages: list[str] = field(default_factory=list)


class OutputFolder(Struct, frozen=True):
    """The output folder after a job. `missing` are the parts of which a file was deleted."""

    path: Path
    manifest: Manifest
    changes: Changes
    missing: list[str]


class Output:
    """What earlier jobs left in `folder`, and the `files` that this job adds. It writes nothing.

    `files` is a dict, unless the caller gives a mapping that keeps large exports out of memory.
    """

    def __init__(self, folder: File, files: MutableMapping[str, bytes] | None = None) -> None:
        self.folder = folder
        self.files = {} if files is None else files
        # For whoever saves the files: the hash by which a file in the folder is known as ours,
        # the files that are to go if they are, and those that are to go even if they are not.
        self.own_hashes: dict[str, str] = {}
        self.superseded: list[str] = []
        self.misleading: list[str] = []
        self.changes = Changes()

    @cached_property
    def earlier(self) -> Manifest:
        return manifest_in(self.folder)

    def add(self, name: str, data: bytes) -> str:
        """Add a file, and return its hash."""
        self.files[name] = data
        return sha256(data)

    def intact(self, name: str) -> bytes | None:
        """Return a file that an earlier job wrote, if it is still as it was written."""
        entry = self.earlier.files.get(name) or self.earlier.exports.get(name)
        file = self.folder / name
        if entry and file.is_file() and sha256(data := file.read()) == entry.sha256:
            return data
        return None

    def made_from(self, name: str, inputs: str) -> bytes | None:
        """Return a file of an earlier build, if it is intact and was made from these inputs."""
        entry = self.earlier.files.get(name)
        return self.intact(name) if entry and entry.inputs == inputs else None

    def export(
        self,
        part: str,
        edition: str | None,
        files: Iterable[tuple[str, bytes]],
        meaning: str | None = None,
    ) -> Manifest:
        """Replace a part's exported files with these, and return the manifest for `finish`."""
        exports = {name: e for name, e in self.earlier.exports.items() if e.part != part}
        for name, data in files:
            exports[name] = FileEntry(part, self.add(name, data), edition, meaning)
        return replace(self.earlier, exports=dict(sorted(exports.items())))

    def archive(self, description: Manifest, *, deck: Manifest, renew: bool) -> None:
        """Add the manifest that "reprint --since CODE" finds. Only `renew` replaces one.

        Cards of its size join the `deck` on the table, so the next reprint has to match its sheets.
        """
        sheets = description.sheets
        if deck.sheets and sheets and deck.sheets.card_size == sheets.card_size:
            description = replace(description, sheets=deck.sheets)
        name = f"{EDITIONS}/{description.edition}.json"
        try:
            read_manifest(self.folder / name)
        except CannotRunError:
            self.files[name] = description.encode()
        else:
            if renew:
                self._renew(name, description)

    def finish(self, manifest: Manifest) -> OutputFolder:
        """Add the manifest. Files that it no longer lists are superseded."""
        listed = manifest.files | manifest.exports
        for name, entry in (self.earlier.files | self.earlier.exports).items():
            self.own_hashes[name] = entry.sha256
            if name not in listed:
                self.superseded.append(name)
        self._renew(MANIFEST, manifest)
        self.changes.languages = manifest.languages
        missing = {
            entry.part: None
            for name, entry in manifest.files.items()
            if name not in self.files and not (self.folder / name).is_file()
        }
        path = self.folder.path if self.folder.source.on_disk else _NOT_ON_DISK
        return OutputFolder(path, manifest, self.changes, list(missing))

    def _renew(self, name: str, manifest: Manifest) -> None:
        """Add a manifest. The one it replaces has no recorded hash, but was read and so is ours."""
        if (self.folder / name).is_file():
            self.own_hashes[name] = sha256((self.folder / name).read())
        self.files[name] = manifest.encode()
