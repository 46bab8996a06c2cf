"""Many drawings in, PNG files out, one after the other and in little memory.

Pillow needs a whole picture at once, and tries row filters on it. On flat artwork that takes three
times as long as no filter, for a larger file. So the few chunks are written here.
"""

import struct
import zlib
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from PIL.Image import Image

from bitcoinlumbus_print import GENERATOR
from bitcoinlumbus_print.draw.document import Imprint
from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.write.raster import pages_to_paint, paint_rows

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_RGB = bytes([8, 2, 0, 0, 0])
_METERS_PER_INCH = 0.0254
# A card is one strip, and a board many.
_PIXELS_IN_A_STRIP = 1_200_000


def png_files(
    imprint: Imprint, drawings: Sequence[Drawing], widths: Sequence[int], dpi: int
) -> Iterator[bytes]:
    """A second thread compresses each strip while the next is painted."""
    with ThreadPoolExecutor(1) as compressor:
        previous = None
        for page, (width, height) in pages_to_paint(imprint, drawings, widths):
            png, step = _Png(width, height, dpi), _PIXELS_IN_A_STRIP // width
            for top in range(0, height, step):
                strip = paint_rows(page, (width, height), range(height)[top : top + step])
                current = compressor.submit(png.add, strip)
                if previous and (finished := previous.result()):
                    yield finished
                previous = current
        if previous and (finished := previous.result()):
            yield finished


class _Png:
    def __init__(self, width: int, height: int, dpi: int) -> None:
        per_meter = round(dpi / _METERS_PER_INCH)
        self._head = [
            _chunk(b"IHDR", struct.pack(">II", width, height) + _EIGHT_BIT_RGB),
            _chunk(b"pHYs", struct.pack(">IIB", per_meter, per_meter, 1)),
            _chunk(b"tEXt", f"Software\0{GENERATOR}".encode()),
        ]
        self._rows_left = height
        self._packer = zlib.compressobj(1)
        self._packed = b""

    def add(self, strip: Image) -> bytes | None:
        """With the last strip, it returns the file."""
        # Each row begins with a zero for "no filter": the byte that pads the row before it.
        padded = memoryview(strip.tobytes("raw", "RGB", 3 * strip.width + 1))
        self._packed += self._packer.compress(b"\0") + self._packer.compress(padded[:-1])
        self._rows_left -= strip.height
        if self._rows_left:
            return None
        pixels = _chunk(b"IDAT", self._packed + self._packer.flush())
        return b"".join([_SIGNATURE, *self._head, pixels, _chunk(b"IEND", b"")])


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
