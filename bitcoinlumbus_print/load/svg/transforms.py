"""Read SVG's transforms and viewBoxes as affine maps."""

import math
import re
from typing import NamedTuple

from bitcoinlumbus_print.load.svg.values import NUMBER, UnprintableError, angle, length, numbers
from bitcoinlumbus_print.model.artwork import Outline
from bitcoinlumbus_print.model.findings import quoted

_STEP = re.compile(r"(?<![A-Za-z])([A-Za-z]++)\s*+\(([^()]*+)\)")
_ARGUMENT = re.compile(rf"{NUMBER}[a-z]*|[^\s,]+")


class Matrix(NamedTuple):
    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    e: float = 0.0
    f: float = 0.0

    def __matmul__(self, inner: "Matrix") -> "Matrix":
        """Return the map that applies `inner` first."""
        a, b, c, d, e, f = self
        return Matrix(
            a * inner.a + c * inner.b,
            b * inner.a + d * inner.b,
            a * inner.c + c * inner.d,
            b * inner.c + d * inner.d,
            a * inner.e + c * inner.f + e,
            b * inner.e + d * inner.f + f,
        )

    @property
    def scale(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))

    @property
    def keeps_circles(self) -> bool:
        """Whether a line is equally wide in every direction afterwards, to about 1%."""
        a, b, c, d = self[:4]
        return a * a + b * b + c * c + d * d <= 2.0001 * abs(a * d - b * c)

    def apply(self, outline: Outline) -> Outline:
        a, b, c, d, e, f = self
        moved: Outline = []
        # Written out, since every point of every drawing passes through here.
        for operator, values in outline:
            if operator == "c":
                x, y, u, v, s, t = values
                values = (
                    a * x + c * y + e, b * x + d * y + f,
                    a * u + c * v + e, b * u + d * v + f,
                    a * s + c * t + e, b * s + d * t + f,
                )  # fmt: skip
            elif values:
                x, y = values
                values = (a * x + c * y + e, b * x + d * y + f)
            moved.append((operator, values))
        return moved


def shift(x: float, y: float) -> Matrix:
    return Matrix(e=x, f=y)


def zoom(factor: float) -> Matrix:
    return Matrix(a=factor, d=factor)


def rotation(degrees: float) -> Matrix:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return Matrix(cos, sin, -sin, cos)


def read_transform(text: str) -> Matrix:
    matrix = Matrix()
    if _STEP.sub("", text).strip(", \t\n") not in ("", "none") or "%" in text:
        raise UnprintableError(f"Cannot read the transform {quoted(text)}.")
    for name, arguments in _STEP.findall(text):
        matrix @= _step(name.lower(), _ARGUMENT.findall(arguments))
    return matrix


def _step(name: str, arguments: list[str]) -> Matrix:
    match name, arguments:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*map(length, arguments))
        case "translate" | "translatex", [x]:
            return shift(length(x), 0)
        case "translatey", [y]:
            return shift(0, length(y))
        case "translate", [x, y]:
            return shift(length(x), length(y))
        case "scale", [_] | [_, _]:
            return Matrix(a=length(arguments[0]), d=length(arguments[-1]))
        case "scalex", [x]:
            return Matrix(a=length(x))
        case "scaley", [y]:
            return Matrix(d=length(y))
        case "rotate", [turn]:
            return rotation(angle(turn))
        case "rotate", [turn, x, y]:
            return around(length(x), length(y), rotation(angle(turn)))
        case "skewx", [slant]:
            return Matrix(c=math.tan(math.radians(angle(slant))))
        case "skewy", [slant]:
            return Matrix(b=math.tan(math.radians(angle(slant))))
    step = f"{name}({' '.join(arguments)})"
    raise UnprintableError(f"Cannot read the transform {quoted(step)}.")


def around(x: float, y: float, matrix: Matrix) -> Matrix:
    return shift(x, y) @ matrix @ shift(-x, -y)


def read_view_box(text: str) -> list[float]:
    box = numbers(text)
    if len(box) != 4 or min(box[2:]) <= 0:
        raise UnprintableError('A viewBox needs a place and a size, such as "0 0 100 100".')
    return box


def fit(view_box: list[float], width: float, height: float, aspect: str) -> Matrix:
    """Return the map from a viewBox into a viewport, as preserveAspectRatio says."""
    left, top, box_width, box_height = view_box
    across, down = width / box_width, height / box_height
    if "none" not in aspect:
        across = down = max(across, down) if "slice" in aspect else min(across, down)
    x = (width - box_width * across) * (0 if "xMin" in aspect else 1 if "xMax" in aspect else 0.5)
    y = (height - box_height * down) * (0 if "YMin" in aspect else 1 if "YMax" in aspect else 0.5)
    return Matrix(across, 0, 0, down, x - left * across, y - top * down)
