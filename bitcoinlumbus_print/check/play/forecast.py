"""Simulate many games and sum them up. Minutes are an estimate, not measured on players."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from bitcoinlumbus_print.check.play.match import Match
from bitcoinlumbus_print.check.play.strategy import Counts
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import counted
from bitcoinlumbus_print.model.game import Game
from bitcoinlumbus_print.model.text import Text, as_written

GAMES = 2000
_MOST_REMEMBERED = 1000
# Enough for a median within a few percent, in a tenth of a second.
QUICK_GAMES = 300
ESTIMATE = "an estimate, not measured on players"
_MAX_BARS = 14
_BAR_MINUTES = (1, 2, 5, 10, 15, 30, 60)


class Percentiles(Struct, frozen=True):
    """The median and the 95th percentile of a figure. Both are None if no game ended."""

    median: float | None
    p95: float | None


class Bar(Struct, frozen=True):
    """A bar of the histogram: the games that took at least `start` minutes, and under `end`."""

    start: int
    end: int
    games: int


class Assumptions(Struct, frozen=True):
    seconds_per_turn: int
    right: dict[str, float]
    harbor_free: float
    harbor_helped: float


class Forecast(Struct, frozen=True):
    """The summary of many simulated games.

    `stalled` is a share of all games. The other figures are of those that ended.
    `last_met` gives, for each condition of victory, how often the winner met it last.
    """

    players: int
    games: int
    seed: int
    turns: Percentiles
    minutes: Percentiles
    stalled: float
    wins_by_seat: list[float]
    last_met: dict[str, float]
    histogram: list[Bar]
    assumptions: Assumptions


REMEMBERED: dict[str, Forecast] = {}


def forecast(
    edition: Edition, players: int | None = None, *, games: int = GAMES, seed: int = 0
) -> Forecast:
    """Return how long the edition takes to play. The same arguments give the same result."""
    return forecast_game(edition.game, edition.counts, players, games=games, seed=seed)


def forecast_game(
    game: Game, counts: Counts, players: int | None = None, *, games: int = GAMES, seed: int = 0
) -> Forecast:
    """Return how long a game with these numbers of cards takes. Recent results are remembered."""
    # A fit tries the same numbers again, and most saves in the preview change only words.
    played = replace(game, title=Text(), minutes=0, variant=False, base_url=Text(), waive={})
    key = repr((as_written(played), counts, players, games, seed))
    if key not in REMEMBERED:
        if len(REMEMBERED) >= _MOST_REMEMBERED:
            REMEMBERED.clear()
        REMEMBERED[key] = _simulated(game, counts, players, games, seed)
    return REMEMBERED[key]


def _simulated(game: Game, counts: Counts, players: int | None, games: int, seed: int) -> Forecast:
    assumed = game.simulation
    players = players or game.assumed_players
    match = Match(game, counts, Random(seed).random)
    endings = [ending for _ in range(games) if (ending := match.play(players))]
    turns = sorted(ending.turns for ending in endings)
    minutes = [round(count * assumed.seconds_per_turn / 60, 1) for count in turns]
    wins = Counter(ending.seat for ending in endings)
    last_met = Counter(condition for ending in endings for condition in ending.last_met)
    return Forecast(
        players=players,
        games=games,
        seed=seed,
        turns=_percentiles(turns),
        minutes=_percentiles(minutes),
        stalled=(games - len(endings)) / games,
        wins_by_seat=[wins[seat] / max(1, len(endings)) for seat in range(players)],
        last_met={name: count / len(endings) for name, count in last_met.most_common()},
        histogram=_histogram(minutes),
        assumptions=Assumptions(
            assumed.seconds_per_turn,
            {str(level): chance for level, chance in game.chances.items()},
            assumed.harbor_free,
            assumed.harbor_helped,
        ),
    )


def cards_needed(game: Game, counts: Counts) -> dict[str, int]:
    """Return how many cards of each level last for 19 in 20 games at a full table."""
    match = Match(game, counts, Random(0).random)
    endings = [ending for _ in range(QUICK_GAMES) if (ending := match.play(game.players.max))]
    drawn = {level.id: sorted(own.drawn[level.id] for own in endings) for level in game.levels}
    return {level: int(_percentiles(own).p95 or 0) for level, own in drawn.items()}


def _percentiles(ascending: Sequence[float]) -> Percentiles:
    if not ascending:
        return Percentiles(None, None)
    return Percentiles(*(ascending[math.ceil(share * len(ascending)) - 1] for share in (0.5, 0.95)))


def _histogram(ascending: Sequence[float]) -> list[Bar]:
    if not ascending:
        return []
    narrowest = (ascending[-1] - ascending[0]) / (_MAX_BARS - 1)
    width = next((step for step in _BAR_MINUTES if step >= narrowest), math.ceil(narrowest))
    games = Counter(int(minutes // width) for minutes in ascending)
    return [Bar(n * width, (n + 1) * width, games[n]) for n in range(min(games), max(games) + 1)]


def playing_time(played: Forecast) -> str:
    """Return the forecast as one sentence."""
    median, p95, players = played.minutes.median, played.minutes.p95, played.players
    if median is None or p95 is None:
        return f"With {counted(players, 'player')}, no simulated game came to an end."
    return (
        f"With {counted(players, 'player')} a game takes about {counted(round(median), 'minute')}, "
        f"and 19 in 20 end within {math.ceil(p95)} ({ESTIMATE})."
    )
