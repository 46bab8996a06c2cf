"""Save all of a job's files or none, and never lose a user's file. No job writes by itself.

A single file takes one atomic replace. Several are staged, a journal lists the moves that swap
them in, and deleting the journal ends the swap. Whoever finds a journal takes its moves back.
"""

import os
import shutil
import sys
import time
from collections.abc import Collection, Iterator, Mapping, MutableMapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PurePosixPath

import msgspec
from msgspec import Struct, field

from bitcoinlumbus_print import GENERATOR
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.model.findings import CannotRunError
from bitcoinlumbus_print.write.manifest import sha256, stays_inside
from bitcoinlumbus_print.write.output import SET_ASIDE, Changes, Output

_STAGING = f".{GENERATOR}-staging"
_JOURNAL = f"{_STAGING}/journal.json"
_LOCK_POLL_SECONDS = 0.1
# Windows denies access to a lock for the moment that it takes to delete it.
_MOST_DENIALS = 20
# A kit and its site stay within this. What an export adds beyond it is read back from disk.
_MOST_BYTES_IN_MEMORY = 20_000_000


class _Journal(Struct):
    """The moves of a swap, and the hashes of the staged files that may be deleted after it."""

    moves: list[tuple[str, str]] = field(default_factory=list)
    disposable: set[str] = field(default_factory=set)


class Swap(MutableMapping[str, bytes]):
    """New files for one folder. They wait in a staging folder until `commit`."""

    def __init__(self, folder: Path, changes: Changes) -> None:
        self.folder = folder
        self.changes = changes
        self._journal = _Journal()
        self._places: dict[str, str] = {}
        self._in_memory: dict[str, bytes] = {}
        self._size = 0

    def __setitem__(self, name: str, data: bytes) -> None:
        """Stage a file, unless the folder already holds the same bytes under that name."""
        path = self.folder / name
        self._places[name] = name
        self._size += len(data)
        if self._size <= _MOST_BYTES_IN_MEMORY:
            self._in_memory[name] = data
        if not (path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data):
            staged = self._places[name] = f"{_STAGING}/new-{len(self._places)}"
            (self.folder / _STAGING).mkdir(exist_ok=True)
            (self.folder / staged).write_bytes(data)
            self._journal.disposable.add(sha256(data))

    def __getitem__(self, name: str) -> bytes:
        return self._in_memory.get(name) or (self.folder / self._places[name]).read_bytes()

    def __delitem__(self, name: str) -> None:
        raise TypeError("A staged file cannot be withdrawn.")

    def __contains__(self, name: object) -> bool:
        return name in self._places

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)

    def set_aside(self, name: str) -> None:
        if os.path.lexists(self.folder / name):
            self.changes.set_aside[name] = _free_place(self.folder, name)
            self._journal.moves.append((name, self.changes.set_aside[name]))

    def commit(self, own_hashes: Mapping[str, str], superseded: Collection[str] = ()) -> None:
        """Move the staged files into place. A file in the way that is not ours is set aside."""
        for name in superseded:
            there = (self.folder / name).exists() and name not in self.changes.set_aside
            if there and not self._is_kept(name):
                is_ours = self._discard(name, own_hashes[name])
                (self.changes.removed if is_ours else self.changes.left).append(name)
        for name, place in self._places.items():
            if place != name:
                if not self._discard(name, own_hashes.get(name)):
                    self.set_aside(name)
                self._journal.moves.append((place, name))
        if self._journal.moves:
            self._move_all()
        self._places = {name: name for name in self._places}
        _prune(self.folder, self.changes.removed)

    def _is_kept(self, name: str) -> bool:
        """Tell whether a new file replaces this one where the system ignores the case of names."""
        twins = (self.folder / own for own in self._places if own.casefold() == name.casefold())
        return any(twin.exists() and twin.samefile(self.folder / name) for twin in twins)

    def _discard(self, name: str, known: str | None) -> bool:
        """Plan to remove a file if it has the `known` hash, and tell whether it has."""
        if known is None or _hash_of(self.folder / name) != known:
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
    """Lock and repair the folder. Whatever is not committed inside the block is taken back."""
    with locked(folder):
        swap = Swap(folder, Changes(set_aside=_repair(folder)))
        try:
            yield swap
        finally:
            _repair(folder)


@contextmanager
def saving_output(folder: Path) -> Iterator[Output]:
    """Yield an output folder for a job, and save the job's files unless it raises."""
    with swapping(folder) as swap:
        output = Output(File(folder), swap)
        output.changes = swap.changes
        yield output
        for name in output.misleading:
            swap.set_aside(name)
        swap.commit(output.own_hashes, output.superseded)


def create_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write new files into a user's own folder. A file in the way is refused, not moved."""
    with swapping(folder) as swap:
        for name, data in files.items():
            if os.path.lexists(folder / name):
                raise CannotRunError(f"{folder / name} already exists. Move it out of the way.")
            swap[name] = data
        swap.commit({})


def replace_file(path: Path, data: bytes) -> None:
    """Write one of the user's files in a single step. It keeps its mode, and a link stays one."""
    path = path.resolve()
    draft = path.with_name(f".{GENERATOR}.new")
    with locked(path.parent):
        if path.is_file() and path.read_bytes() == data:
            return
        draft.unlink(missing_ok=True)
        try:
            with draft.open("xb") as file:
                if path.exists():
                    shutil.copymode(path, draft)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(path)) from error
        finally:
            draft.unlink(missing_ok=True)


def recover(folder: Path) -> None:
    """Take back a swap that was killed in this folder. Release 2 also swapped users' own files."""
    if (folder / _STAGING).exists():
        with locked(folder):
            _repair(folder)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold the folder's lock, waiting if need be. Folders made here are removed if left empty."""
    try:
        made = [place for place in (folder, *folder.parents) if not place.exists()]
        while (handle := _lock(folder)) is None:
            time.sleep(_LOCK_POLL_SECONDS)
        try:
            yield
        finally:
            if sys.platform == "win32":
                os.close(handle)  # Its lock is a file in the folder.
            with suppress(OSError):
                for place in made:
                    place.rmdir()
            if sys.platform != "win32":
                os.close(handle)
    except OSError as error:
        place = error.filename if error.filename and _STAGING not in str(error.filename) else folder
        raise CannotRunError(
            f"Cannot write to {place}: {error.strerror or error}. Nothing was changed."
        ) from error


def _lock(folder: Path) -> int | None:
    """Return the handle of the folder's lock, or None if it has to be tried again.

    The system lets go of these locks when a process dies. Unlike those of the lock libraries,
    they leave no file in the user's folder.
    """
    folder.mkdir(parents=True, exist_ok=True)
    try:
        if sys.platform == "win32":
            return lock_by_file(folder, os.O_TEMPORARY)
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
    except FileNotFoundError:
        return None
    fcntl.flock(handle, fcntl.LOCK_EX)
    # The command before this one may have removed the folder.
    if folder.is_dir() and os.path.samestat(os.fstat(handle), folder.stat()):
        return handle
    os.close(handle)
    return None


def lock_by_file(folder: Path, flags: int) -> int | None:
    """Lock a folder as Windows must, with a file. Return None while another command has it."""
    denials = 0
    while True:
        try:
            return os.open(folder / f".{GENERATOR}.lock", os.O_CREAT | os.O_EXCL | flags)
        except FileExistsError:
            return None
        except PermissionError:
            denials += 1
            if denials == _MOST_DENIALS:
                raise
            time.sleep(_LOCK_POLL_SECONDS)


def _repair(folder: Path) -> dict[str, str]:
    """Take back a swap that did not end. Return the new place of each file that was set aside."""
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
    """Undo the journal's moves. Return the staged files edited since, with their real names."""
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
        and _hash_of(folder / staged) not in journal.disposable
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


def _hash_of(path: Path) -> str | None:
    return sha256(path.read_bytes()) if path.is_file() else None
