"""Coastlines: the same irregular shapes on every run."""

import math
import random
from collections.abc import Sequence

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.shapes import Outline, Point, around, flatten, smooth
from bitcoinlumbus_print.kit.pieces.studio import Studio


def island(center: Point, radius: float, capes: float, seed: int) -> Outline:
    chance = random.Random(seed)
    swings = [(lobes, chance.random() * math.tau, lobes**-0.75) for lobes in (2, 3, 5, 7, 11, 17)]
    count = 60
    heights = [
        sum(size * math.sin(lobes * math.tau * i / count + phase) for lobes, phase, size in swings)
        for i in range(count)
    ]
    low, high = min(heights), max(heights)
    points = [
        around(center, radius + capes * (height - low) / (high - low), 360 * i / count)
        for i, height in enumerate(heights)
    ]
    return smooth(points, closed=True)


def mainland(corners: Sequence[Point], seed: int) -> Outline:
    chance = random.Random(seed)
    points = [
        (x + 2 * chance.random() - 1, y + 2 * chance.random() - 1)
        for x, y in flatten(smooth(corners, closed=True), 5)[:-1]
    ]
    return smooth(points, closed=True)


def paint_shallows(studio: Studio, chart: Drawing, land: Sequence[Outline]) -> None:
    """Draw the lines that follow every coast, each as a wide stroke under a narrower one."""
    colors = studio.colors
    coasts = [segment for coast in land for segment in coast]
    for reach, water in ((5.6, colors.sea), (3.2, colors.shallows), (1.4, colors.white)):
        chart.stroke(coasts, colors.wave, 2 * reach + 0.3)
        chart.stroke(coasts, water, 2 * reach)


def paint_land(studio: Studio, chart: Drawing, coast: Outline) -> None:
    """Fill the coast with parchment, and a beach just inside it."""
    beach = Drawing(chart.width, chart.height)
    beach.paint(coast, studio.colors.parchment, studio.colors.sand, 3.4)
    chart.place(beach, clip=coast)
    chart.stroke(coast, studio.colors.ink, 0.35)
