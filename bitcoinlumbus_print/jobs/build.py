"""build: the chosen parts and their manifest. What is unchanged is not laid out or painted."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

from msgspec import UNSET, Struct
from msgspec.structs import replace

from bitcoinlumbus_print.check.language import lacks_labels
from bitcoinlumbus_print.check.outcome import CheckFailedError, Outcome
from bitcoinlumbus_print.draw.document import Document, printouts
from bitcoinlumbus_print.jobs.kits import check_labels_in_use, open_kit, printed_by
from bitcoinlumbus_print.jobs.request import Progress, Request, Written, no_progress
from bitcoinlumbus_print.kit.inputs import inputs_of
from bitcoinlumbus_print.kit.kit import Kit, edition_code
from bitcoinlumbus_print.kit.parts import CARDS, PARTS, SITE, choose_parts
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.model.printing import Printout
from bitcoinlumbus_print.model.spread import Spread
from bitcoinlumbus_print.write.description import describe_edition, describe_regions
from bitcoinlumbus_print.write.earlier_pdf import CannotCopyError, EarlierPdf
from bitcoinlumbus_print.write.manifest import FileEntry, Manifest, PageIndex
from bitcoinlumbus_print.write.output import Output, OutputFolder
from bitcoinlumbus_print.write.site.bundle import SiteFile, picture_files, site_files
from bitcoinlumbus_print.write.site.downloads import Download


class Rendered(Written, frozen=True):
    """A build's result. The kit has documents only for the `parts` that were laid out whole."""

    kit: Kit
    parts: list[str]
    printouts: list[Printout]


class LaidOut(Struct, frozen=True):
    """A build that has passed its checks, and is not painted yet."""

    request: Request
    output: Output
    kit: Kit
    parts: list[str]
    builder: "Builder"

    @property
    def outcome(self) -> Outcome:
        return self.request.outcome(self.kit.studio.findings)

    @property
    def printouts(self) -> list[Printout]:
        return [own for documents in self.kit.documents.values() for own in printouts(documents)]

    def paint(self, progress: Progress = no_progress, spread: Spread = map) -> Rendered:
        kit, findings, folder = self.kit, self.kit.studio.findings, None
        pages = sum(len(document.pages) for document in kit.all_documents)
        with findings.catching(), progress("Writing", pages) as step:
            folder = self.builder.paint(self.parts, step, spread)
        folder = self.request.passed(folder, findings)
        listed = [own for part in self.parts for own in _printouts_in(folder.manifest, part)]
        return Rendered(self.outcome, self.output.files, folder, kit, self.parts, listed)


def run(
    request: Request,
    output: Output,
    names: Sequence[str],
    progress: Progress = no_progress,
    spread: Spread = map,
) -> Rendered:
    """Build the named parts; with none, the default kit and all others that the folder holds."""
    return lay_out(request, output, names).paint(progress, spread)


def lay_out(request: Request, output: Output, names: Sequence[str]) -> LaidOut:
    kit, findings = open_kit(request, printed_by(names))
    if kit is None:
        raise CheckFailedError(request.outcome(findings))
    chosen = choose_parts(names, kit.studio.edition)
    others = [] if names else [name for name in _parts_in(output) if name not in chosen]
    builder = Builder(kit, request.layouts, output)
    builder.lay_out(chosen)
    builder.check_labels()
    builder.lay_out(others)
    return LaidOut(request, output, request.passed(kit, findings), chosen + others, builder)


def _parts_in(output: Output) -> list[str]:
    """Return the parts that have a file in the output folder."""
    files = output.earlier.files
    return [
        part
        for part in PARTS
        if any(
            entry.part == part and (output.folder / name).is_file() for name, entry in files.items()
        )
    ]


def _printouts_in(manifest: Manifest, part: str) -> list[Printout]:
    recorded = (entry.printout for entry in manifest.files.values() if entry.part == part)
    return sorted((own for own in recorded if isinstance(own, Printout)), key=lambda own: own.order)


def _has_pages_to_copy(document: Document) -> bool:
    return any(page.inputs and not page.drawing.items for page in document.pages)


class Builder:
    """Lays out and paints what the output folder does not hold already.

    Skipping a part must not hide a warning. So once laying out has raised one, no inputs are
    recorded, and the next build does that work again.
    """

    def __init__(self, kit: Kit, layouts: File, output: Output) -> None:
        self._kit, self._layouts, self._output = kit, layouts, output
        self._site_folder = f"{SITE.name}/{kit.studio.edition.site_folder}"
        self._findings_before = kit.studio.findings.size
        # The warnings about such labels depend on all that is laid out.
        self._may_skip = not lacks_labels(kit.studio.edition)
        self._without_findings: set[str] = set()
        self._unchanged: dict[str, dict[str, bytes]] = {}
        self._entries: dict[str, FileEntry] = {}

    def lay_out(self, parts: Sequence[str]) -> None:
        for part in parts:
            if files := self._unchanged_files(part):
                self._unchanged[part] = files
                continue
            self._lay_out(part, self._copyable_pages(part))
            if self._found_nothing():
                self._without_findings.add(part)

    def check_labels(self) -> None:
        findings = self._kit.studio.findings
        before = findings.size
        check_labels_in_use(self._kit)
        self._findings_before += findings.size - before

    def paint(
        self, parts: Sequence[str], on_page: Callable[[], None], spread: Spread = map
    ) -> OutputFolder:
        """Add the parts' files. Other parts stay as they are, also in the manifest."""
        kit, earlier = self._kit, self._output.earlier
        self._entries = {name: e for name, e in earlier.files.items() if e.part not in parts}
        has_site = SITE.name in parts
        pictures = picture_files(kit, self._earlier_site_file, spread) if has_site else ()
        downloads = list(self._still_current()) if has_site else []
        for part in parts:
            for name, data in self._pdfs(part, on_page).items():
                entry, paper = self._entries[name], kit.studio.printing.paper
                downloads.append(
                    Download(name, entry.title or "", paper, data, entry.printout or None)
                )
        if has_site:
            self._add_site(downloads, pictures)
        description = describe_edition(kit, self._layouts)
        has_cards = CARDS.name in parts
        manifest = replace(
            description if has_cards else earlier,
            files=dict(sorted(self._entries.items())),
            meanings=kit.meanings,
            exports=earlier.exports,
        )
        if manifest.cards or manifest.questions:
            self._output.archive(description, deck=manifest, renew=has_cards)
        return self._output.finish(manifest)

    def _found_nothing(self) -> bool:
        return self._may_skip and self._kit.studio.findings.size == self._findings_before

    def _inputs(self, part: str, file_names: Sequence[str]) -> str:
        """With the names in it, a part that has lost one of its files is not taken for whole."""
        return inputs_of(self._kit.studio, self._kit.inputs(part), file_names)

    def _unchanged_files(self, part: str) -> dict[str, bytes]:
        """Return all the part's PDFs if they are intact and current, or else nothing."""
        names = [printout.name for printout in _printouts_in(self._output.earlier, part)]
        inputs = self._inputs(part, names) if names else ""
        files = {name: data for name in names if (data := self._output.made_from(name, inputs))}
        return files if len(files) == len(names) else {}

    def _copyable_pages(self, part: str) -> set[str]:
        return {
            inputs
            for name, entry in self._output.earlier.files.items()
            if entry.part == part
            and isinstance(entry.index, PageIndex)
            and self._output.intact(name)
            for inputs in entry.index.pages
        }

    def _lay_out(self, part: str, copyable_pages: set[str]) -> None:
        studio = self._kit.studio
        studio.painted_pages = copyable_pages
        self._kit.lay_out_part(part)
        studio.painted_pages = None

    def _pdfs(self, part: str, on_page: Callable[[], None]) -> dict[str, bytes]:
        if part in self._unchanged:
            for name, data in self._unchanged[part].items():
                self._output.add(name, data)
                self._entries[name] = replace(
                    self._output.earlier.files[name], edition=self._kit.deck.code
                )
            return self._unchanged[part]
        try:
            return self._painted(part, on_page)
        except (CannotCopyError, LookupError):  # The latter, if the manifest's index was edited.
            self._lay_out(part, set())
            return self._painted(part, on_page)

    def _painted(self, part: str, on_page: Callable[[], None]) -> dict[str, bytes]:
        from bitcoinlumbus_print.write.pdf import paint

        documents, files = self._kit.documents.get(part, []), {}
        can_be_kept = part in self._without_findings
        inputs = self._inputs(part, [document.name for document in documents])
        for document, printout in zip(documents, printouts(documents), strict=True):
            data, index = paint(document, on_page, earlier=self._earlier_pdf(document))
            files[document.name] = data
            self._entries[document.name] = replace(
                self._add(part, document.name, data, inputs if can_be_kept else None),
                title=document.title,
                paper=self._kit.studio.printing.paper,
                printout=printout,
                index=index if index and can_be_kept else UNSET,
                regions=describe_regions(document) or UNSET,
            )
        if any(map(_has_pages_to_copy, documents)):
            # Nobody else could paint them.
            del self._kit.documents[part]
        return files

    def _earlier_pdf(self, document: Document) -> EarlierPdf | None:
        if not _has_pages_to_copy(document):
            return None
        data, entry = (
            self._output.intact(document.name),
            self._output.earlier.files.get(document.name),
        )
        if not (data and entry and isinstance(entry.index, PageIndex)):
            raise CannotCopyError
        return EarlierPdf(data, entry.index, chain(*self._kit.studio.setter.fonts.values()))

    def _add_site(
        self, downloads: list[Download], pictures: Iterable[tuple[str, SiteFile]]
    ) -> None:
        def part_of(file: Download) -> str:
            return self._entries[file.name].part

        prefix, order = self._kit.studio.edition.site_folder, list(PARTS)
        offered = [file for file in downloads if PARTS[part_of(file)].public]
        offered.sort(key=lambda file: (order.index(part_of(file)), len(file.name), file.name))
        files = site_files(
            self._kit, self._layouts, offered, prefix, earlier=self._earlier_site_file
        )
        files.update(pictures)
        can_be_kept = self._found_nothing()
        for path, file in files.items():
            inputs = file.inputs if can_be_kept else None
            name = self._site_folder + path
            self._entries[name] = self._add(SITE.name, name, file.data, inputs)

    def _earlier_site_file(self, path: str, inputs: str) -> bytes | None:
        return self._output.made_from(self._site_folder + path, inputs)

    def _add(self, part: str, name: str, data: bytes, inputs: str | None) -> FileEntry:
        kit, written = self._kit, self._output.add(name, data)
        language = kit.studio.game.language
        return FileEntry(
            part, written, kit.deck.code, kit.meanings[part], language=language, inputs=inputs
        )

    def _still_current(self) -> Iterator[Download]:
        """Yield the PDFs of other parts that are intact, and state what the kit now does."""
        kit, sheets = self._kit, self._output.earlier.sheets
        # All that the first release recorded of a file is a code made from the cards' words.
        first_code = edition_code(card.fingerprint for card in kit.deck.cards)
        cards_paper = sheets.paper if sheets else kit.studio.printing.paper
        for name, entry in self._entries.items():
            if entry.meaning:
                is_current = entry.meaning == kit.meanings.get(entry.part)
            else:
                is_current = entry.edition == first_code and entry.part in kit.meanings
            if is_current and (data := self._output.intact(name)):
                title = entry.title or kit.studio.label(f"part.{entry.part}")
                yield Download(
                    name, title, entry.paper or cards_paper, data, entry.printout or None
                )
