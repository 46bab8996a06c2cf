"""Paint the pages of a finished PDF with PDFium. It imports little, as workers load it."""

import struct
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import NamedTuple

import pypdfium2 as pdfium

from bitcoinlumbus_print import GENERATOR
from bitcoinlumbus_print.model.pillow import Image, encoded, padded_rgb_rows

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_RGB = bytes([8, 2, 0, 0, 0])
_METERS_PER_INCH = 0.0254
# A card is one strip, and a board many.
_PIXELS_IN_A_STRIP = 1_200_000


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
            yield _paint_rows(page, size, range(size[1])).to_pil().convert("RGB")


def jpeg_files(batch: Batch, **options: object) -> list[bytes]:
    return [encoded(image, "JPEG", comment=GENERATOR, **options) for image in batch.images()]


def png_files(dpi: int, batch: Batch) -> list[bytes]:
    """Paint each page of the batch in strips, and return it as a PNG file."""
    files = []
    for page, (width, height) in batch.pages():
        rows, step = range(height), _PIXELS_IN_A_STRIP // width
        bands = (rows[top : top + step] for top in rows[::step])
        strips = (_paint_rows(page, (width, height), band) for band in bands)
        files.append(_png(width, height, dpi, strips))
    return files


def _png(width: int, height: int, dpi: int, strips: Iterable[pdfium.PdfBitmap]) -> bytes:
    packer, packed = zlib.compressobj(1), []
    for strip in strips:
        # Each row begins with a zero for "no filter": the byte that pads the row before it.
        padded = memoryview(padded_rgb_rows(strip.buffer, (strip.width, strip.height)))
        packed += [packer.compress(b"\0"), packer.compress(padded[:-1])]
    per_meter = round(dpi / _METERS_PER_INCH)
    chunks = [
        _chunk(b"IHDR", struct.pack(">II", width, height) + _EIGHT_BIT_RGB),
        _chunk(b"pHYs", struct.pack(">IIB", per_meter, per_meter, 1)),
        _chunk(b"tEXt", f"Software\0{GENERATOR}".encode()),
        _chunk(b"IDAT", b"".join([*packed, packer.flush()])),
        _chunk(b"IEND", b""),
    ]
    return b"".join([_SIGNATURE, *chunks])


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def _paint_rows(page: pdfium.PdfPage, size: tuple[int, int], rows: range) -> pdfium.PdfBitmap:
    """Paint rows of a page in RGBX, PDFium's fastest. `page.render` would round the size up."""
    raw, width = pdfium.raw, size[0]
    bitmap = pdfium.PdfBitmap.new_native(width, len(rows), raw.FPDFBitmap_BGRx, rev_byteorder=True)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, len(rows))
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, -rows.start, *size, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    return bitmap
