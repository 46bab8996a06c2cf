"""Which edition a command works on, and where that keeps its settings and its output."""

from pathlib import Path

from msgspec import Struct

from bitcoinlumbus_print.model.edition import SHIPPED, Folders
from bitcoinlumbus_print.model.findings import CannotRunError

PRINTER_FILE = "printer.yaml"


class Workspace(Struct, frozen=True):
    """`home` holds content/, layouts/, printer.yaml and output/, as far as they exist."""

    home: Path
    content: Path | None

    @property
    def settings(self) -> Path:
        return self.home / PRINTER_FILE

    @property
    def output(self) -> Path:
        return self.home / "output"

    def own_content(self) -> Path:
        """For a command that changes it."""
        if self.content is None:
            raise CannotRunError(
                "There is no edition here, and the shipped game is never changed. Start one with "
                '"init DIR", and work in that folder.'
            )
        return self.content

    def folders(self, layouts: Path | None = None) -> Folders:
        content, own_layouts = self.content or SHIPPED / "content", self.home / "layouts"
        if not (content / "game.yaml").is_file():
            raise CannotRunError(
                f"{content} has no game.yaml. --content is the folder that holds it."
            )
        if layouts and not layouts.is_dir():
            raise CannotRunError(f"There is no folder {layouts}.")
        return Folders(
            content, layouts or (own_layouts if own_layouts.is_dir() else SHIPPED / "layouts")
        )


def find_workspace(folder: Path | None = None, content: Path | None = None) -> Workspace:
    """The edition in or around the folder. Only outside of any does the shipped game stand in."""
    start = folder or Path()
    if content:
        return Workspace(start, content)
    if (start / "content").is_dir():
        return Workspace(start, start / "content")
    here = start.resolve()
    for place in (here, *here.parents) if start.is_dir() else ():
        if _is_content(place):
            return Workspace(place.parent, place)
        if _is_content(place / "content"):
            return Workspace(place, place / "content")
    if folder:
        raise CannotRunError(f"There is no edition in {folder}: it has no content/game.yaml.")
    return Workspace(start, None)


def _is_content(folder: Path) -> bool:
    """Two signs of three, so that one missing file does not make it the shipped game."""
    signs = (
        folder.name == "content",
        (folder / "game.yaml").is_file(),
        (folder / "cards").is_dir(),
    )
    return sum(signs) >= 2
