"""simulate and fit."""

from typing import Any

import click

from bitcoinlumbus_print.check.outcome import folders_used
from bitcoinlumbus_print.cli import options
from bitcoinlumbus_print.cli.terminal import say, say_findings, say_outcome, warn

PLAYERS = click.IntRange(1, 99)
MINUTES = click.IntRange(1, 1440)


@click.command(short_help="Play the edition many times, and estimate how long it takes.")
@click.option("--players", type=PLAYERS, metavar="N", help="Default: as many as the game takes.")
@click.option(
    "--games", type=click.IntRange(1, 100_000), default=2000, metavar="N", help="Default: 2000."
)
@click.option("--seed", type=click.IntRange(0), default=0, metavar="N", help="Default: 0.")
@click.option(
    "--format", "form", type=click.Choice(["text", "json"]), default="text", help="Default: text."
)
@options.folders
@options.language
@click.option("--draft", is_flag=True, help="Accepted for symmetry: counts never stop this.")
def simulate(players: int | None, games: int, seed: int, form: str, **given: Any) -> None:
    """Play the edition many times. Minutes are an estimate, not measured on players."""
    from bitcoinlumbus_print import api
    from bitcoinlumbus_print.cli.playing_words import forecast_json, forecast_lines
    from bitcoinlumbus_print.jobs.simulate import simulate_edition

    request = api.request_for(home_printer=False, **given)
    played, obstacles = simulate_edition(request, players, games, seed)
    if form == "json":
        click.echo(forecast_json(played))
    else:
        say_findings(obstacles)
        say(*folders_used(request.folders), "", *forecast_lines(played))


@click.command(short_help="Make game.yaml suit the cards, or a playing time.")
@click.option("--minutes", type=MINUTES, metavar="N", help="Also fit route and victory to this.")
@click.option("--players", type=PLAYERS, metavar="N", help="How many play at one table.")
@click.option("--dry-run", is_flag=True, help="Show the changes, and write nothing.")
@options.folders
def fit(minutes: int | None, players: int | None, dry_run: bool, **given: Any) -> None:
    """Rewrite the numbers in game.yaml to suit the cards as they are. Comments stay.

    Minutes are an estimate, not measured on players.
    """
    from bitcoinlumbus_print import api
    from bitcoinlumbus_print.check.play.forecast import forecast, playing_time
    from bitcoinlumbus_print.cli import playing_words as playing
    from bitcoinlumbus_print.jobs.fit import fit_edition, save
    from bitcoinlumbus_print.load.workspace import find_workspace

    request = api.request_for(home_printer=False, **given)
    fitted = fit_edition(request, minutes, players)
    if fitted.rewrites and not dry_run:
        find_workspace(content=given["content"]).own_content()
        save(fitted)
    for rewrite in fitted.rewrites:
        say(*playing.rewrite_lines(rewrite), "")
    say_outcome(request.outcome(fitted.findings))
    played = forecast(fitted.edition)
    say(playing_time(played))
    warn([playing.stalls(played)] if played.stalled else [])
    warn(playing.missed_time(minutes, fitted.edition.game.minutes))
    if not fitted.rewrites:
        say("game.yaml already suits the cards. Nothing was changed.")
    else:
        say("This was a dry run. Nothing was written." if dry_run else "Saved these changes.")


COMMANDS = [simulate, fit]
