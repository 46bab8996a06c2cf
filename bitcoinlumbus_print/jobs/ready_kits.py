"""Paint the PDFs of every ready kit. Each distinct PDF is laid out and painted once."""

from collections.abc import Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from bitcoinlumbus_print.draw.document import Document, printouts
from bitcoinlumbus_print.jobs.kits import open_kit
from bitcoinlumbus_print.jobs.request import Request
from bitcoinlumbus_print.kit.kit import Kit, lay_out
from bitcoinlumbus_print.kit.parts import CARDS, PARTS, PRINTER_TEST, Part, choose_parts
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.model.findings import Finding, Findings
from bitcoinlumbus_print.write.pdf import pdf_bytes
from bitcoinlumbus_print.write.site.downloads import CHOICES, QUESTIONS, Download, KitChoice
from bitcoinlumbus_print.write.site.guide import guide_document


class Painted(Struct):
    """The ready kits of one ink, and their `faults` by card size. An error leaves no kits."""

    kits: dict[KitChoice, list[Download]] = field(default_factory=dict)
    faults: dict[str, list[Finding]] = field(default_factory=dict)


def paint_kits(request: Request, ink: str) -> Painted:
    """Paint the kits of one ink. They share no PDF with those of another."""
    painted, painter = Painted(), _KitPainter()
    for size in QUESTIONS["size"]:
        choices = [choice for choice in CHOICES if (choice.ink, choice.size) == (ink, size)]
        kit, findings = open_kit(replace(request, printing=choices[0].printing))
        kits = painter.kits(kit, choices, findings) if kit else {}
        painted.faults[size] = list(findings)
        if not findings.passed():
            break
        painted.kits |= kits
    return painted


class _KitPainter:
    def __init__(self) -> None:
        self._made: dict[tuple[str, KitChoice], tuple[list[Document], list[Download]]] = {}

    def kits(
        self, kit: Kit, choices: Sequence[KitChoice], findings: Findings
    ) -> dict[KitChoice, list[Download]]:
        """Return the PDFs of choices that share one ink and size, and so their cards' faces."""
        kit.lay_out([CARDS.name])
        return {choice: self._kit(kit, choice) for choice in choices if findings.passed()}

    def _kit(self, kit: Kit, choice: KitChoice) -> list[Download]:
        parts = [PARTS[name] for name in choose_parts((), kit.studio.edition)]
        # Folded cards have no second side to line up.
        parts += [] if choice.is_folded else [PRINTER_TEST]
        studio = studio_for(kit, choice)
        made = {part.name: self._part(kit, studio, part, choice) for part in parts if part.impose}
        files = [file for _, own in made.values() for file in own]
        with studio.findings.catching():
            documents = {name: own for name, (own, _) in made.items()}
            files.insert(0, as_download(studio, guide_document(studio, choice, documents)))
        studio.report_type()
        return files

    def _part(
        self, kit: Kit, studio: Studio, part: Part, choice: KitChoice
    ) -> tuple[list[Document], list[Download]]:
        usual = {name: QUESTIONS[name][0] for name in part.same_for}
        key = (part.name, choice._replace(**usual))
        if key not in self._made:
            pieces = kit.pieces[part.name] if part is CARDS else part.pieces(studio)
            documents = lay_out(studio, part, pieces)
            printable = documents if studio.findings.passed() else []
            self._made[key] = documents, [as_download(studio, document) for document in printable]
        return self._made[key]


def as_download(studio: Studio, document: Document) -> Download:
    [printout], paper = printouts([document]), studio.printing.paper
    return Download(document.name, str(document.title), paper, pdf_bytes(document), printout)


def studio_for(kit: Kit, choice: KitChoice) -> Studio:
    first = kit.studio
    studio = Studio(first.edition, choice.printing, first.findings, draft=first.draft)
    studio.edition_code = first.edition_code
    return studio
