"""Turn a drawing into a symbol of one color, with Skia. Areas are compared at a grid of spots."""

import math
from collections.abc import Iterator, Sequence

from bitcoinlumbus_print.load.svg import regions
from bitcoinlumbus_print.load.svg.outlines import rectangle
from bitcoinlumbus_print.load.svg.regions import Layer, Region
from bitcoinlumbus_print.load.svg.spots import IN_CELL, SPOTS_ACROSS
from bitcoinlumbus_print.load.svg.values import UnprintableError
from bitcoinlumbus_print.model.artwork import ArtShape
from bitcoinlumbus_print.model.budget import spend
from bitcoinlumbus_print.model.color import BLACK, WHITE, channels

# Differences of tone, where black to white is 1: what looks alike, and what stands out.
_SAME_TONE, _CONTRAST = 0.06, 0.2
# A color is pale if it has less than this share of the strongest one's contrast to the ground.
_PALE = 0.25
# The share of a shape that must lie on another to be a detail of it.
_MOSTLY = 0.8
# Spots on an edge may fall to either side of it once the shapes are joined.
_STRAY_SPOTS = 8

Spot = tuple[float, float]


class _Grid:
    def __init__(self, width: float, height: float) -> None:
        self._step = width / SPOTS_ACROSS, height / SPOTS_ACROSS
        # A background may stop just short of the frame.
        self._inner = self._step[0], self._step[1], width - self._step[0], height - self._step[1]

    def _within(self, box: Sequence[float], areas: Sequence[Region]) -> Iterator[Spot]:
        """Yield the spots in the box, and pay row by row for testing them against the areas."""
        left, top, right, bottom = box

        def line(start: float, end: float, step: float) -> list[float]:
            first, last = max(int(start / step), 0), min(math.ceil(end / step), SPOTS_ACROSS)
            return [(index + IN_CELL) * step for index in range(first, last)]

        columns = line(left, right, self._step[0])
        steps = sum(regions.steps_to_search(area, len(columns)) for area in areas)
        for y in line(top, bottom, self._step[1]):
            spend(steps)
            yield from ((x, y) for x in columns)

    def spots(self, area: Region) -> Iterator[Spot]:
        return filter(area.contains, self._within(area.controlPointBounds, [area]))

    def nearest(self, area: Region) -> Spot:
        """Return the spot nearest to an area that is too small to hold one."""
        left, top, right, bottom = area.bounds
        across, down = self._step
        column, row = (left + right) / 2 // across, (top + bottom) / 2 // down
        return (column + IN_CELL) * across, (row + IN_CELL) * down

    def covered_by(self, *areas: Region) -> bool:
        spots = self._within(self._inner, areas)
        return all(any(area.contains(spot) for area in areas) for spot in spots)


def one_color(shapes: list[ArtShape], width: float, height: float) -> list[ArtShape]:
    """Return the shapes that print, without the background and with light details cut out."""
    grid, frame = _Grid(width, height), regions.region(rectangle(0, 0, width, height))
    layers = [layer for shape in shapes for layer in regions.layers(shape)]
    backgrounds = [index for index, (area, _) in enumerate(layers) if grid.covered_by(area)]
    ground = None
    if backgrounds:
        ground, layers = layers[backgrounds[-1]][1], layers[backgrounds[-1] + 1 :]
    inked = _inked(layers, ground, grid)
    areas = [area for area, _ in layers]
    if ground or not all(inked) or not all(regions.holds(frame, a.bounds) for a in areas):
        areas = [_joined(areas, inked, frame, grid)]
        shapes = [regions.filled(areas[0], BLACK)]
    empty = not any(any(grid.spots(area)) for area in areas)
    if grid.covered_by(*areas) or (empty and ground not in (None, WHITE)):
        raise UnprintableError(
            "In one color this symbol is a solid block. Draw its shape in black on nothing."
        )
    if empty:
        raise UnprintableError("This symbol is empty: no shape shows inside its frame.")
    return shapes


def _tone(color: str) -> float:
    """Return the color's lightness, from 0 for black to 1 for white."""
    red, green, blue = channels(color)
    return 0.299 * red + 0.587 * green + 0.114 * blue


def _inked(layers: list[Layer], ground: str | None, grid: _Grid) -> list[bool]:
    """Return for each layer whether it prints. The others are cut out of what lies beneath."""
    colors = {color for _, color in layers}
    contrast = {color: abs(_tone(color) - _tone(ground or WHITE)) for color in colors}
    if len(colors) < 2 or max(contrast.values()) <= _SAME_TONE:
        return [color != ground for _, color in layers]
    spots = [set(grid.spots(area)) or {grid.nearest(area)} for area, _ in layers]
    strongest = max(contrast.values())
    pale = {color for color in colors if contrast[color] < _PALE * strongest}
    strong = (own for (_, color), own in zip(layers, spots, strict=True) if color not in pale)
    strong_spots = set[Spot]().union(*strong)
    inked = []
    top: dict[Spot, tuple[float, bool]] = {}
    for (_, color), own in zip(layers, spots, strict=True):
        tone = _tone(color)
        beneath = [top[spot] for spot in own if spot in top]
        # A detail stands out from the ink beneath it, or blends into a hole.
        as_hole = sum(ink == (abs(tone - other) >= _CONTRAST) for other, ink in beneath)
        is_detail = as_hole >= _MOSTLY * len(own)
        # A pale shape that stands by itself is a part of the symbol like any other.
        is_light = contrast[color] <= _SAME_TONE or (color in pale and own & strong_spots)
        inked.append(not is_detail and not is_light)
        top |= dict.fromkeys(own, (tone, inked[-1]))
    return inked


def _joined(areas: list[Region], inked: list[bool], frame: Region, grid: _Grid) -> Region:
    if inked == [True] and regions.holds(frame, areas[0].bounds):
        return areas[0]
    whole, expected = Region(), set[Spot]()
    for area, ink in zip(areas, inked, strict=True):
        whole = (regions.union if ink else regions.difference)(whole, area)
        (expected.update if ink else expected.difference_update)(grid.spots(area))
    whole = regions.intersection(whole, frame)
    if len(expected.symmetric_difference(grid.spots(whole))) > _STRAY_SPOTS:
        raise UnprintableError(regions.TOO_INTRICATE)
    return whole
