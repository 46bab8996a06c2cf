"""Check that the game still takes the minutes that game.yaml states."""

from collections.abc import Iterator

from bitcoinlumbus_print.check.play.forecast import QUICK_GAMES, forecast
from bitcoinlumbus_print.check.waivers import Remark
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import Findings, counted, quoted, suggestion
from bitcoinlumbus_print.model.game import Game

# The median may be off by this share, or by these minutes if that is more.
_TOLERANCE = 0.2
_TOLERANCE_MINUTES = 3


def check_assumptions(game: Game, findings: Findings) -> None:
    assumed, players = game.simulation, game.players
    for level_id in assumed.right:
        if not game.level(level_id):
            hint = suggestion(level_id, (level.id for level in game.levels))
            message = f"Unknown level {quoted(level_id)}. {hint}"
            findings.add("unknown-level", message, level_id.where)
    if assumed.players and not players.min <= assumed.players <= players.max:
        message = f'"players" must be from {players.min} to {players.max}, as the game is.'
        findings.add("bad-value", message, assumed.at("players"))


def playing_time_remarks(edition: Edition) -> Iterator[Remark]:
    stated, where = edition.game.minutes, edition.game.at("minutes")
    if not stated:
        return
    played = forecast(edition, games=QUICK_GAMES)
    median, remedy = played.minutes.median, f'Run "fit --minutes {stated}", or change "minutes".'
    if median is None:
        yield Remark("playing-time", f"No simulated game came to an end. {remedy}", where)
    elif abs(median - stated) > max(_TOLERANCE * stated, _TOLERANCE_MINUTES):
        message = (
            f"With {counted(played.players, 'player')} the game takes about "
            f"{counted(round(median), 'minute')}, not {stated} "
            f"(an estimate, not measured on players). {remedy}"
        )
        yield Remark("playing-time", message, where)
