"""Two games in, the keys of game.yaml that differ and the playing times out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from bitcoinlumbus_print.check.play.forecast import Forecast, forecast_game
from bitcoinlumbus_print.model.game import Game
from bitcoinlumbus_print.model.text import as_written

# A game that cannot be won is slow to simulate, and this many tries show that it is one.
_FIRST_GAMES = 20


class RuleChange(NamedTuple):
    """A value is None where the key is absent."""

    key: str
    before: Any
    after: Any


def compare_rules(old: Game, new: Game) -> list[RuleChange]:
    return list(_changes("", as_written(old), as_written(new)))


def _changes(key: str, old: Any, new: Any) -> Iterator[RuleChange]:
    """A level or topic is known by its id, so that a new one does not shift the others."""
    if isinstance(old, list) and isinstance(new, list):
        old, new = ({entry["id"]: entry for entry in entries} for entries in (old, new))
        if list(old) != list(new):
            yield RuleChange(key, list(old), list(new))
        for name in filter(old.__contains__, new):
            yield from _changes(f"{key}.{name}", old[name], new[name])
    elif isinstance(old, dict) and isinstance(new, dict):
        for name in new | old:
            yield from _changes(f"{key}.{name}".removeprefix("."), old.get(name), new.get(name))
    elif old != new:
        yield RuleChange(key, old, new)


def playing_time(game: Game, deck: Iterable[Mapping[str, str]]) -> Forecast:
    """The figures that "simulate" gives."""
    tally = Counter((card["topic"], card["level"]) for card in deck)
    counts = {
        topic.id: {level.id: tally[topic.id, level.id] for level in game.levels}
        for topic in game.topics
    }
    tried = forecast_game(game, counts, games=_FIRST_GAMES)
    return tried if tried.stalled == 1 else forecast_game(game, counts)
