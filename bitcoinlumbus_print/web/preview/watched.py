"""Find the edition that is previewed, and notice when its files change."""

from collections.abc import Iterable
from contextlib import suppress
from os.path import realpath
from pathlib import Path
from stat import S_ISDIR
from typing import Unpack

from bitcoinlumbus_print.api.arguments import Call, Options, Place
from bitcoinlumbus_print.jobs.request import Request
from bitcoinlumbus_print.load.workspace import PRINTER_FILE, find_workspace
from bitcoinlumbus_print.model.edition import SHIPPED
from bitcoinlumbus_print.model.findings import CannotRunError

Stamps = dict[Path, tuple[int, ...]]


class Watched:
    """The previewed edition, held by its path so that a folder restored there takes over.

    Looking for the edition again would follow the old folder, or end at the shipped game.
    """

    def __init__(self, **options: Unpack[Options]) -> None:
        # Options that no command could run with are refused before a server starts.
        self.first_folders = Call(None, **options).request().folders
        self.started_in = Path.cwd()
        self._options = options
        self._layouts = self._absolute(options.get("layouts"))
        self._settings = self._absolute(options.get("settings"))
        found = find_workspace(content=self._absolute(options.get("content")))
        self._home = self.started_in / found.home.path
        self._content = self.started_in / (found.content or found.home / "content").path
        self._shows_shipped_game = found.content is None
        # Files that the edition names outside of its folders.
        self.linked: frozenset[Path] = frozenset()

    def _absolute(self, place: Place) -> Path | None:
        return None if place is None else self.started_in / place

    def request(self) -> Request:
        """Return what a command would work on now, or raise CannotRunError as it would."""
        options = self._options.copy()
        options.update({"layouts": self._layouts, "settings": self._settings})
        if self._content.is_dir():
            self._shows_shipped_game = False
            options["content"] = self._content
        elif self._shows_shipped_game:
            options["content"] = SHIPPED / "content"
        else:
            raise CannotRunError(
                f"The folder {self._content} is missing. The preview goes on when it is back."
            )
        return Call(self._home, **options).request()

    def stamps(self) -> Stamps:
        """Return stamps that any save changes. A system's events would end with a folder's swap."""
        layouts = self._layouts or self._home / "layouts"
        settings = self._settings or self._home / PRINTER_FILE
        watched = [self._content, layouts, settings, *self.linked]
        if self._shows_shipped_game:
            watched.append(SHIPPED / "content")
        return _stamps(watched, skipped=self._home / "output")


def _stamps(roots: Iterable[Path], skipped: Path) -> Stamps:
    """Return a stamp for each path below the roots, following links. A missing one's is empty."""
    stamps: Stamps = {}
    entered = {realpath(skipped)}
    waiting = list(roots)
    while waiting:
        path = waiting.pop()
        stamps[path] = ()
        with suppress(OSError):
            status = path.stat()
            if not S_ISDIR(status.st_mode):
                # A restored file may have the old one's size and time, but is another inode.
                times = (status.st_mtime_ns, status.st_ctime_ns)
                stamps[path] = (status.st_size, *times, status.st_ino)
                continue
            # A folder's own times would change with every hidden file that an editor writes.
            stamps[path] = (status.st_mode, status.st_ino)
            if (real := realpath(path)) not in entered:
                entered.add(real)
                waiting += sorted(path.glob("[!.]*"))
    return stamps
