"""The files that a save points at."""

import hashlib
from collections.abc import Iterator, Sequence

from msgspec import Struct

from bitcoinlumbus_print import GENERATOR
from bitcoinlumbus_print.draw.document import Imprint
from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.write.pillow import encoded
from bitcoinlumbus_print.write.raster import rasterize

MOST_PIXELS = 4096
_HASH_LENGTH = 12


class Texture(Struct, frozen=True, eq=False):
    """`width` is in pixels."""

    name: str
    drawing: Drawing
    width: int


def texture_of(name: str, drawing: Drawing, pixels_per_mm: float) -> Texture:
    per_mm = min(pixels_per_mm, MOST_PIXELS / max(drawing.width, drawing.height))
    return Texture(name, drawing, int(drawing.width * per_mm))


def jpegs(imprint: Imprint, pictures: Sequence[Texture]) -> Iterator[bytes]:
    drawings, widths = [p.drawing for p in pictures], [p.width for p in pictures]
    for image in rasterize(imprint, drawings, widths):
        yield encoded(image, "JPEG", quality=85, comment=GENERATOR)


def hashed_name(stem: str, suffix: str, data: bytes) -> str:
    """The program never downloads an address twice, so new bytes need a new name."""
    return f"{stem}-{hashlib.sha256(data).hexdigest()[:_HASH_LENGTH]}.{suffix}"
