"""Where files are read from: the disk, a mapping in memory, or a mapping laid over the disk.

No other module reads an edition's files, so every job works the same on all three.
"""

import errno
import os
from collections.abc import Iterator, Mapping
from fnmatch import fnmatch
from pathlib import Path

from msgspec import Struct

from bitcoinlumbus_print.model.edition import SHIPPED
from bitcoinlumbus_print.model.findings import Where

_SHIPPED_FOLDERS = (SHIPPED / "content", SHIPPED / "layouts")


class Source:
    """Files by their paths. Those in `held` hide any of the same path on disk.

    A source that is not `on_disk` reaches nothing there but the shipped game.
    """

    def __init__(self, held: Mapping[Path, bytes], *, on_disk: bool) -> None:
        self.on_disk = on_disk
        self._held = {_normal(path): data for path, data in held.items()}
        self._folders: dict[Path, set[str]] = {}
        for path in self._held:
            for entry in (path, *path.parents[:-1]):
                self._folders.setdefault(entry.parent, set()).add(entry.name)

    def with_files(self, files: Mapping[Path, bytes]) -> "Source":
        """Return a source with these files laid over this one."""
        return Source({**self._held, **files}, on_disk=self.on_disk)

    def is_file(self, path: Path) -> bool:
        return self._in_memory(path) is not None or (self._reaches(path) and path.is_file())

    def is_folder(self, path: Path) -> bool:
        return _normal(path) in self._folders or (self._reaches(path) and path.is_dir())

    def names_in(self, folder: Path) -> set[str]:
        on_disk = folder.iterdir() if self._reaches(folder) and folder.is_dir() else ()
        return {*self._folders.get(_normal(folder), ()), *(path.name for path in on_disk)}

    def read(self, path: Path, most: int | None) -> bytes:
        if (data := self._in_memory(path)) is not None:
            return data[:most]
        if not self._reaches(path):
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
        with path.open("rb") as file:
            # Asking for far more than there is costs time. A pipe has no size.
            size = os.fstat(file.fileno()).st_size
            return file.read(None if most and 0 < size < most else most)

    def _in_memory(self, path: Path) -> bytes | None:
        return self._held.get(_normal(path)) if self._held else None

    def _reaches(self, path: Path) -> bool:
        return self.on_disk or any(map(_normal(path).is_relative_to, _SHIPPED_FOLDERS))


def _normal(path: Path) -> Path:
    return Path(os.path.normpath(path))


DISK = Source({}, on_disk=True)


def in_memory(files: Mapping[str, bytes]) -> Source:
    """Return a source of nothing but these files, named with forward slashes."""
    return Source({Path(name): data for name, data in files.items()}, on_disk=False)


class File(Struct, frozen=True):
    """A file or folder in a source. It need not exist."""

    path: Path
    source: Source = DISK

    def __truediv__(self, name: str) -> "File":
        return File(self.path / name, self.source)

    def __str__(self) -> str:
        return str(self.path)

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def stem(self) -> str:
        return self.path.stem

    @property
    def suffix(self) -> str:
        return self.path.suffix

    @property
    def where(self) -> Where:
        return Where(str(self.path))

    def is_file(self) -> bool:
        return self.source.is_file(self.path)

    def is_folder(self) -> bool:
        return self.source.is_folder(self.path)

    def exists(self) -> bool:
        return self.is_file() or self.is_folder()

    def real_path(self) -> Path:
        """Return the path by which two names of one file can be told to be the same."""
        return self.path.resolve() if self.source.on_disk else _normal(self.path)

    def read(self, most: int | None = None) -> bytes:
        """Return the file's bytes, or the first `most` of them. Raises OSError."""
        return self.source.read(self.path, most)

    def children(self) -> list["File"]:
        """Return all that lies in this folder, in the order of their paths."""
        paths = sorted(self.path / name for name in self.source.names_in(self.path))
        return [File(path, self.source) for path in paths]

    def files(self, suffix: str) -> list["File"]:
        """Return the children that have this suffix and are not hidden."""
        return [child for child in self.children() if fnmatch(child.name, f"[!.]*{suffix}")]

    def walk(self) -> Iterator["File"]:
        """Yield every file below this folder, but for hidden ones."""
        for child in self.files(""):
            yield from child.walk() if child.is_folder() else [child]


SHIPPED_CONTENT, SHIPPED_LAYOUTS = map(File, _SHIPPED_FOLDERS)


def layout_file(layouts: File, name: str) -> File:
    """Return the edition's own file of this name, or else the shipped one."""
    own, shipped = layouts / name, File(SHIPPED_LAYOUTS.path / name, layouts.source)
    return shipped if not own.is_file() and shipped.is_file() else own


def here_or_on_disk(path: Path, source: Source) -> File:
    """Return a file that an option names: the source's own, or else the one on disk."""
    return File(path, source if File(path, source).exists() else DISK)
