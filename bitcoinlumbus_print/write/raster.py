"""Drawings in, pictures out, by way of a real PDF."""

from collections.abc import Iterator, Sequence
from contextlib import closing

import pypdfium2 as pdfium
from PIL.Image import Image

from bitcoinlumbus_print.draw.document import Document, Imprint, Page
from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.write.pdf import pdf_bytes

# Enough to share fonts and artwork, and few enough that a large deck takes no more memory.
_BATCH = 100


def rasterize(
    imprint: Imprint, drawings: Sequence[Drawing], widths: Sequence[int]
) -> Iterator[Image]:
    """Each drawing in RGB, at its width in pixels."""
    for page, size in pages_to_paint(imprint, drawings, widths):
        yield paint_rows(page, size, range(size[1])).convert("RGB")


def pages_to_paint(
    imprint: Imprint, drawings: Sequence[Drawing], widths: Sequence[int]
) -> Iterator[tuple[pdfium.PdfPage, tuple[int, int]]]:
    """Each with its size in pixels. A page is open until the next is asked for."""
    for start in range(0, len(drawings), _BATCH):
        batch = slice(start, start + _BATCH)
        pages = [Page(drawing) for drawing in drawings[batch]]
        data = pdf_bytes(Document("", "", pages, imprint), compress=False)
        with pdfium.PdfDocument(data) as document:
            for page, drawing, width in zip(document, drawings[batch], widths[batch], strict=True):
                with closing(page):
                    yield page, (width, max(1, round(width * drawing.height / drawing.width)))


def paint_rows(page: pdfium.PdfPage, size: tuple[int, int], rows: range) -> Image:
    """In RGBX, which PDFium paints fastest. `page.render` would round the size up."""
    raw, width = pdfium.raw, size[0]
    bitmap = pdfium.PdfBitmap.new_native(width, len(rows), raw.FPDFBitmap_BGRx, rev_byteorder=True)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, len(rows))
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, -rows.start, *size, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    picture: Image = bitmap.to_pil()
    return picture
