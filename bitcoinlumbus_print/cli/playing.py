"""The "simulate" and "fit" commands, and their reports."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

import click
import msgspec

from bitcoinlumbus_print import api
from bitcoinlumbus_print.api.calls import MOST
from bitcoinlumbus_print.check.outcome import folders_used
from bitcoinlumbus_print.check.play.forecast import ESTIMATE, Forecast, playing_time
from bitcoinlumbus_print.check.play.match import MAX_ROUNDS
from bitcoinlumbus_print.cli import options
from bitcoinlumbus_print.cli.terminal import say, say_findings, say_outcome, warn
from bitcoinlumbus_print.model.findings import counted

if TYPE_CHECKING:
    from bitcoinlumbus_print.jobs.fitting.changes import Change


_PLAYERS = click.IntRange(1, MOST["players"])
MINUTES = click.IntRange(1, MOST["minutes"])
_BAR_WIDTH = 40
_CONDITIONS = {
    "citadel": "reaching the Citadel",
    "markers": "enough markers",
    "topics": "enough topics",
    "answered": "the right answer that victory asks for",
    "harbor": "emptying the Learning Harbor",
}


@click.command(short_help="Play the edition many times, and estimate how long it takes.")
@click.option("--players", type=_PLAYERS, metavar="N", help="Default: as many as the game takes.")
@click.option(
    "--games",
    type=click.IntRange(1, MOST["games"]),
    default=2000,
    metavar="N",
    help="Default: 2000.",
)
@click.option("--seed", type=click.IntRange(0), default=0, metavar="N", help="Default: 0.")
@click.option(
    "--format", "form", type=click.Choice(["text", "json"]), default="text", help="Default: text."
)
@options.folders
@options.language
@click.option("--draft", is_flag=True, help="Accepted for symmetry: counts never stop this.")
def simulate(form: str, **given: Any) -> None:
    """Play the edition many times. Minutes are an estimate, not measured on players."""
    simulated = api.simulate(**given)
    if form == "json":
        report = {**msgspec.structs.asdict(simulated.forecast), "note": f"Minutes are {ESTIMATE}."}
        click.echo(msgspec.json.format(msgspec.json.encode(report)).decode())
    else:
        say_findings(simulated.outcome.findings)
        say(*folders_used(simulated.outcome.folders), "", *_forecast_lines(simulated.forecast))


@click.command(short_help="Make game.yaml suit the cards, or a playing time.")
@click.option("--minutes", type=MINUTES, metavar="N", help="Also fit route and victory to this.")
@click.option("--players", type=_PLAYERS, metavar="N", help="How many play at one table.")
@click.option("--dry-run", is_flag=True, help="Show the changes, and write nothing.")
@options.folders
def fit(minutes: int | None, dry_run: bool, **given: Any) -> None:
    """Rewrite the numbers in game.yaml to suit the cards as they are. Comments stay.

    Minutes are an estimate, not measured on players.
    """
    fitted = api.fit(minutes=minutes, dry_run=dry_run, **given)
    for rewrite in fitted.rewrites:
        say(f"{rewrite.file}:", *(f"  {own.key}: {_change(own)}" for own in rewrite.changes), "")
    say_outcome(fitted.outcome)
    played = fitted.forecast
    say(playing_time(played))
    warn([_stalled_line(played)] if played.stalled else [])
    warn(missed_time(minutes, fitted.edition.game.minutes))
    if not fitted.rewrites:
        say("game.yaml already suits the cards. Nothing was changed.")
    else:
        say("This was a dry run. Nothing was written." if dry_run else "Saved these changes.")


def _stalled_line(played: Forecast) -> str:
    games = round(played.stalled * played.games)
    return (
        f"Stalled: {games:,} of {counted(played.games, 'game')} ({played.stalled:.1%}) "
        f"had no winner after {MAX_ROUNDS} rounds."
    )


def _forecast_lines(played: Forecast) -> list[str]:
    assumed = played.assumptions
    rates = ", ".join(f"{level} {rate:.0%}" for level, rate in assumed.right.items())
    return [
        playing_time(played),
        *(_figures(played) if played.histogram else []),
        _stalled_line(played),
        "",
        f'Assumed ("simulation" in game.yaml), with seed {played.seed}:',
        f"  {counted(assumed.seconds_per_turn, 'second')} a turn",
        f"  right on a new card: {rates}",
        f"  right in the Learning Harbor: {assumed.harbor_free:.0%} freely, "
        f"and of the rest {assumed.harbor_helped:.0%} with the choices",
    ]


def _figures(played: Forecast) -> list[str]:
    tallest = max(bar.games for bar in played.histogram)
    bars = [
        f"{f'{bar.start}-{bar.end}':>9} {bar.games / played.games:6.1%} "
        + "#" * math.ceil(_BAR_WIDTH * bar.games / tallest)
        for bar in played.histogram
    ]
    seats = ", ".join(f"{seat}: {won:.0%}" for seat, won in enumerate(played.wins_by_seat, 1))
    return [
        "",
        f"{'':9} {'median':>6} 95th percentile",
        f"{'turns':>9} {played.turns.median:6g} {played.turns.p95:g}",
        f"{'minutes':>9} {played.minutes.median:6g} {played.minutes.p95:g}",
        "",
        f"{'minutes':>9} {'games':>6}",
        *(bar.rstrip() for bar in bars),
        "",
        "What holds players up longest (the winner met it last; one turn can meet several):",
        *(f"{share:6.0%} {_CONDITIONS[name]}" for name, share in played.last_met.items()),
        "",
        f"Wins by seat: {seats}",
    ]


def _change(change: Change) -> str:
    if change.new is None:
        return f"removed (was {change.old})"
    return f"{change.new} (new)" if change.old is None else f"{change.old} -> {change.new}"


def missed_time(wanted: int | None, reached: int) -> list[str]:
    if not wanted or wanted == reached:
        return []
    remedy = "Fewer players or levels shorten it"
    if wanted > reached:
        remedy = "More players or topics lengthen it"
    return [
        f"No route and victory give {counted(wanted, 'minute')}. The nearest is {reached} "
        f'({ESTIMATE}), so "minutes" says that. {remedy}.'
    ]
