"""Read an edition's folders as they were in a git revision."""

import io
import os
import subprocess
from collections.abc import Iterator
from pathlib import Path

from bitcoinlumbus_print.load.source import DISK, Source
from bitcoinlumbus_print.model.edition import SHIPPED, Folders
from bitcoinlumbus_print.model.findings import CannotRunError, quoted

_LFS_POINTER = b"version https://git-lfs.github.com/spec/"


class NoRevisionError(CannotRunError):
    """Git knows no such revision, or cannot be asked."""


def edition_at(revision: str, now: Folders) -> tuple[Folders, Source]:
    """Return the edition's folders as they were, in memory. The repository is not touched."""
    top = _git(now.content, "rev-parse", "--show-toplevel")
    root = Path(os.fsdecode(top).rstrip("\r\n")).resolve()
    content, layouts = now.content.resolve(), now.layouts.resolve()
    # An edition that now does without layouts may have had its own.
    if layouts == SHIPPED / "layouts" or not layouts.is_relative_to(root):
        layouts, fallback = content.parent / "layouts", now.layouts
    else:
        fallback = SHIPPED / "layouts"
    inside = [path.relative_to(root) for path in (content, layouts) if path.is_relative_to(root)]
    commit = _commit(root, revision)
    # No folder on disk has this name, so only the fallback is read from there.
    home = Path(Path.cwd().anchor, commit)
    folders = ("/".join(path.parts) for path in inside)
    files = {home / name: data for folder in folders for name, data in _files(root, commit, folder)}
    source = DISK.with_files(files)
    old_content, *old_layouts = (home / path for path in inside)
    return Folders(old_content, next(filter(source.is_folder, old_layouts), fallback)), source


def _files(
    root: Path, commit: str, folder: str, followed: tuple[bytes, ...] = ()
) -> Iterator[tuple[str, bytes]]:
    """Yield each file in a folder as a checkout would have it. Links in the repository count.

    `followed` are the trees that links have led to, so that a loop ends.
    """
    [(tree, kind, _)] = _objects(root, commit, [folder])
    if kind != b"tree" or tree in followed:
        return
    listing = _git(root, "ls-tree", "-r", "-z", "--name-only", tree.decode()).split(b"\0")
    names = [
        f"{folder}/{os.fsdecode(name)}".lstrip("/")
        for name in listing
        if name and b"\n" not in name
    ]
    for name, (_, kind, data) in zip(names, _objects(root, commit, names), strict=True):
        if kind == b"tree":
            yield from _files(root, commit, name, (*followed, tree))
        elif data.startswith(_LFS_POINTER):
            yield name, _git(root, "cat-file", "--filters", f"{commit}:{name}")
        elif kind == b"blob":
            yield name, data


def _objects(root: Path, commit: str, names: list[str]) -> Iterator[tuple[bytes, bytes, bytes]]:
    """Yield the hash, the kind and the bytes of what each name leads to."""
    asked = os.fsencode("".join(f"{commit}:{name}\n" for name in names))
    answers = io.BytesIO(_git(root, "cat-file", "--batch", "--follow-symlinks", given=asked))
    for _ in names:
        words = answers.readline().split()
        size = words[-1]
        yield words[0], words[-2], answers.read(int(size) + 1)[:-1] if size.isdigit() else b""


def _commit(root: Path, revision: str) -> str:
    """Return the revision's commit hash. Only that goes on to other git commands."""
    unknown = NoRevisionError(
        f"The repository in {root} has no revision {quoted(revision)}; "
        "a shallow clone may have to fetch it."
    )
    if revision.startswith("-") or "\0" in revision:
        raise unknown
    verify = ("rev-parse", "--verify", "--quiet", "--end-of-options")
    try:
        # In two steps, as a suffix would become part of a search such as ":/words".
        found = _git(root, *verify, revision).decode().strip()
        commit = _git(root, *verify, f"{found}^{{commit}}").decode().strip()
    except NoRevisionError as error:
        raise unknown from error
    if not commit.isalnum():
        raise unknown
    return commit


def _git(folder: Path, *arguments: str, given: bytes = b"") -> bytes:
    command = ["git", "--literal-pathspecs", *arguments]
    try:
        done = subprocess.run(command, cwd=folder, input=given, capture_output=True)
    except FileNotFoundError as error:
        raise NoRevisionError("To read a revision, install git.") from error
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise NoRevisionError(f"In {folder}, git says: {reason}")
    return done.stdout
