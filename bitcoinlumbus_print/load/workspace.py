"""Find the edition that a command works on, with its settings and its output folder."""

from collections.abc import Mapping
from pathlib import Path

import msgspec
from msgspec import Struct

from bitcoinlumbus_print.load.schema import read_record
from bitcoinlumbus_print.load.source import DISK, SHIPPED_CONTENT, SHIPPED_LAYOUTS, File
from bitcoinlumbus_print.load.yaml_tree import read_yaml
from bitcoinlumbus_print.model.edition import Folders
from bitcoinlumbus_print.model.findings import CannotRunError, Findings
from bitcoinlumbus_print.model.printing import Printing

PRINTER_FILE = "printer.yaml"
# An edition's files, as a mapping names them.
GAME, CARDS = "content/game.yaml", "content/cards/"
LAYOUT, PICTURES = "layouts/layout.yaml", "layouts/pictures/"


class Workspace(Struct, frozen=True):
    """The folder `home`, with content/, layouts/, printer.yaml and output/ if they exist.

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
    """Tell a content folder by two signs of three, so that one missing file does not hide it."""
    signs = (
        folder.name == "content",
        (folder / "game.yaml").is_file(),
        (folder / "cards").is_folder(),
    )
    return sum(signs) >= 2


def choose_printing(settings: File | None, options: Mapping[str, object]) -> Printing:
    """Return the saved printer settings, overridden by the options that are given."""
    saved = load_printing(settings) if settings else Printing()
    given = {key: options[key] for key in Printing.written_keys() if options.get(key) is not None}
    try:
        checked = msgspec.convert(given, Printing)
    except msgspec.ValidationError as error:
        raise CannotRunError(f"A printer option is not usable: {error}.") from error
    places = {key: where for key, where in saved.places.items() if key and key not in given}
    values = {key: getattr(checked, key) for key in given}
    return msgspec.structs.replace(saved, places=places, **values)


def load_printing(file: File) -> Printing:
    findings = Findings()
    with findings.catching():
        printing = read_record(read_yaml(file, findings), Printing, findings)
        if printing and findings.passed():
            return printing
    raise CannotRunError(" ".join(f"{finding.where}: {finding.message}" for finding in findings))
