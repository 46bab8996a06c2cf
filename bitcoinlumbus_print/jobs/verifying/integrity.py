"""Verify what holds for every file: it is there, it is unchanged, and a PDF embeds its fonts."""

import pypdfium2 as pdfium

from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.write.manifest import FileEntry, sha256


def read_file(output: File, name: str, entry: FileEntry, faults: list[str]) -> bytes | None:
    if not (output / name).is_file():
        faults.append(f"{name} is missing.")
        return None
    data = (output / name).read()
    if sha256(data) != entry.sha256:
        faults.append(f"{name} was changed after the build.")
    return data


def open_pdf(name: str, data: bytes, faults: list[str]) -> pdfium.PdfDocument | None:
    try:
        document = pdfium.PdfDocument(data)
        faults += [f"{name}: {fault}" for fault in _loose_fonts(document)]
    except pdfium.PdfiumError:
        faults.append(f"{name} cannot be opened as a PDF.")
        return None
    return document


def _loose_fonts(document: pdfium.PdfDocument) -> set[str]:
    fonts = (
        text.get_font()
        for page in document
        for text in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_TEXT], max_depth=16)
    )
    return {
        f"the font {font.get_base_name()} is not embedded."
        for font in fonts
        if not font.is_embedded
    }
