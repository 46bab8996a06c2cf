"""init."""

from pathlib import Path

import click

from bitcoinlumbus_print.cli.playing import MINUTES
from bitcoinlumbus_print.cli.terminal import say, warn
from bitcoinlumbus_print.model.findings import counted


def _ids(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> list[str]:
    ids = [word.strip() for words in given for word in words.split(",") if word.strip()]
    if given and not ids:
        raise click.BadParameter("name at least one.")
    return ids


@click.command(short_help="Start an editable edition.")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
@click.option(
    "--cards", type=click.Choice(["yaml", "csv", "xlsx"]), default="yaml", help="Default: yaml."
)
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
def init(
    folder: Path,
    cards: str,
    topics: list[str],
    levels: list[str],
    minutes: int | None,
    empty: bool,
    language: str,
    install_from: str | None,
) -> None:
    """Start an edition in DIR: content, layouts and a CI workflow. Never overwrites."""
    from bitcoinlumbus_print.check.play.forecast import forecast, playing_time
    from bitcoinlumbus_print.cli.playing_words import missed_time
    from bitcoinlumbus_print.jobs import init as new_edition

    source = install_from or new_edition.installed_from()
    choice = new_edition.Choice(topics, levels, minutes, empty, language)
    edition = new_edition.start_edition(folder, cards, source, choice)
    game, cards_folder = edition.game, folder / "content" / "cards"
    say(f"Started an edition in {folder} from the shipped content and layouts.")
    if empty:
        fit = f"fit --minutes {minutes}" if minutes else "fit"
        say(f'It has no cards. Put yours in {cards_folder}. Then, in {folder}, run "{fit}".')
    else:
        if choice.needs_fitting:
            say(
                f"It has {counted(game.cards, 'card')} in {counted(len(game.topics), 'topic')}, "
                f"and takes {counted(game.route.spaces, 'space')} and "
                f"{counted(game.victory.markers, 'marker')} to win.",
                playing_time(forecast(edition)),
            )
            warn(missed_time(minutes, game.minutes))
        say(f'Its cards are in {cards_folder}. In {folder}, run "preview" or "build".')
    if source:
        say(f"{new_edition.WORKFLOW} installs this program from {source}.")
    else:
        say(
            f"{new_edition.WORKFLOW} needs this program's address: set the repository variable "
            f"{new_edition.SOURCE_VARIABLE} to it, or write it into that file."
        )


COMMANDS = [init]
