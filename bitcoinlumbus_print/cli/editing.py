"""The "init", "translate" and "preview" commands."""

import sys
from pathlib import Path
from typing import Any

import click

from bitcoinlumbus_print import api
from bitcoinlumbus_print.api.calls import CARD_FILES
from bitcoinlumbus_print.check.outcome import folders_used
from bitcoinlumbus_print.check.play.forecast import playing_time
from bitcoinlumbus_print.cli import options
from bitcoinlumbus_print.cli.playing import MINUTES, missed_time
from bitcoinlumbus_print.cli.terminal import say, warn
from bitcoinlumbus_print.model.findings import counted


def _ids(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> list[str]:
    ids = [word.strip() for words in given for word in words.split(",") if word.strip()]
    if given and not ids:
        raise click.BadParameter("name at least one.")
    return ids


@click.command(short_help="Start an editable edition.")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
@click.option("--cards", type=click.Choice(CARD_FILES), default="yaml", help="Default: yaml.")
@click.option("--topics", multiple=True, callback=_ids, metavar="ID,ID", help="Default: all.")
@click.option("--levels", multiple=True, callback=_ids, metavar="ID,ID", help="Default: all.")
@click.option(
    "--minutes",
    type=MINUTES,
    metavar="N",
    help="Fit the game to this time: an estimate, not measured on players.",
)
@click.option("--language", metavar="CODE", default="", help="A shipped one. Default: en.")
@click.option("--empty", is_flag=True, help="Without any cards, for a deck of your own.")
@click.option(
    "--install-from",
    metavar="ADDRESS",
    help="The git+https:// address or wheel from which CI installs this program.",
)
def init(folder: Path, **given: Any) -> None:
    """Start an edition in DIR: content, layouts and a CI workflow. Never overwrites."""
    started = api.init(folder, **given)
    game, choice, cards_folder = started.edition.game, started.choice, folder / "content" / "cards"
    say(f"Started an edition in {folder} from the shipped content and layouts.")
    if choice.empty:
        fit = f"fit --minutes {choice.minutes}" if choice.minutes else "fit"
        say(f'It has no cards. Put yours in {cards_folder}. Then, in {folder}, run "{fit}".')
    else:
        if choice.needs_fitting:
            say(
                f"It has {counted(game.cards, 'card')} in {counted(len(game.topics), 'topic')}, "
                f"and takes {counted(game.route.spaces, 'space')} and "
                f"{counted(game.victory.markers, 'marker')} to win.",
                playing_time(started.forecast),
            )
            warn(missed_time(choice.minutes, game.minutes))
        say(f'Its cards are in {cards_folder}. In {folder}, run "preview" or "build".')
    if started.install_from:
        say(f".github/workflows/cards.yml installs this program from {started.install_from}.")
    else:
        say(
            "The workflows in .github/workflows need this program's address: write it after "
            '"SOURCE:" in both. The repository variable BITCOINLUMBUS_PRINT_SOURCE also serves, '
            "but not for pull requests from forks."
        )


@click.command(short_help="Start or update a translation.")
@click.argument("code")
@options.folders
def translate(code: str, **given: Any) -> None:
    """Start or update content/translations/CODE.po, keeping all earlier work."""
    translated = api.translate(None, code, **given)
    say(
        f"Wrote {translated.path}: {translated.done} translated, {translated.stale} marked "
        f'"fuzzy" for revision, {translated.empty} empty.',
        f'See it with "preview --language {translated.path.stem} --draft".',
    )


@click.command(short_help="See every piece in a browser, refreshed on save.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8158,
    help="Default: 8158; 0 takes any free one.",
)
@click.option(
    "--open/--no-open",
    "open_browser",
    default=None,
    help="Default: open a browser if run from a terminal.",
)
@options.edition
@options.printer
def preview(port: int, open_browser: bool | None, **given: Any) -> None:
    """Serve a page of every card and part to this computer only, refreshed on save."""
    import webbrowser

    from bitcoinlumbus_print.web.server import serve
    from bitcoinlumbus_print.web.watched import Watched

    watched = Watched(**given)

    def announce(address: str) -> None:
        say(*folders_used(watched.first_folders), f"Preview at {address} (Ctrl-C stops it)")
        if open_browser or (open_browser is None and sys.stdout.isatty()):
            webbrowser.open(address)

    serve(watched, port, announce)
