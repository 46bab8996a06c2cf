"""Drawings in, pictures out, by way of a real PDF."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

import pypdfium2 as pdfium

from bitcoinlumbus_print.draw.document import Document, Imprint, Page
from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.write.pdf import pdf_bytes
from bitcoinlumbus_print.write.pillow import Image

# Enough to share fonts and artwork, and few enough that a large deck takes no more memory.
_BATCH = 40


class Batch(NamedTuple):
    """Pages in a PDF of their own, and the size in pixels of each. Any process can paint them."""

    pdf: bytes
    sizes: list[tuple[int, int]]

    def pages(self) -> Iterator[tuple[pdfium.PdfPage, tuple[int, int]]]:
        """Yield each page with its size. A page is open until the next is asked for."""
        with pdfium.PdfDocument(self.pdf) as document:
            for page, size in zip(document, self.sizes, strict=True):
                with closing(page):
                    yield page, size


def rasterize(
    imprint: Imprint, drawings: Sequence[Drawing], widths: Sequence[int]
) -> Iterator[Image]:
    """Yield each drawing in RGB, at its width in pixels."""
    for batch in batches(imprint, drawings, widths):
        for page, size in batch.pages():
            yield paint_rows(page, size, range(size[1])).convert("RGB")


def batches(
    imprint: Imprint, drawings: Sequence[Drawing], widths: Sequence[int]
) -> Iterator[Batch]:
    for start in range(0, len(drawings), _BATCH):
        own = slice(start, start + _BATCH)
        document = Document("", "", [Page(drawing) for drawing in drawings[own]], imprint)
        sizes = [
            (width, max(1, round(width * drawing.height / drawing.width)))
            for drawing, width in zip(drawings[own], widths[own], strict=True)
        ]
        yield Batch(pdf_bytes(document, compress=False), sizes)


def paint_rows(page: pdfium.PdfPage, size: tuple[int, int], rows: range) -> Image:
    """In RGBX, which PDFium paints fastest. `page.render` would round the size up."""
    raw, width = pdfium.raw, size[0]
    bitmap = pdfium.PdfBitmap.new_native(width, len(rows), raw.FPDFBitmap_BGRx, rev_byteorder=True)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, len(rows))
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, -rows.start, *size, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    picture: Image = bitmap.to_pil()
    return picture
