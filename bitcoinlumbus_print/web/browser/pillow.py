"""Stand in for `model/pillow.py`, as far as a logo and the gallery need it.

The browser decodes and resizes.
"""

import hashlib
from collections.abc import Callable
from typing import NoReturn

import browser_tools
from pyodide.ffi import to_js

from bitcoinlumbus_print.model.findings import CannotRunError
from bitcoinlumbus_print.web.workshop.wording import RefusedError, Said

# A browser has less memory than Pillow.
_MOST_PIXELS = 30_000_000
_STARTS = (b"\x89PNG", b"\xff\xd8\xff")


class TooManyPixelsError(Exception):
    pass


class PictureNeeded(BaseException):
    """The browser has to decode a picture first. The worker waits for that, and calls again."""


class Image:
    """The few things that the package does with one of Pillow's images."""

    def __init__(self, mode: str, size: tuple[int, int], data: bytes) -> None:
        self.mode, self.size, self._data = mode, size, data
        self.width, self.height = size

    def tobytes(self) -> bytes:
        return self._data

    def getchannel(self, name: str) -> "Image":
        return Image("L", self.size, self._data[self.mode.index(name) :: len(self.mode)])

    def point(self, change: Callable[[int], float]) -> "Image":
        table = bytes(round(change(value)) for value in range(256))
        return Image(self.mode, self.size, self._data.translate(table))

    def convert(self, mode: str) -> "Image":
        channels = [self.getchannel(name).tobytes() for name in "RGB"]
        if mode == "L":
            # Pillow's weights, in 65,536ths.
            grays = (
                (19595 * red + 38470 * green + 7471 * blue + 32768) >> 16
                for red, green, blue in zip(*channels, strict=True)
            )
            return Image(mode, self.size, bytes(grays))
        pixels = bytearray(b"\xff" * (len(mode) * self.width * self.height))
        for place, channel in enumerate(channels):
            pixels[place :: len(mode)] = channel
        return Image(mode, self.size, bytes(pixels))

    def getbbox(self) -> tuple[int, int, int, int] | None:
        """Return the box around all that is not transparent."""
        rows = self.getchannel("A")._rows()
        shown = {top: row for top, row in enumerate(rows) if row.strip(b"\0")}
        if not shown:
            return None
        left = self.width - max(len(row.lstrip(b"\0")) for row in shown.values())
        right = max(len(row.rstrip(b"\0")) for row in shown.values())
        return left, min(shown), right, max(shown) + 1

    def crop(self, box: tuple[int, int, int, int]) -> "Image":
        left, top, right, bottom = box
        kept = slice(left * len(self.mode), right * len(self.mode))
        data = b"".join(row[kept] for row in self._rows()[top:bottom])
        return Image(self.mode, (right - left, bottom - top), data)

    def _rows(self) -> list[bytes]:
        length = self.width * len(self.mode)
        return [self._data[at : at + length] for at in range(0, len(self._data), length)]


def as_seen(data: bytes, most_pixels: int) -> tuple[Image, bool]:
    """Return the picture as the browser shows it. It is embedded without loss, never as JPEG."""
    if not data.startswith(_STARTS):
        raise ValueError("This is no PNG or JPEG file, whatever its name says.")
    name = hashlib.sha256(data).hexdigest()
    decoded = browser_tools.decodedPicture(name, to_js(data), min(most_pixels, _MOST_PIXELS))
    if decoded.state == "waiting":
        raise PictureNeeded
    if decoded.state == "too large":
        raise TooManyPixelsError
    if decoded.state == "barred":
        raise RefusedError("logo", Said("logo.barred"))
    if decoded.state == "damaged":
        raise ValueError("This picture is damaged, or was cut short.")
    image = Image("RGBA", (decoded.width, decoded.height), decoded.pixels.to_bytes())
    is_opaque = not image.getchannel("A").tobytes().strip(b"\xff")
    return image.convert("RGB") if is_opaque else image, False


def reduced(image: Image, scale: float) -> Image:
    if scale >= 1:
        return image
    width, height = (max(1, round(side * scale)) for side in image.size)
    whole = image if image.mode == "RGBA" else image.convert("RGBA")
    pixels = browser_tools.resized(to_js(whole.tobytes()), *image.size, width, height)
    small = Image("RGBA", (width, height), pixels.to_bytes())
    return small if image.mode == "RGBA" else small.convert("RGB")


def padded_rgb_rows(rgbx: bytes, size: tuple[int, int]) -> bytes:
    pixels = bytearray(rgbx)
    del pixels[3::4]
    return b"\0".join([*Image("RGB", size, bytes(pixels))._rows(), b""])


def _refuse(*_arguments: object, **_options: object) -> NoReturn:
    raise CannotRunError("A browser cannot write pictures or CMYK. Use the command line.")


encoded = decoded = in_inks = ColorProfile = _refuse
