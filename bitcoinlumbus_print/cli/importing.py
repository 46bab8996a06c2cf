"""The "import" command, and its report."""

from __future__ import annotations

import os
import shlex
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click

from bitcoinlumbus_print import GENERATOR, api
from bitcoinlumbus_print.cli import options
from bitcoinlumbus_print.cli.terminal import say, warn
from bitcoinlumbus_print.jobs.importing.places import by_reason, places_of
from bitcoinlumbus_print.load.banks.columns import FIELDS
from bitcoinlumbus_print.load.banks.question import KeyStyle, OptionNeededError
from bitcoinlumbus_print.model.findings import counted, quoted

if TYPE_CHECKING:
    from bitcoinlumbus_print.jobs.import_bank import Imported

_MOST_PLACES = 12


def _columns(
    _context: click.Context, _option: click.Parameter, given: Sequence[str]
) -> list[tuple[str, str]]:
    named = []
    for text in given:
        field, equals, header = (part.strip() for part in text.partition("="))
        if not equals:
            raise click.BadParameter(f"write {text!r} as FIELD=HEADER, such as question=Frage.")
        named.append((field.lower(), header))
    return named


@click.command("import", short_help="Add a question bank to the edition.")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--topic", metavar="ID", help="For questions whose category is no topic.")
@click.option(
    "--level", metavar="ID", help="For questions with no known difficulty. Default: the first."
)
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="FIELD=HEADER",
    callback=_columns,
    help=f"A column by its header or number. Repeat it for any of: {', '.join(FIELDS)}.",
)
@click.option(
    "--key",
    type=click.Choice(get_args(KeyStyle), case_sensitive=False),
    help="How right answers are written: number counts from 1, index from 0.",
)
@click.option(
    "--encoding",
    metavar="NAME",
    help="Of a text file that is not Unicode. Default: that in game.yaml, else Windows-1252.",
)
@options.folders
def import_(file: Path, content: Path | None, layouts: Path | None, **given: Any) -> None:
    """Add the questions in FILE to the edition, as a new file in its cards folder.

    FILE is a table (.csv, .tsv, .xlsx, .xls, .ods), such as Kahoot's template; Moodle's Aiken
    text (.txt); or Open Trivia DB's .json. Importing it again adds only what is new.
    """
    given = {"content": content, "layouts": layouts, **given}
    try:
        imported = api.import_bank(None, file, **given)
    except OptionNeededError as error:
        say(f"Error: {file}: {error}", color="red", err=True)
        for remedy in error.remedies:
            line = _command_line(file, given, remedy.options)
            say(f"{remedy.meaning}:", f"  {line}", err=True)
        say("Nothing was written.", err=True)
        raise click.exceptions.Exit(2) from error
    say(*_added_lines(imported))
    warn(_left_out_lines(imported))
    for line in _remarks(imported):
        say(line)
    if not imported.cards and not imported.known:
        raise click.exceptions.Exit(1)


def _command_line(file: Path, given: dict[str, Any], added: Sequence[str]) -> str:
    """Return the command as it was given, with the `added` options in place of its own."""
    words = [GENERATOR, "import", str(file)]
    for name, value in given.items():
        if value and name != "columns":
            words += [f"--{name}", str(value)]
    replaced = {word.partition("=")[0] for word in added}
    for field, header in given["columns"]:
        if field not in replaced:
            words += ["--column", f"{field}={header}"]
    return " ".join(map(_quoted_for_shell, [*words, *added]))


def _quoted_for_shell(word: str) -> str:
    quoted = shlex.quote(word)
    return f'"{word}"' if os.name == "nt" and quoted != word else quoted


def _added_lines(imported: Imported) -> Iterator[str]:
    cards = imported.cards
    if cards:
        first = cards[0]
        ids = first.id if len(cards) == 1 else f"{first.id} to {cards[-1].id}"
        yield f"Added {counted(len(cards), 'card')} ({ids}) in {imported.file}."
        yield f"  Topics: {_tally(card.topic for card in cards)}."
        yield f"  Levels: {_tally(card.level for card in cards)}."
        yield f"  {first.id} asks {quoted(first.text)} Its answer is {quoted(first.right_choice)}."
    elif imported.known or imported.left_out:
        yield "Added no cards."
    else:
        yield "Added no cards: the file holds no questions."
    if imported.known:
        yield f"The edition has {counted(imported.known, 'question')} of this bank already."


def _left_out_lines(imported: Imported) -> Iterator[str]:
    """Yield the questions left out, by reason: all of them, unless a card file lists them."""
    most = _MOST_PLACES if imported.cards or imported.known else None
    groups = by_reason(imported.left_out)
    if groups:
        yield f"Left out {counted(len(imported.left_out), 'question')}:"
    for reason, questions in groups.items():
        yield f"  {places_of(questions, most)}: {reason}."
    if imported.file and any(len(questions) > _MOST_PLACES for questions in groups.values()):
        yield f"  The end of {imported.file.name} lists them all."


def _remarks(imported: Imported) -> Iterator[str]:
    if not imported.cards:
        return
    for message, places in imported.notes.items():
        concerned = set(places)
        cards = [card for card in imported.cards if card.place in concerned]
        if cards:
            yield f"{message}: {places_of(cards, _MOST_PLACES // 2)}."
        elif not places:
            yield message
    if waived := _tally(code for card in imported.cards for code in card.waive):
        yield f'Warnings waived on the new cards, each under its "waive": {waived}.'
    if imported.warnings:
        yield f'"check" will still warn of {", ".join(imported.warnings)}.'
    yield 'Next, run "fit" to make the numbers in game.yaml suit the cards.'


def _tally(words: Iterable[str]) -> str:
    return ", ".join(f"{word} {number:,}" for word, number in Counter(words).most_common())
