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
    raw, faults = pdfium.raw, set()
    for page in document:
        # By PDFium's own calls, since wrapping each of a kit's many shapes takes seconds.
        things = [raw.FPDFPage_GetObject(page, n) for n in range(raw.FPDFPage_CountObjects(page))]
        while things:
            kind = raw.FPDFPageObj_GetType(thing := things.pop())
            if kind == raw.FPDF_PAGEOBJ_FORM:
                inside = range(raw.FPDFFormObj_CountObjects(thing))
                things += [raw.FPDFFormObj_GetObject(thing, n) for n in inside]
            elif kind == raw.FPDF_PAGEOBJ_TEXT:
                font = raw.FPDFTextObj_GetFont(thing)
                if raw.FPDFFont_GetIsEmbedded(font) != 1:
                    faults.add(f"the font {pdfium.PdfFont(font).get_base_name()} is not embedded.")
    return faults
