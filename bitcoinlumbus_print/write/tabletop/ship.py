"""Model a ship in 3D: its strip, folded into the tent that stands on the paper board."""

import math

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.kit.pieces.tokens import SHIP_BASE

# x, y and z in millimeters, then the place on the strip, from 0 to 1 and from the lower left.
_Corner = tuple[float, float, float, float, float]


def ship_model(strip: Drawing) -> bytes:
    """Return a Wavefront OBJ with y up, for a strip that runs base, face, face, base."""
    right, front, base = strip.height / 2, SHIP_BASE / 2, SHIP_BASE / strip.width
    slope = strip.width / 2 - SHIP_BASE
    height = math.sqrt(slope**2 - front**2)

    def edge(y: float, z: float, along: float) -> tuple[_Corner, _Corner]:
        return (-right, y, z, along, 1), (right, y, z, along, 0)

    def plain(*corners: _Corner) -> list[_Corner]:
        """Return the corners colored like the middle of the base that has no words."""
        return [(*corner[:3], 1 - base / 2, 0.5) for corner in corners]

    front_left, front_right = edge(0, front, base)
    top_left, top_right = edge(height, 0, 0.5)
    back_left, back_right = edge(0, -front, 1 - base)
    rise, lean = front / slope, height / slope
    # Each with its normal, and counterclockwise as seen from outside.
    sides = [
        ((0, rise, lean), [front_left, front_right, top_right, top_left]),
        ((0, rise, -lean), [back_right, back_left, top_left, top_right]),
        ((0, -1, 0), plain(back_left, back_right, front_right, front_left)),
        ((-1, 0, 0), plain(back_left, front_left, top_left)),
        ((1, 0, 0), plain(front_right, back_right, top_right)),
    ]
    lines, first = [], 1
    for normal, corners in sides:
        for corner in corners:
            lines += [_line("v", *corner[:3]), _line("vt", *corner[3:]), _line("vn", *normal)]
        for second in range(first + 1, first + len(corners) - 1):
            lines.append("f " + " ".join(f"{n}/{n}/{n}" for n in (first, second, second + 1)))
        first += len(corners)
    return "\n".join([*lines, ""]).encode()


def _line(kind: str, *numbers: float) -> str:
    return " ".join([kind, *(f"{number:.4f}" for number in numbers)])
