"""An edition's folders as they were in a git revision."""

import os
import subprocess
from pathlib import Path

from bitcoinlumbus_print.model.edition import SHIPPED, Folders
from bitcoinlumbus_print.model.findings import CannotRunError, quoted


class NoRevisionError(CannotRunError):
    """Git knows no such revision, or cannot be asked."""


def folders_at(revision: str, now: Folders, scratch: Path) -> Folders:
    """Copies in `scratch`, which need not exist. The repository and its index stay untouched."""
    top = _git(now.content, "rev-parse", "--show-toplevel")
    root = Path(os.fsdecode(top).rstrip("\r\n")).resolve()
    content, layouts = now.content.resolve(), now.layouts.resolve()
    # An edition that now does without layouts may have had its own.
    if layouts == SHIPPED / "layouts" or not layouts.is_relative_to(root):
        layouts, fallback = content.parent / "layouts", now.layouts
    else:
        fallback = SHIPPED / "layouts"
    inside = [path.relative_to(root) for path in (content, layouts) if path.is_relative_to(root)]
    tree = scratch / "tree"
    _copy(root, _commit(root, revision), inside, tree, scratch / "index")
    old_content, *old_layouts = (tree / path for path in inside)
    return Folders(old_content, next(filter(Path.is_dir, old_layouts), fallback))


def _commit(root: Path, revision: str) -> str:
    """Only this hash goes on to other commands."""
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


def _copy(root: Path, commit: str, paths: list[Path], tree: Path, index: Path) -> None:
    """Unlike "git archive", a checkout leaves out nothing that is marked export-ignore."""
    _git(root, "read-tree", commit, index=index)
    files = _git(root, "ls-files", "-z", "--", *(path.as_posix() for path in paths), index=index)
    prefix = f"--prefix={tree.as_posix()}/"
    _git(root, "checkout-index", "-z", "--stdin", prefix, index=index, given=files)


def _git(folder: Path, *arguments: str, index: Path | None = None, given: bytes = b"") -> bytes:
    command = ["git", "--literal-pathspecs", "-c", "core.splitIndex=false", *arguments]
    environment = os.environ | ({"GIT_INDEX_FILE": str(index)} if index else {})
    try:
        done = subprocess.run(
            command, cwd=folder, env=environment, input=given, capture_output=True
        )
    except FileNotFoundError as error:
        raise NoRevisionError("To read a revision, install git.") from error
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise NoRevisionError(f"In {folder}, git says: {reason}")
    return done.stdout
