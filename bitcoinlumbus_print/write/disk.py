"""Files in memory in, files on disk out: all of them or none, and never at a user's cost.

New files are staged, a journal lists the moves that swap them in, and deleting the journal ends
the swap. Whoever finds a journal takes its moves back.
"""

import hashlib
import os
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PurePosixPath

import msgspec
from msgspec import Struct, field

from bitcoinlumbus_print import GENERATOR
from bitcoinlumbus_print.model.findings import CannotRunError
from bitcoinlumbus_print.write.lock import locked

SET_ASIDE = "set-aside"
_STAGING = f".{GENERATOR}-staging"
_JOURNAL = f"{_STAGING}/journal.json"


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def hash_of(path: Path) -> str | None:
    return sha256(path.read_bytes()) if path.is_file() else None


def stays_inside(name: str) -> bool:
    """An edited manifest or journal must not point at files outside its folder."""
    path = PurePosixPath(name)
    return not path.is_absolute() and ".." not in path.parts and not set(name) & set("\\:\0")


class Changes(Struct):
    """What became of the files that were there. `left` are superseded, but no longer ours."""

    removed: list[str] = field(default_factory=list)
    left: list[str] = field(default_factory=list)
    set_aside: dict[str, str] = field(default_factory=dict)
    # Those of all that the folder holds afterwards.
    languages: list[str] = field(default_factory=list)


class _Journal(Struct):
    """`disposable` holds the hashes of all that the swap may leave in the staging folder."""

    moves: list[tuple[str, str]] = field(default_factory=list)
    disposable: set[str] = field(default_factory=set)


class Swap:
    """Changes to one folder, made together. `known` is the hash that we last gave a file."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.changes = Changes()
        self._journal = _Journal()
        self._names: dict[str, str] = {}
        self._staged: list[tuple[str, str, str | None]] = []
        self._superseded: dict[str, str] = {}

    def put(self, name: str, data: bytes, known: str | None = None) -> str:
        """Returns the data's hash. A file that already holds it is not touched."""
        self._names[name.casefold()] = name
        new = sha256(data)
        if hash_of(self.folder / name) != new:
            staged = f"{_STAGING}/new-{len(self._staged)}"
            (self.folder / _STAGING).mkdir(exist_ok=True)
            (self.folder / staged).write_bytes(data)
            self._staged.append((staged, name, known))
            self._journal.disposable.add(new)
        return new

    def remove(self, name: str, known: str) -> None:
        self._superseded[name] = known

    def set_aside(self, name: str) -> None:
        if os.path.lexists(self.folder / name):
            self.changes.set_aside[name] = _free_place(self.folder, name)
            self._journal.moves.append((name, self.changes.set_aside[name]))

    def commit(self) -> Changes:
        for name, recorded in self._superseded.items():
            there = (self.folder / name).exists() and name not in self.changes.set_aside
            if there and not self._is_kept(name):
                fate = self.changes.removed if self._discard(name, recorded) else self.changes.left
                fate.append(name)
        for staged, name, known in self._staged:
            if not self._discard(name, known):
                self.set_aside(name)
            self._journal.moves.append((staged, name))
        if self._journal.moves:
            self._move_all()
        _prune(self.folder, self.changes.removed)
        return self.changes

    def _is_kept(self, name: str) -> bool:
        """On Windows and macOS, two names that differ in case are one file."""
        twin = self._names.get(name.casefold())
        kept = self.folder / twin if twin else None
        return bool(kept and kept.exists() and kept.samefile(self.folder / name))

    def _discard(self, name: str, known: str | None) -> bool:
        if known is None or hash_of(self.folder / name) != known:
            return False
        self._journal.moves.append((name, f"{_STAGING}/old-{len(self._journal.moves)}"))
        self._journal.disposable.add(known)
        return True

    def _move_all(self) -> None:
        (self.folder / _STAGING).mkdir(exist_ok=True)
        draft = self.folder / _STAGING / "journal.new"
        draft.write_bytes(msgspec.json.encode(self._journal))
        draft.replace(self.folder / _JOURNAL)
        for source, target in self._journal.moves:
            (self.folder / target).parent.mkdir(parents=True, exist_ok=True)
            try:
                (self.folder / source).replace(self.folder / target)
            except PermissionError as error:
                name = target if source.startswith(_STAGING) else source
                raise CannotRunError(
                    f"Cannot replace {self.folder / name}: {error.strerror}. If it is open in a "
                    "viewer, close it. Nothing was changed."
                ) from error
        (self.folder / _JOURNAL).unlink()


@contextmanager
def swapping(folder: Path) -> Iterator[Swap]:
    """Holds the folder, repaired. Whatever is not committed inside the block is taken back."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder):
            swap = Swap(folder)
            swap.changes.set_aside |= _repair(folder)
            try:
                yield swap
            finally:
                _repair(folder)
    except OSError as error:
        place = error.filename if error.filename and _STAGING not in str(error.filename) else folder
        raise CannotRunError(
            f"Cannot write to {place}: {error.strerror or error}. Nothing was changed."
        ) from error


def publish(folder: Path, files: Mapping[str, bytes], *, replaceable: Collection[str] = ()) -> None:
    """For a user's own folder, in which nothing is moved: a file in the way is refused."""
    with swapping(folder) as swap:
        for name, data in files.items():
            path = folder / name
            if path.is_dir() or (os.path.lexists(path) and name not in replaceable):
                raise CannotRunError(f"{path} already exists. Move it out of the way.")
            swap.put(name, data, hash_of(path))
        swap.commit()


def _repair(folder: Path) -> dict[str, str]:
    """Take back a swap that did not end. Returns what had to be set aside."""
    strays = {}
    # The first release kept no journal, so what its killed builds left cannot be judged.
    for path in folder.glob(f".{GENERATOR}-????????"):
        strays[path.name] = path.name.lstrip(".")
    if (folder / _JOURNAL).exists():
        strays |= _take_back(folder)
    places = {}
    for stray, name in strays.items():
        places[name] = _free_place(folder, name)
        (folder / places[name]).parent.mkdir(parents=True, exist_ok=True)
        (folder / stray).replace(folder / places[name])
    # First, so that a half-cleared staging folder is never taken for a swap to take back.
    if (folder / _STAGING).exists():
        (folder / _JOURNAL).unlink(missing_ok=True)
        shutil.rmtree(folder / _STAGING, ignore_errors=True)
    return places


def _take_back(folder: Path) -> dict[str, str]:
    """Returns the staged files that were edited since, each with its name in the folder."""
    try:
        journal = msgspec.json.decode((folder / _JOURNAL).read_bytes(), type=_Journal)
    except (ValueError, RecursionError):
        return {_STAGING: "staging"}
    moves = [move for move in journal.moves if all(map(stays_inside, move))]
    for source, target in reversed(moves):
        if os.path.lexists(folder / target) and not os.path.lexists(folder / source):
            (folder / source).parent.mkdir(parents=True, exist_ok=True)
            (folder / target).replace(folder / source)
    _prune(folder, [target for _, target in moves])
    names = {staged: name for move in moves for staged, name in (move, move[::-1])}
    return {
        staged: name
        for staged, name in names.items()
        if staged.startswith(_STAGING)
        and os.path.lexists(folder / staged)
        and hash_of(folder / staged) not in journal.disposable
    }


def _free_place(folder: Path, name: str) -> str:
    path = PurePosixPath(SET_ASIDE, name)
    places = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(str(place) for place in places if not os.path.lexists(folder / place))


def _prune(folder: Path, names: Collection[str]) -> None:
    """Remove the folders that these files have left empty."""
    for name in names:
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
