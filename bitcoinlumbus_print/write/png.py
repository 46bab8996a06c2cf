"""Many drawings in, PNG files out, one after the other and in little memory.

Pillow needs a whole picture at once, and tries row filters on it. On flat artwork that takes three
times as long as no filter, for a larger file. So the few chunks are written here.
"""

import struct
import zlib
from collections.abc import Iterable

from bitcoinlumbus_print import GENERATOR
from bitcoinlumbus_print.write.pillow import Image
from bitcoinlumbus_print.write.pixels import Batch, paint_rows

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_RGB = bytes([8, 2, 0, 0, 0])
_METERS_PER_INCH = 0.0254
# A card is one strip, and a board many.
_PIXELS_IN_A_STRIP = 1_200_000


def png_files(dpi: int, batch: Batch) -> list[bytes]:
    """Paint each page of the batch in strips, and return it as a PNG file."""
    files = []
    for page, (width, height) in batch.pages():
        rows, step = range(height), _PIXELS_IN_A_STRIP // width
        strips = (paint_rows(page, (width, height), rows[top : top + step]) for top in rows[::step])
        files.append(_png(width, height, dpi, strips))
    return files


def _png(width: int, height: int, dpi: int, strips: Iterable[Image]) -> bytes:
    packer, packed = zlib.compressobj(1), []
    for strip in strips:
        # Each row begins with a zero for "no filter": the byte that pads the row before it.
        padded = memoryview(strip.tobytes("raw", "RGB", 3 * width + 1))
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
