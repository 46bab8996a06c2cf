"""Paint the pages of a finished PDF with PDFium. Another process needs no more than this."""

from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

import pypdfium2 as pdfium

from bitcoinlumbus_print import GENERATOR
from bitcoinlumbus_print.write.pillow import Image, encoded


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

    def images(self) -> Iterator[Image]:
        for page, size in self.pages():
            yield paint_rows(page, size, range(size[1])).convert("RGB")


def paint_rows(page: pdfium.PdfPage, size: tuple[int, int], rows: range) -> Image:
    """In RGBX, which PDFium paints fastest. `page.render` would round the size up."""
    raw, width = pdfium.raw, size[0]
    bitmap = pdfium.PdfBitmap.new_native(width, len(rows), raw.FPDFBitmap_BGRx, rev_byteorder=True)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, len(rows))
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, -rows.start, *size, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    picture: Image = bitmap.to_pil()
    return picture


def jpeg_files(batch: Batch, **options: object) -> list[bytes]:
    return [encoded(image, "JPEG", comment=GENERATOR, **options) for image in batch.images()]
