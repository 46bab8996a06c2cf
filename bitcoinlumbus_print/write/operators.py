"""Write shapes, SVG artwork and QR codes as PDF page operators."""

import re
from functools import cache, lru_cache

from bitcoinlumbus_print.draw.drawing import QrCode, Shape
from bitcoinlumbus_print.draw.shapes import Outline
from bitcoinlumbus_print.draw.typeset import qr
from bitcoinlumbus_print.model.artwork import Artwork, Pen
from bitcoinlumbus_print.write.inks import Inks

_FORMATS = {
    decimals: {
        op: f"%.{decimals}f " * count + op for op, count in (("m", 2), ("l", 2), ("c", 6), ("h", 0))
    }
    for decimals in (1, 2)
}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_DARK_RUN = re.compile("1+")


def path_operators(outline: Outline, decimals: int = 2) -> str:
    formats = _FORMATS[decimals]
    return " ".join([formats[operator] % values for operator, values in outline])


def shape_operators(shape: Shape, inks: Inks) -> str:
    path = path_operators(shape.outline)
    painted = _paint(inks, path, shape.fill, shape.stroke, shape.weight, even_odd=False)
    return f"[{' '.join(map(str, shape.dash))}] 0 d {painted} [] 0 d" if shape.dash else painted


def qr_operators(code: QrCode, inks: Inks) -> str:
    """Return a QR code as one filled path, so that no renderer shows seams between modules."""
    rows = qr.pattern(code.address)
    across = len(rows) + 2 * qr.QUIET_ZONE
    module = code.box.width / across
    runs = " ".join(
        _dark_run(run.span(), y)
        for y, row in enumerate(rows, qr.QUIET_ZONE)
        for run in _DARK_RUN.finditer(row)
    )
    place = f"{module:.6f} 0 0 {module:.6f} {code.box.x:.3f} {code.box.y:.3f} cm"
    return f"q {place} {inks.paper} 0 0 {across} {across} re f {inks.black} {runs} f Q"


@lru_cache(maxsize=256)
def artwork_operators(
    artwork: Artwork, colors: tuple[tuple[str, str], ...], tint: str | None, inks: Inks
) -> str:
    width, height = artwork.frame
    lines = [f"q 0 0 {width:g} {height:.2f} re W n"]
    ends = None
    for shape in artwork.colored(colors, tint):
        if shape.stroke and ends != _line_ends(shape.pen):
            lines.append(ends := _line_ends(shape.pen))
        path = path_operators(shape.outline, 1)
        lines.append(_paint(inks, path, shape.fill, shape.stroke, shape.pen.weight, shape.even_odd))
    return "\n".join([*lines, "Q"])


def _paint(
    inks: Inks, path: str, fill: str | None, stroke: str | None, weight: float, even_odd: bool
) -> str:
    state = f"{inks.fill(fill)} " if fill else ""
    state += f"{inks.stroke(stroke)} {weight:.3f} w " if stroke else ""
    if not fill:
        return f"{state}{path} {'S' if stroke else 'n'}"
    return f"{state}{path} {'B' if stroke else 'f'}{'*' if even_odd else ''}"


@cache
def _dark_run(span: tuple[int, int], y: int) -> str:
    return f"{span[0] + qr.QUIET_ZONE} {y} {span[1] - span[0]} 1 re"


def _line_ends(pen: Pen) -> str:
    return f"{_CAPS[pen.cap]} J {_JOINS[pen.join]} j {pen.miter_limit:.2f} M"
