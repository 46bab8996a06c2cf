"""The rulebook's pictures as images for the site's rules page."""

import io
from collections.abc import Mapping

from bitcoinlumbus_print import GENERATOR
from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.shapes import rectangle
from bitcoinlumbus_print.kit.pieces.pictures import PICTURES
from bitcoinlumbus_print.kit.pieces.studio import Studio, once

# In pixels. A phone has three to each of its 360 points, and a wide picture gets zoomed into.
_WIDTH, _WIDE_WIDTH = 1080, 1800
_PAGE_WIDTH = 178.0
_SHOWN_AS_TEXT = ("topics",)


def picture_facts(studio: Studio) -> dict[str, dict[str, object]]:
    """With its size known, a picture that loads late does not move the text."""
    return {
        name: {
            "width": _width(name),
            "height": round(_width(name) * mount.height / mount.width),
            "words": PICTURES[name].says(studio),
        }
        for name, mount in _mounts(studio).items()
    }


def picture_drawings(studio: Studio) -> dict[str, Drawing]:
    return {_file(name): mount for name, mount in _mounts(studio).items()}


def picture_files(studio: Studio, ready: Mapping[str, bytes]) -> dict[str, bytes]:
    """Only those that are not `ready` are painted."""
    files = dict(ready)
    if mounts := {
        name: mount for name, mount in _mounts(studio).items() if _file(name) not in ready
    }:
        from bitcoinlumbus_print.write.raster import rasterize

        images = rasterize(studio.imprint, list(mounts.values()), list(map(_width, mounts)))
        for name, image in zip(mounts, images, strict=False):
            buffer = io.BytesIO()
            image.save(buffer, "JPEG", quality=80, subsampling="4:4:4", comment=GENERATOR)
            files[_file(name)] = buffer.getvalue()
    return files


def _file(name: str) -> str:
    return f"pictures/{name}.jpg"


def _width(name: str) -> int:
    return _WIDE_WIDTH if PICTURES[name].wide else _WIDTH


@once
def _mounts(studio: Studio) -> dict[str, Drawing]:
    return {
        name: _mounted(studio, name)
        for name in studio.edition.rulebook.pictures
        if name in PICTURES and name not in _SHOWN_AS_TEXT
    }


def _mounted(studio: Studio, name: str) -> Drawing:
    with studio.enlarging(1) as finish:
        scene = PICTURES[name].draw(studio, _PAGE_WIDTH)
        margin = scene.width / 40
        mount = Drawing(scene.width + 2 * margin, scene.height + 2 * margin)
        mount.paint(rectangle(mount.box.inset(-1)), studio.colors.parchment)
        mount.place(scene, margin, margin)
        return finish(mount)
