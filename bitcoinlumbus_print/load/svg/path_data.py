"""Read SVG path data as lines and cubic curves. Written for speed: every command runs it."""

import cmath
import math
import re

from bitcoinlumbus_print.load.svg.values import NUMBER, UnprintableError
from bitcoinlumbus_print.model.artwork import Outline
from bitcoinlumbus_print.model.budget import spend
from bitcoinlumbus_print.model.findings import quoted

_COMMANDS = frozenset("MmZzLlHhVvCcSsQqTtAa")
# The last choice catches a stray character, which then fails as a number.
_WORD = re.compile(rf"[A-Za-z]|{NUMBER}|[^\s,]")
# An arc's two flags are single digits, which need no space after them.
_ARC_COMMAND = re.compile(r"[Aa][^A-DF-Za-df-z]*")
_ARC_VALUES = [f"({NUMBER})"] * 3 + ["([01])"] * 2 + [f"({NUMBER})"] * 2
# Never from the middle of a number, where a long one would be read again for each digit.
_ARC = re.compile(r"(?!(?<=[0-9])[0-9])" + r"[\s,]*+".join(_ARC_VALUES))


def read_path(data: str) -> Outline:
    words = _words(data)
    # A "z" can make two segments, and any other word less than one.
    spend(len(words) // 2 + 3 * (data.count("z") + data.count("Z")))
    outline: Outline = []
    x = y = start_x = start_y = control_x = control_y = 0.0
    command = kind = previous = ""
    waiting = words[::-1]
    take = waiting.pop
    try:
        while waiting:
            left = len(waiting)
            if waiting[-1] in _COMMANDS:
                command = take()
                kind = command.lower()
            elif kind == "m":
                command, kind = "l" if command == "m" else "L", "l"
            elif kind == "z":
                raise ValueError
            if not previous and kind != "m":
                raise ValueError
            if previous == "z" and kind != "m":
                outline.append(("m", (x, y)))
            dx, dy = (x, y) if kind == command else (0.0, 0.0)
            if kind == "c" or kind == "s":
                if kind == "c":
                    x1, y1 = float(take()) + dx, float(take()) + dy
                elif previous in "cs":
                    x1, y1 = 2 * x - control_x, 2 * y - control_y
                else:
                    x1, y1 = x, y
                control_x, control_y = float(take()) + dx, float(take()) + dy
                x, y = float(take()) + dx, float(take()) + dy
                outline.append(("c", (x1, y1, control_x, control_y, x, y)))
            elif kind in "lhv":
                x = x if kind == "v" else float(take()) + dx
                y = y if kind == "h" else float(take()) + dy
                outline.append(("l", (x, y)))
            elif kind == "m":
                start_x, start_y = x, y = float(take()) + dx, float(take()) + dy
                outline.append(("m", (x, y)))
            elif kind == "z":
                x, y = start_x, start_y
                outline.append(("h", ()))
            elif kind in "qt":
                if kind == "q":
                    control_x, control_y = float(take()) + dx, float(take()) + dy
                elif previous in "qt":
                    control_x, control_y = 2 * x - control_x, 2 * y - control_y
                else:
                    control_x, control_y = x, y
                x1, y1 = (x + 2 * control_x) / 3, (y + 2 * control_y) / 3
                x, y = float(take()) + dx, float(take()) + dy
                x2, y2 = (x + 2 * control_x) / 3, (y + 2 * control_y) / 3
                outline.append(("c", (x1, y1, x2, y2, x, y)))
            else:
                start, curve = complex(x, y), [float(take()) for _ in range(5)]
                x, y = float(take()) + dx, float(take()) + dy
                outline += _arc(start, complex(x, y), *curve)
            previous = kind
    except (ValueError, IndexError, ArithmeticError):
        near = quoted(" ".join(words[-left:][:8]), 40)
        raise UnprintableError(f"This path's data is malformed at {near}.") from None
    return outline


def _words(data: str) -> list[str]:
    if "a" in data or "A" in data:
        data = _ARC_COMMAND.sub(lambda arcs: _ARC.sub(r" \1 \2 \3 \4 \5 \6 \7 ", arcs[0]), data)
    return [] if data == "none" else _WORD.findall(data)


def _arc(
    start: complex, end: complex, rx: float, ry: float, tilt: float, large: float, sweep: float
) -> Outline:
    """Return an arc as cubic curves. It is worked out on the unit circle, in complex numbers."""
    if start == end:
        return []
    if not rx or not ry:
        return [("l", (end.real, end.imag))]
    turn = cmath.rect(1, math.radians(tilt))
    reach = (start - end) / 2 / turn
    half_chord = complex(reach.real / abs(rx), reach.imag / abs(ry))
    # Radii that are too small to span the chord grow until they do.
    growth = max(abs(half_chord), 1)
    rx, ry, half_chord = abs(rx) * growth, abs(ry) * growth, half_chord / growth
    center = -1j * half_chord * math.sqrt(max(1 / abs(half_chord) ** 2 - 1, 0))
    center *= -1 if bool(large) == bool(sweep) else 1
    spoke = half_chord - center
    span = cmath.phase((-half_chord - center) / spoke) % math.tau - (0 if sweep else math.tau)

    def place(point: complex) -> tuple[float, float]:
        point += center
        point = complex(point.real * rx, point.imag * ry) * turn + (start + end) / 2
        return point.real, point.imag

    count = int(abs(span) / 1.6) + 1  # A cubic follows up to a quarter circle closely.
    handle = 4j / 3 * math.tan(span / count / 4)
    curves: Outline = []
    for _ in range(count):
        last, spoke = spoke, spoke * cmath.rect(1, span / count)
        controls = (*place(last * (1 + handle)), *place(spoke * (1 - handle)))
        curves.append(("c", (*controls, *place(spoke))))
    return curves
