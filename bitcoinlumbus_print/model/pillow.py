"""Encode and decode pictures, and convert colors to CMYK. No other module imports Pillow."""

import io
import warnings
from collections.abc import Callable, Sequence
from itertools import product

import PIL.Image
from PIL.Image import Image as Image

_SIXTEEN_BITS = 257
_PROFILE_SPACES = {"L": "GRAY", "RGB": "RGB", "CMYK": "CMYK"}
# Colors along each edge of the table that turns a picture into a press's inks.
_TABLE_SIDE = 18


class TooManyPixelsError(Exception):
    pass


def encoded(image: Image, kind: str, **options: object) -> bytes:
    """Return the image as a file of this kind, such as "JPEG"."""
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def padded_rgb_rows(rgbx: bytes, size: tuple[int, int]) -> bytes:
    """Return RGBX pixels as rows of RGB, with a zero after each."""
    image = PIL.Image.frombuffer("RGBX", size, rgbx, "raw", "RGBX", 0, 1)
    return image.tobytes("raw", "RGB", 3 * image.width + 1)


def decoded(data: bytes) -> Image | None:
    """Return the picture in a file, or None if it holds none."""
    try:
        image = PIL.Image.open(io.BytesIO(data))
        image.load()
    except (OSError, SyntaxError):
        return None
    return image


def as_seen(data: bytes, most_pixels: int) -> tuple[Image, bool]:
    """Return a PNG or JPEG file as a viewer shows it, and whether it is a JPEG.

    It is upright and in sRGB, and RGBA only if some of it is transparent. A file that cannot be
    read raises ValueError.
    """
    from PIL import ImageOps

    try:
        # Pillow warns of sizes that are refused here, and of odd EXIF data that it reads anyway.
        with warnings.catch_warnings(action="ignore"):
            opened = PIL.Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            if opened.width * opened.height > most_pixels:
                raise TooManyPixelsError
            ImageOps.exif_transpose(opened, in_place=True)
    except PIL.Image.DecompressionBombError as error:
        raise TooManyPixelsError from error
    except PIL.UnidentifiedImageError as error:
        raise ValueError("This is no PNG or JPEG file, whatever its name says.") from error
    except (OSError, SyntaxError, ValueError) as error:
        raise ValueError("This picture is damaged, or was cut short.") from error
    colors = _in_srgb(opened)
    if opened.has_transparency_data:
        alpha = opened.convert("RGBA").getchannel("A")
        if alpha.getextrema() != (255, 255):
            colors.putalpha(alpha)
    # A camera's or an author's notes stay behind.
    colors.info = {}
    return colors, opened.format != "PNG"


def _in_srgb(image: Image) -> Image:
    from PIL import ImageCms

    if image.mode.startswith("I"):
        # Converting would turn all but the darkest of its 65,536 grays white.
        plain = image.point(lambda gray: gray / _SIXTEEN_BITS).convert("L")
    else:
        plain = image.convert(
            {"1": "L", "L": "L", "LA": "L", "CMYK": "CMYK"}.get(image.mode, "RGB")
        )
    if not (embedded := image.info.get("icc_profile")):
        return plain.convert("RGB")
    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(embedded))
        # Like a browser, ignore a profile that is left over from other colors.
        if profile.profile.xcolor_space.strip() != _PROFILE_SPACES[plain.mode]:
            return plain.convert("RGB")
        to_srgb = ImageCms.buildTransform(
            profile, ImageCms.createProfile("sRGB"), plain.mode, "RGB"
        )
        return to_srgb.apply(plain)
    except (OSError, ImageCms.PyCMSError) as error:
        raise ValueError("This picture's color profile is damaged.") from error


def reduced(image: Image, scale: float) -> Image:
    """Return the image at this scale, but never enlarged."""
    if scale >= 1:
        return image
    width, height = (max(1, round(side * scale)) for side in image.size)
    return image.resize((width, height), PIL.Image.Resampling.LANCZOS, reducing_gap=2)


def in_inks(image: Image, inks_of: Callable[[str], Sequence[float]]) -> Image:
    """Return an RGB image in CMYK. `inks_of` is asked for a grid of colors, and not for each."""
    from PIL import ImageFilter

    steps = [round(255 * step / (_TABLE_SIDE - 1)) for step in range(_TABLE_SIDE)]
    colors = (f"#{red:02X}{green:02X}{blue:02X}" for blue, green, red in product(steps, repeat=3))
    table = [amount for color in colors for amount in inks_of(color)]
    return image.filter(ImageFilter.Color3DLUT(_TABLE_SIDE, table, channels=4, target_mode="CMYK"))


class ColorProfile:
    """An ICC profile. One that is damaged raises ValueError."""

    def __init__(self, data: bytes) -> None:
        from PIL import ImageCms

        try:
            opened = ImageCms.ImageCmsProfile(io.BytesIO(data))
            self.device_class = opened.profile.device_class
            self.colors = opened.profile.xcolor_space.strip()
            self.description = opened.profile.profile_description or ""
            self.is_for_cmyk_printer = (self.device_class, self.colors) == ("prtr", "CMYK")
            if self.is_for_cmyk_printer:
                self._from_rgb = ImageCms.buildTransform(
                    ImageCms.createProfile("sRGB"),
                    opened,
                    "RGB",
                    "CMYK",
                    ImageCms.Intent.RELATIVE_COLORIMETRIC,
                    ImageCms.Flags.BLACKPOINTCOMPENSATION,
                )
        except (OSError, ImageCms.PyCMSError) as error:
            raise ValueError(str(error)) from error

    def cmyk(self, color: str) -> list[float]:
        """Return the amount of each ink for an RGB color, from 0 to 1."""
        given, mixed = PIL.Image.new("RGB", (1, 1), color), PIL.Image.new("CMYK", (1, 1))
        # Pillow's own `apply` also writes the profile anew, which fails for some.
        self._from_rgb.transform.apply(given.getim(), mixed.getim())
        return [value / 255 for value in mixed.tobytes()]
