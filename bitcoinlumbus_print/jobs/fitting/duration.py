"""Change a game's route and victory as little as possible to reach a playing time."""

import math
from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from bitcoinlumbus_print.check.play.forecast import QUICK_GAMES, forecast_game
from bitcoinlumbus_print.check.play.strategy import Counts
from bitcoinlumbus_print.check.reachability import within_reach
from bitcoinlumbus_print.jobs.fitting.numbers import LARGEST_PASS, MAX_STALLED, winnable
from bitcoinlumbus_print.model.game import Game, Requirement

# A game is never made shorter than this.
_FEWEST_SPACES = 3
_FEWEST_MARKERS = 2
# The most that game.yaml allows.
_MOST_SPACES = 99
# The search aims within the first share of the time, and settles for the second.
# Both lie inside the tolerance of the check, which plays the very same games.
_AIM = 0.05
_NEAR_ENOUGH = 0.1


class _Setting(NamedTuple):
    spaces: int
    markers: int


def with_spaces(game: Game, spaces: int) -> Game:
    return replace(game, route=replace(game.route, spaces=spaces))


def fitted_to_minutes(
    game: Game, counts: Counts, wanted: int, has_room: Callable[[int], bool]
) -> Game | None:
    """Return the game changed to take the wanted minutes, or else the nearest that it can.

    Return None if too many games stall with every setting.
    """
    # Searching on from the result until nothing improves is what makes a second run change nothing.
    while True:
        search = _Search(game, counts, wanted, has_room)
        best = search.best()
        if best == search.start:
            break
        game = search.game_with(best)
    minutes = search.minutes(best)
    if math.isinf(minutes):
        return None
    reached = abs(minutes - wanted) <= max(1, _NEAR_ENOUGH * wanted)
    return replace(game, minutes=wanted if reached else max(1, round(minutes)))


class _Search:
    def __init__(
        self, game: Game, counts: Counts, wanted: int, has_room: Callable[[int], bool]
    ) -> None:
        self._game, self._counts, self._wanted, self._has_room = game, counts, wanted, has_room
        self._slack = max(1, _AIM * wanted)
        self._tried: dict[_Setting, float] = {}
        self.start = _Setting(game.route.spaces, game.victory.markers)

    def best(self) -> _Setting:
        """Return the least changed setting that hits the time, or else the nearest to the time."""
        if not self._miss(self.start):
            return self.start
        too_long = self.minutes(self.start) > self._wanted
        best = self.start
        for markers in self._marker_counts(too_long):
            unmoved = self.start._replace(markers=markers)
            if not self._miss(best) and self._distance(unmoved) >= self._distance(best):
                break
            self._try_routes(markers, too_long)
            best = min(self._tried, key=lambda tried: (self._miss(tried), self._distance(tried)))
            if not too_long and self.minutes(unmoved) > self._wanted:
                break
        return best

    def _marker_counts(self, too_long: bool) -> range:
        now = self.start.markers
        if too_long:
            return range(now, min(now, _FEWEST_MARKERS) - 1, -1)
        earnable, _ = within_reach(self._game, self._counts, self._game.levels)
        return range(now, max(now, min(earnable, LARGEST_PASS)) + 1)

    def _try_routes(self, markers: int, too_long: bool) -> None:
        """Simulate routes, by bisection, up to the least changed one that reaches the time."""
        now = self.start.spaces
        if too_long:
            routes = range(now, min(now, _FEWEST_SPACES) - 1, -1)
        else:
            routes = range(now, max(now, longest_route(self._has_room)) + 1)

        def far_enough(spaces: int) -> bool:
            if not self._has_room(spaces):
                return False
            over = self.minutes(_Setting(spaces, markers)) - self._wanted
            return over <= self._slack if too_long else over >= -self._slack

        if far_enough(routes[-1]):
            bisect_left(routes, True, key=far_enough)

    def _miss(self, setting: _Setting) -> float:
        """Return by how many minutes a setting misses the time, beyond what is allowed."""
        return max(0, abs(self.minutes(setting) - self._wanted) - self._slack)

    def _distance(self, setting: _Setting) -> float:
        """Return the size of a change. Squaring makes two small ones less than a large one."""
        pairs = zip(setting, self.start, strict=True)
        return sum(((new - old) / max(1, old)) ** 2 for new, old in pairs)

    def minutes(self, setting: _Setting) -> float:
        if setting not in self._tried:
            played = forecast_game(self.game_with(setting), self._counts, games=QUICK_GAMES)
            median = played.minutes.median
            stalls = median is None or played.stalled > MAX_STALLED
            self._tried[setting] = math.inf if stalls else median or 0
        return self._tried[setting]

    def game_with(self, setting: _Setting) -> Game:
        """Return the game with this setting. Fewer markers shrink topics, unlocks and Pass too."""
        game = with_spaces(self._game, setting.spaces)
        if setting.markers == self.start.markers:
            return game
        share = min(1, setting.markers / max(1, self.start.markers))

        def scaled(need: Requirement) -> Requirement:
            markers, topics = (
                min(count, max(1, round(count * share))) for count in (need.markers, need.topics)
            )
            return replace(need, markers=markers, topics=topics)

        places = max(1, game.markers.pass_size + setting.markers - self.start.markers)
        game = replace(
            game,
            levels=tuple(replace(level, unlock=scaled(level.unlock)) for level in game.levels),
            markers=replace(game.markers, pass_size=min(places, LARGEST_PASS)),
            victory=replace(scaled(game.victory), markers=setting.markers),
        )
        return winnable(game, self._counts)


def longest_route(has_room: Callable[[int], bool]) -> int:
    """Return the most spaces that the board has room for, which may be 0."""
    return bisect_left(range(1, _MOST_SPACES + 1), True, key=lambda spaces: not has_room(spaces))
