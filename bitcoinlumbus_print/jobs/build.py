"""A laid-out kit in, the chosen parts and their manifest on disk."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bitcoinlumbus_print.draw.document import Document
from bitcoinlumbus_print.jobs.second_core import on_second_core
from bitcoinlumbus_print.kit.kit import Kit, edition_code
from bitcoinlumbus_print.kit.parts import CARDS, PARTS, SITE
from bitcoinlumbus_print.write.disk import Changes, sha256
from bitcoinlumbus_print.write.inputs import Inputs
from bitcoinlumbus_print.write.manifest import FileEntry, Manifest, manifest_in
from bitcoinlumbus_print.write.output import Output, describe_edition, open_output
from bitcoinlumbus_print.write.pdf import pdf_bytes
from bitcoinlumbus_print.write.site.bundle import site_files
from bitcoinlumbus_print.write.site.downloads import Download


class Leftovers(NamedTuple):
    """Files that a build removed, and parts that it left stating something else."""

    removed: list[str]
    outdated: list[str]


class Folder(Struct, frozen=True):
    """The output folder after a build. `missing` are parts of which a file was deleted."""

    path: Path
    manifest: Manifest
    changes: Changes
    missing: list[str]


def documents_of(kit: Kit, parts: Sequence[str]) -> list[tuple[str, Document]]:
    return [(part, document) for part in parts for document in kit.documents.get(part, ())]


def parts_in(folder: Path) -> list[str]:
    """Those of which an earlier build's file is still there."""
    files = manifest_in(folder).files
    there = {entry.part for name, entry in files.items() if (folder / name).is_file()}
    return [name for name in PARTS if name in there]


def build_parts(
    kit: Kit, parts: Sequence[str], output: Path, on_page: Callable[[], None]
) -> Leftovers:
    """`write_parts`, as scripts for the first release call it."""
    folder = write_parts(kit, parts, output, on_page)
    return Leftovers(folder.changes.removed, folder.manifest.outdated)


def write_parts(
    kit: Kit, parts: Sequence[str], folder: Path, on_page: Callable[[], None]
) -> Folder:
    """Other parts, and their entries in the manifest, stay as they are."""
    # The cards take about as long to paint as all the rest.
    apart = [CARDS.name] if CARDS.name in parts and len(parts) > 1 else []
    cards = [document for _, document in documents_of(kit, apart)]
    others = documents_of(kit, [part for part in parts if part not in apart])
    painting = on_second_core(lambda: list(map(pdf_bytes, cards))) if cards else nullcontext(list)
    with painting as painted_cards, open_output(folder) as output:
        kept = {name: e for name, e in output.earlier.files.items() if e.part not in parts}
        writer = _Writer(kit, output, kept, on_page)
        # PDFium paints the site's pictures without holding up the documents.
        with ThreadPoolExecutor(1) as beside:
            pictures = writer.start_pictures(beside) if SITE.name in parts else None
            downloads = [writer.document(*entry) for entry in others]
            downloads += map(writer.painted_cards, cards, painted_cards())
            if pictures:
                writer.site([*_still_current(kit, output, kept), *downloads], pictures.result())
        description = describe_edition(kit.studio, kit.deck, kit.meanings)
        manifest = replace(
            description if CARDS.name in parts else output.earlier,
            files=dict(sorted(writer.entries.items())),
            meanings=kit.meanings,
            exports=output.earlier.exports,
        )
        if manifest.cards:
            output.archive(description)
        changes = output.commit(manifest)
        missing = {
            entry.part: None for name, entry in kept.items() if not (folder / name).is_file()
        }
    return Folder(folder, manifest, changes, list(missing))


class _Writer:
    """Paints only what is not in the folder already, and keeps the manifest's entries."""

    def __init__(
        self, kit: Kit, output: Output, kept: dict[str, FileEntry], on_page: Callable[[], None]
    ) -> None:
        self._kit, self._output, self._inputs = kit, output, Inputs()
        self._on_page = on_page
        self._site_folder = f"site/{kit.studio.edition.site_folder}"
        self._picture_inputs: dict[str, str] = {}
        self.entries = dict(kept)

    def document(self, part: str, document: Document) -> Download:
        # Nearly every edit changes the cards, and naming their inputs takes as long as painting.
        inputs = None if part == CARDS.name else self._inputs.of_document(document)
        data = self._output.made_from(document.name, inputs) or pdf_bytes(document, self._on_page)
        return self._store(part, document, data, inputs)

    def painted_cards(self, document: Document, data: bytes) -> Download:
        for _ in document.pages:
            self._on_page()
        return self._store(CARDS.name, document, data, None)

    def _store(self, part: str, document: Document, data: bytes, inputs: str | None) -> Download:
        paper = self._kit.studio.printing.paper
        entry = self._write(part, document.name, data, inputs)
        self.entries[document.name] = replace(entry, title=document.title, paper=paper)
        return Download(document.name, document.title, paper, data)

    def start_pictures(self, executor: Executor) -> Future[dict[str, bytes]]:
        from bitcoinlumbus_print.write.site.pictures import picture_drawings, picture_files

        ready = {}
        for name, drawing in picture_drawings(self._kit.studio).items():
            inputs = self._picture_inputs[name] = self._inputs.of_picture(drawing)
            if data := self._output.made_from(self._site_folder + name, inputs):
                ready[name] = data
        return executor.submit(picture_files, self._kit.studio, ready)

    def site(self, downloads: list[Download], pictures: dict[str, bytes]) -> None:
        studio, order = self._kit.studio, list(PARTS)
        offered = [file for file in downloads if PARTS[self.entries[file.name].part].public]
        offered.sort(key=lambda d: (order.index(self.entries[d.name].part), len(d.name), d.name))
        files = site_files(
            studio, offered, prefix=studio.edition.site_folder, ready_pictures=pictures
        )
        for name, data in files.items():
            path = self._site_folder + name
            self.entries[path] = self._write(SITE.name, path, data, self._picture_inputs.get(name))

    def _write(self, part: str, name: str, data: bytes, inputs: str | None) -> FileEntry:
        kit, written = self._kit, self._output.write(name, data)
        language = kit.studio.game.language
        return FileEntry(
            part, written, kit.deck.code, kit.meanings[part], language=language, inputs=inputs
        )


def _still_current(kit: Kit, output: Output, kept: dict[str, FileEntry]) -> Iterator[Download]:
    """PDFs of earlier builds that are unchanged, and that state what the kit now does."""
    # All that the first release recorded of a file is a code made from the cards' words.
    cards_code = edition_code(card.fingerprint for card in kit.deck.cards)
    cards_paper = (
        output.earlier.sheets.paper if output.earlier.sheets else kit.studio.printing.paper
    )
    for name, entry in kept.items():
        path = output.swap.folder / name
        if entry.part not in kit.meanings or not path.is_file():
            continue
        current = (
            entry.meaning == kit.meanings[entry.part]
            if entry.meaning
            else entry.edition == cards_code
        )
        if current and sha256(data := path.read_bytes()) == entry.sha256:
            title = entry.title or kit.studio.label(f"part.{entry.part}")
            yield Download(name, title, entry.paper or cards_paper, data)
