"""Read the pictures that layout.yaml names, from layouts/pictures."""

import hashlib
import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from bitcoinlumbus_print.load.artwork import read_artwork
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.text import read_bytes
from bitcoinlumbus_print.model.artwork import ArtShape, Bounds, bounds_of
from bitcoinlumbus_print.model.color import BLACK
from bitcoinlumbus_print.model.findings import ContentError, Findings, Where, quoted, suggestion
from bitcoinlumbus_print.model.layout import PictureFiles
from bitcoinlumbus_print.model.picture import (
    MM_PER_INCH,
    ROOMS,
    Bitmap,
    Ground,
    Picture,
    Room,
    grayness,
)
from bitcoinlumbus_print.model.text import Text

MAX_PIXELS = 80_000_000
_MAX_BYTES = 50_000_000
_LEAST_DPI = 150
# A logo's edges gain from more than a photograph's 300.
_MOST_DPI_OF_LOGO, _MOST_DPI_OF_BACKGROUND = 600, 300
# Grays from 0 to 1: the first is lost on parchment, and the second on the night.
_PALE, _DARK = 0.85, 0.3
# So little of a logo's outline may be lost: it is a highlight, or a trace of an old background.
_LEAST_SHARE = 0.05
_MOST_SHAPES_WEIGHED = 500
# A logo's outline is found in a copy of this size, as a band of so many pixels.
_OUTLINE_COPY, _OUTLINE_BAND = 300, 2
_HALF_OPAQUE = 127
# Of a background, this much may be cut off without a word.
_SMALL_CUT = 0.1


def load_pictures(layouts: File, names: PictureFiles, findings: Findings) -> dict[str, Picture]:
    """Return the pictures by their roles. A faulty one is reported and left out."""
    pictures = {}
    for role, room in ROOMS.items():
        if name := getattr(names, role):
            with findings.catching():
                pictures[role] = read_picture(_file_named(layouts / "pictures", name), room)
                _check_size(pictures[role], room, name, findings)
    return pictures


def _file_named(folder: File, name: Text) -> File:
    files = {file.name: file for file in folder.children() if file.is_file()}
    if name in files:
        return files[name]
    hint = suggestion(name, files) if files else "Put it into that folder."
    message = f"There is no file {quoted(name)} in layouts/pictures. {hint}"
    raise ContentError("bad-picture", message, name.where)


def read_picture(file: File, room: Room) -> Picture:
    """Return a picture for this room, or raise ContentError."""
    if file.suffix.lower() != ".svg":
        return _decoded(file.path, read_bytes(file, _MAX_BYTES, "Save it smaller."), room)
    try:
        artwork = read_artwork(file, is_symbol=False)
    except ContentError as error:
        message = f"{error} Or save the picture as a PNG, which can show anything."
        raise ContentError(error.code, message, error.where) from error
    if not artwork.shapes:
        raise ContentError("bad-picture", "This picture shows nothing.", Where(str(file), 1))
    return Picture(artwork, _ground_for(_outer_grays(artwork.shapes[:_MOST_SHAPES_WEIGHED])))


def _outer_grays(shapes: Sequence[ArtShape]) -> Counter[float]:
    """Count the grays of the shapes that lie on the ground, and not within an earlier shape."""
    grays: Counter[float] = Counter()
    filled: list[Bounds] = []
    for shape in shapes:
        bounds = bounds_of(shape.outline)
        if not any(outer.holds(bounds) for outer in filled):
            grays[grayness(shape.stroke or shape.fill or BLACK)] += 1
        if shape.fill:
            filled.append(bounds)
    return grays


def _ground_for(outline: Counter[float]) -> Ground:
    """Return the ground on which none of these grays, which meet it, is lost."""
    least = _LEAST_SHARE * outline.total()
    has_pale = sum(count for gray, count in outline.items() if gray > _PALE) > least
    has_dark = sum(count for gray, count in outline.items() if gray < _DARK) > least
    if not has_pale:
        return "parchment"
    return "middle" if has_dark else "dark"


@lru_cache(maxsize=len(ROOMS))
def _decoded(path: Path, data: bytes, room: Room) -> Picture:
    """Decode a picture once, since the preview and the exports load an edition many times."""
    from bitcoinlumbus_print.model import pillow

    where = Where(str(path))
    try:
        pixels, is_jpeg = pillow.as_seen(data, MAX_PIXELS)
    except pillow.TooManyPixelsError as error:
        message = f"The picture is over the limit of {MAX_PIXELS // 10**6} million pixels."
        raise ContentError("over-limit", f"{message} Save it smaller.", where) from error
    except ValueError as error:
        message = f"{error} Open it in a picture program, and save it again as PNG or JPEG."
        raise ContentError("bad-picture", message, where) from error
    if (shown := pixels.getbbox() if pixels.mode == "RGBA" else (0, 0, *pixels.size)) is None:
        raise ContentError("bad-picture", "This picture is transparent all over.", where)
    # Design programs leave clear margins, which would make a logo small.
    pixels = pixels if room.fills else pixels.crop(shown)
    most_dpi = _MOST_DPI_OF_BACKGROUND if room.fills else _MOST_DPI_OF_LOGO
    pixels = pillow.reduced(pixels, most_dpi / _dpi(room, *pixels.size))
    bitmap = Bitmap(path, hashlib.sha256(data).hexdigest(), pixels, is_jpeg)
    if pixels.mode != "RGBA":
        return Picture(bitmap, "white")
    small = pillow.reduced(pixels, _OUTLINE_COPY / max(pixels.size))
    alphas, grays = small.getchannel("A").tobytes(), small.convert("L").tobytes()
    return Picture(bitmap, _ground_for(_outline_grays(alphas, grays, small.width)))


def _outline_grays(alphas: bytes, grays: bytes, width: int) -> Counter[float]:
    """Count the grays where a picture meets its transparent parts, or its edge."""
    # With a gap after each row, no pixel is the neighbor of one in another row.
    stride = width + _OUTLINE_BAND
    shown = {
        at // width * stride + at % width: grays[at]
        for at, alpha in enumerate(alphas)
        if alpha > _HALF_OPAQUE
    }
    inside = set(shown)
    for step in (1, stride):
        shifts = range(-_OUTLINE_BAND * step, _OUTLINE_BAND * step + 1, step)
        inside = set.intersection(*({at + shift for at in inside} for shift in shifts))
    return Counter(gray / 255 for at, gray in shown.items() if at not in inside)


def _dpi(room: Room, width: int, height: int) -> float:
    return MM_PER_INCH / room.scale_for(width, height)


def _check_size(picture: Picture, room: Room, name: Text, findings: Findings) -> None:
    content = picture.content
    scale = room.scale_for(content.width, content.height)
    width, height = content.width * scale, content.height * scale
    if isinstance(content, Bitmap) and (dpi := MM_PER_INCH / scale) < _LEAST_DPI:
        across, down = (math.ceil(side / MM_PER_INCH * _LEAST_DPI) for side in (width, height))
        message = (
            f"{name} has {content.width} x {content.height} pixels. At {width:.0f} x {height:.0f} "
            f"mm that is {math.floor(dpi)} dpi, which prints blurred. For {_LEAST_DPI} dpi, use "
            f"one of at least {across} x {down} pixels."
        )
        findings.add("coarse-picture", message, name.where)
    if (cut := 1 - room.width * room.height / (width * height)) > _SMALL_CUT:
        sides = "left and right" if width / room.width > height / room.height else "top and bottom"
        message = (
            f"{name} fills {room.width:g} x {room.height:g} mm, so {cut:.0%} of it is cut off, "
            f"at the {sides}."
        )
        findings.note(message, name.where)
