"""Collect all the files of the site. A build keeps those whose inputs have not changed."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from bitcoinlumbus_print.kit.inputs import card_inputs, inputs_of
from bitcoinlumbus_print.kit.kit import Kit
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.load.proven import is_proven
from bitcoinlumbus_print.load.source import SHIPPED_LAYOUTS, File
from bitcoinlumbus_print.load.text import read_bytes
from bitcoinlumbus_print.model.findings import ContentError
from bitcoinlumbus_print.model.printing import Printout
from bitcoinlumbus_print.model.spread import Spread
from bitcoinlumbus_print.model.text import Text
from bitcoinlumbus_print.write.site.downloads import CHOICES, Download, ReadyKit, Taster
from bitcoinlumbus_print.write.site.pages import Language, Pages
from bitcoinlumbus_print.write.site.pictures import jpegs_of, picture_facts, picture_names

# The file and line of a text are no inputs, since they differ from one folder to another.
_ASKS_FOR_A_PLACE = re.compile(rb"""[.'"]\s*(?:where|places|at)\b""")
# Given a file's path and inputs, it returns the file that an earlier build made from them.
Earlier = Callable[[str, str], bytes | None]


class SiteFile(NamedTuple):
    """A file of the site. It has no `inputs` if it has to be made anew in every build."""

    data: bytes
    inputs: str | None = None


def _no_earlier_file(_path: str, _inputs: str) -> None:
    return None


def site_files(
    kit: Kit,
    layouts: File,
    downloads: Sequence[Download],
    prefix: str,
    *,
    ready_kits: Sequence[ReadyKit] = (),
    tasters: Sequence[Taster] = (),
    languages: Sequence[Language] = (),
    has_workshop: bool = False,
    earlier: Earlier = _no_earlier_file,
) -> dict[str, SiteFile]:
    """Return all the site's files but the pictures, by their paths below `prefix`."""
    studio = kit.studio
    pages = Pages(studio, layouts, downloads, prefix, languages, tasters, has_workshop)
    # Any page may show the rules.
    templates = _templates(layouts)
    _check_shown(studio, templates, has_workshop)
    shared = inputs_of(studio, kit.inputs("rules"), templates, prefix, languages)
    shows_places = any(map(_ASKS_FOR_A_PLACE.search, templates.values()))
    files = {}
    for path, card in pages.paths().items():
        inputs = inputs_of(studio, shared, path, card and card_inputs(card))
        if data := earlier(path, inputs):
            files[path] = SiteFile(data, inputs)
        else:
            data = pages.page(path, card).encode()
            files[path] = SiteFile(data, None if pages.listed_the_kit or shows_places else inputs)
    if ready_kits:
        for path, text in pages.ready_kit_files(ready_kits).items():
            files[path] = SiteFile(text.encode())
    return files | {f"pdf/{file.name}": SiteFile(file.data) for file in downloads}


def picture_files(
    kit: Kit, earlier: Earlier = _no_earlier_file, spread: Spread = map
) -> Iterator[tuple[str, SiteFile]]:
    """Return the site's pictures with their paths. `spread` may paint them meanwhile."""
    names, inputs = picture_names(kit.studio), kit.inputs("rules")
    kept = {path: data for path in names if (data := earlier(path, inputs))}
    lacking = [path for path in names if path not in kept]
    painted = jpegs_of(kit.studio, [names[path] for path in lacking], spread) if lacking else ()
    files = chain(kept.items(), zip(lacking, painted, strict=True))
    return ((path, SiteFile(data, inputs)) for path, data in files)


def proof_site(kit: Kit, layouts: File) -> None:
    """Raise what building the site would. Pages are filled in only if a template was changed."""
    picture_facts(kit.studio)
    templates = _templates(layouts)
    _check_shown(kit.studio, templates)
    if all(is_proven(f"site/{name}", data) for name, data in templates.items()):
        return
    printout = Printout("box.pdf", 0, 1, 1, "", may_be_two_sided=False, minutes=1, optional=True)
    downloads = [Download(printout.name, "Boxes", "a4", b"", printout)]
    pages = Pages(kit.studio, layouts, downloads, "", (), [Taster("a4", "taster.pdf", 1, 0, 1)])
    for path, card in pages.paths().items():
        pages.page(path, card)
    pages.ready_kit_files([ReadyKit(choice, "kit.zip", 0, (printout,)) for choice in CHOICES])


def _check_shown(studio: Studio, templates: dict[str, bytes], has_workshop: bool = False) -> None:
    """Report a logo, imprint or workshop for which the edition's own pages have no place."""
    settings = (
        ("logo", studio.layout.pictures.logo, "index.html"),
        ("imprint", studio.game.imprint, "base.html"),
        ("workshop", studio.game.title if has_workshop else Text(), "index.html"),
    )
    pages = b"".join(data for name, data in templates.items() if name.endswith(".html"))
    for name, value, page in settings:
        if value and name.encode() not in pages:
            message = (
                f"Your layouts/site/{page} does not show the {name}. For today's pages, delete the "
                "folder layouts/site."
            )
            studio.findings.add("not-shown", message, value.where)


def _templates(layouts: File) -> dict[str, bytes]:
    """Return every template that a page could use, by its name."""
    folders = (SHIPPED_LAYOUTS / "site", layouts / "site")
    files = {file.name: file for folder in folders for file in folder.children() if file.is_file()}
    return {name: _bytes_if_readable(file) for name, file in files.items()}


def _bytes_if_readable(file: File) -> bytes:
    """Return a template's bytes or a stand-in. A page that needs it reports an unreadable one."""
    with suppress(ContentError):
        return read_bytes(file)
    return b"unreadable"
