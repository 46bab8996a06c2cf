"""Turn SVG's shape elements into outlines."""

import math
from collections.abc import Mapping

from bitcoinlumbus_print.load.svg.path_data import read_path
from bitcoinlumbus_print.load.svg.values import length, numbers
from bitcoinlumbus_print.model.artwork import Outline
from bitcoinlumbus_print.model.budget import spend

SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})


def outline_of(tag: str, given: Mapping[str, str], width: float, height: float) -> Outline:
    """Return a shape element's outline. Percentages refer to `width` and `height`."""

    def lengths(across: str, down: str) -> tuple[float, float]:
        return length(given.get(across) or "0", width), length(given.get(down) or "0", height)

    def radii() -> tuple[float, float]:
        stated = [name for name in ("rx", "ry") if given.get(name, "auto") != "auto"]
        return lengths(stated[0], stated[-1]) if stated else (0, 0)

    match tag:
        case "path":
            return read_path(given.get("d", ""))
        case "line":
            return [("m", lengths("x1", "y1")), ("l", lengths("x2", "y2"))]
        case "rect":
            return rectangle(*lengths("x", "y"), *lengths("width", "height"), *radii())
        case "circle" | "ellipse":
            x, y = lengths("cx", "cy")
            radius = length(given.get("r") or "0", diagonal(width, height))
            rx, ry = (radius, radius) if tag == "circle" else radii()
            if min(rx, ry) <= 0:
                return []
            half = f"A{rx} {ry} 0 0 1"
            return read_path(f"M{x + rx} {y}{half} {x - rx} {y}{half} {x + rx} {y}z")
        case _:
            spend(len(given.get("points", "")))
            points = " ".join(map(str, numbers(given.get("points", ""))))
            closing = "z" if tag == "polygon" else ""
            return read_path(f"M{points}{closing}") if points else []


def diagonal(width: float, height: float) -> float:
    """Return the length that a percentage without a direction refers to, as in a radius."""
    return math.hypot(width, height) / math.sqrt(2)


def rectangle(
    x: float, y: float, width: float, height: float, rx: float = 0, ry: float = 0
) -> Outline:
    if min(width, height) <= 0:
        return []
    right, bottom = x + width, y + height
    if min(rx, ry) <= 0:
        return read_path(f"M{x} {y}H{right}V{bottom}H{x}z")
    rx, ry = min(rx, width / 2), min(ry, height / 2)
    corner = f"A{rx} {ry} 0 0 1"
    return read_path(
        f"M{x + rx} {y}H{right - rx}{corner} {right} {y + ry}V{bottom - ry}"
        f"{corner} {right - rx} {bottom}H{x + rx}{corner} {x} {bottom - ry}V{y + ry}"
        f"{corner} {x + rx} {y}z"
    )
