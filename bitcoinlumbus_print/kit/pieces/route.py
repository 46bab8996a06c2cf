"""Where the board's spaces lie: evenly along a course, and clear of the seam."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise

from msgspec import Struct

from bitcoinlumbus_print.draw.shapes import Box, Point, flatten, smooth

# Sea between two islands, enough to show the route and its arrow.
_MIN_PASSAGE = 7.0


class DrawnRoute(Struct, frozen=True):
    """A route on the board, on which no space reaches further than `radius` from its center.

    `stops` are indices into `track`: the Harbor, each space, the Citadel.
    """

    track: list[Point]
    stops: list[int]
    radius: float

    @property
    def spaces(self) -> list[Point]:
        return [self.track[index] for index in self.stops[1:-1]]

    def halfway_marks(self) -> Iterator[tuple[Point, float]]:
        """Yield the point between each two stops, and the heading there in degrees."""
        for start, end in pairwise(self.stops):
            leg = self.track[start : end + 1]
            (x, y), (next_x, next_y) = next(
                step
                for step in pairwise(leg)
                if math.dist(step[1], leg[0]) >= math.dist(step[1], leg[-1])
            )
            yield (x, y), math.degrees(math.atan2(next_y - y, next_x - x))


@lru_cache(maxsize=256)
def lay_route(
    waypoints: tuple[Point, ...], spaces: int, radius: float, sea: Box, land: tuple[Box, ...]
) -> DrawnRoute | None:
    """Spread the spaces along the course. Return None if that many of that radius do not fit."""
    track = flatten(smooth(waypoints, closed=False), 40)
    sailed = [0.0, *accumulate(math.dist(*leg) for leg in pairwise(track))]
    apart = 2 * radius + _MIN_PASSAGE
    berths = [
        index
        for index, point in enumerate(track)
        if abs(point[0] - sea.center[0]) > radius + 1
        and sea.inset(radius).distance(point) == 0
        and all(box.distance(point) > radius for box in land)
        and math.dist(point, track[-1]) >= apart
    ]

    def stops_at(leg: int) -> list[int] | None:
        """Put each space at the first berth that is `leg` mm further on, or return None."""
        stops = [0]
        for index in berths:
            if (
                len(stops) <= spaces
                and sailed[index] - sailed[stops[-1]] >= leg
                and all(math.dist(track[index], track[stop]) >= apart for stop in stops)
            ):
                stops.append(index)
        fits = len(stops) > spaces and sailed[-1] - sailed[stops[-1]] >= leg
        return [*stops, len(track) - 1] if fits else None

    # The longest leg that still fits spreads the spaces most evenly.
    too_long = bisect_left(range(int(sailed[-1])), True, key=lambda leg: stops_at(leg) is None)
    stops = stops_at(too_long - 1)
    return DrawnRoute(track, stops, radius) if stops else None
