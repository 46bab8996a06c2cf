"""import."""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any, get_args

import click

from bitcoinlumbus_print import GENERATOR
from bitcoinlumbus_print.cli import options
from bitcoinlumbus_print.cli.terminal import say, warn
from bitcoinlumbus_print.load.banks.columns import FIELDS
from bitcoinlumbus_print.load.banks.question import KeyStyle, OptionNeededError
from bitcoinlumbus_print.load.text import encoding_fault
from bitcoinlumbus_print.model.findings import suggestion


def _columns(
    _context: click.Context, _option: click.Parameter, given: Sequence[str]
) -> list[tuple[str, str]]:
    named = []
    for text in given:
        field, equals, header = (part.strip() for part in text.partition("="))
        if not equals:
            raise click.BadParameter(f"write {text!r} as FIELD=HEADER, such as question=Frage.")
        if field.lower() not in FIELDS:
            raise click.BadParameter(f"there is no field {field!r}. {suggestion(field, FIELDS)}")
        named.append((field.lower(), header))
    return named


def _encoding(_context: click.Context, _option: click.Parameter, name: str | None) -> str:
    # Unicode is recognized without being named, but naming it is no mistake.
    if not name or name.lower().startswith("utf"):
        return ""
    if fault := encoding_fault(name):
        raise click.BadParameter(fault)
    return name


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
    callback=_encoding,
    help="Of a text file that is not Unicode. Default: that in game.yaml, else Windows-1252.",
)
@options.folders
def import_(file: Path, content: Path | None, layouts: Path | None, **given: Any) -> None:
    """Add the questions in FILE to the edition, as a new file in its cards folder.

    FILE is a table (.csv, .tsv, .xlsx, .xls, .ods), such as Kahoot's template; Moodle's Aiken
    text (.txt); or Open Trivia DB's .json. Importing it again adds only what is new.
    """
    from bitcoinlumbus_print.cli import importing_words as report
    from bitcoinlumbus_print.jobs.import_bank import Reading, import_bank
    from bitcoinlumbus_print.load.workspace import find_workspace

    try:
        imported = import_bank(file, find_workspace(None, content), Reading(**given), layouts)
    except OptionNeededError as error:
        say(f"Error: {file}: {error}", color="red", err=True)
        for remedy in error.remedies:
            line = _command_line(
                file, {"content": content, "layouts": layouts, **given}, remedy.options
            )
            say(f"{remedy.meaning}:", f"  {line}", err=True)
        say("Nothing was written.", err=True)
        raise click.exceptions.Exit(2) from error
    say(*report.added(imported))
    warn(list(report.left_out(imported)))
    for line in report.remarks(imported):
        say(line)
    if not imported.cards and not imported.known:
        raise click.exceptions.Exit(1)


def _command_line(file: Path, given: dict[str, Any], added: Sequence[str]) -> str:
    """The command as it was given, with these options in place of its own."""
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


COMMANDS = [import_]
