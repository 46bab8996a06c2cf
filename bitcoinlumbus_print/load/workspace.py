"""Find the edition that a command works on, with its settings and its output folder."""

from pathlib import Path

from msgspec import Struct

from bitcoinlumbus_print.load.source import DISK, SHIPPED_CONTENT, SHIPPED_LAYOUTS, File
from bitcoinlumbus_print.model.edition import Folders
from bitcoinlumbus_print.model.findings import CannotRunError

PRINTER_FILE = "printer.yaml"


class Workspace(Struct, frozen=True):
    """`home` holds content/, layouts/, printer.yaml and output/, as far as they exist.

    Without `content`, the shipped game stands in.
    """

    home: File
    content: File | None

    @property
    def settings(self) -> File:
        return self.home / PRINTER_FILE

    @property
    def output(self) -> File:
        return self.home / "output"

    def own_content(self) -> File:
        """Return the content for a command that changes it, which is never the shipped game's."""
        if self.content is None:
            raise CannotRunError(
                "There is no edition here, and the shipped game is never changed. Start one with "
                '"init DIR", and work in that folder.'
            )
        return self.content

    def folders(self, layouts: Path | None = None) -> Folders:
        content = self.content or SHIPPED_CONTENT
        if not (content / "game.yaml").is_file():
            raise CannotRunError(
                f"{content} has no game.yaml. --content is the folder that holds it."
            )
        own = File(layouts, self.home.source) if layouts else self.home / "layouts"
        if layouts and not own.is_folder():
            raise CannotRunError(f"There is no folder {layouts}.")
        return Folders(content.path, (own if own.is_folder() else SHIPPED_LAYOUTS).path)


def find_workspace(folder: File | None = None, content: Path | None = None) -> Workspace:
    """Return the edition in or around the folder. Outside of any, it is the shipped game."""
    start = folder or File(Path(), DISK)
    if content:
        return Workspace(start, File(content, start.source))
    if (start / "content").is_folder():
        return Workspace(start, start / "content")
    here = start.real_path()
    for path in (here, *here.parents) if start.is_folder() else ():
        place = File(path, start.source)
        if _is_content(place):
            return Workspace(File(path.parent, start.source), place)
        if _is_content(place / "content"):
            return Workspace(place, place / "content")
    if folder:
        where = folder if folder.source.on_disk else "this mapping"
        raise CannotRunError(f"There is no edition in {where}: it has no content/game.yaml.")
    return Workspace(start, None)


def _is_content(folder: File) -> bool:
    """Ask for two signs of three, so that one missing file does not make it the shipped game."""
    signs = (
        folder.name == "content",
        (folder / "game.yaml").is_file(),
        (folder / "cards").is_folder(),
    )
    return sum(signs) >= 2
