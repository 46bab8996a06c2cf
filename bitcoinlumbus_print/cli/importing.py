"""The "import" command, and the options for reading a bank, which "init --from" has too."""

import json
import os
import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

from bitcoinlumbus_print import GENERATOR, api
from bitcoinlumbus_print.cli import import_words, options
from bitcoinlumbus_print.cli.terminal import say
from bitcoinlumbus_print.load.banks.columns import FIELDS
from bitcoinlumbus_print.load.banks.question import KeyStyle, OptionNeededError

F = TypeVar("F", bound=Callable[..., Any])

BANK = click.Path(exists=True, path_type=Path)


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


_READING = (
    click.option("--topic", metavar="NAME", help="For questions whose category is no topic."),
    click.option(
        "--level", metavar="ID", help="For questions with no known difficulty. Default: the first."
    ),
    click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="FIELD=HEADER",
        callback=_columns,
        help=f"A column by its header or number. Repeat it for any of: {', '.join(FIELDS)}.",
    ),
    click.option(
        "--key",
        type=click.Choice(get_args(KeyStyle), case_sensitive=False),
        help="How right answers are written: number counts from 1, index from 0.",
    ),
    click.option(
        "--encoding",
        metavar="NAME",
        help="Of a text file that is not Unicode. Default: that in game.yaml, else Windows-1252.",
    ),
    click.option(
        "--shuffle",
        is_flag=True,
        help="Spread the right answers over the letters: no question relies on its choices' order.",
    ),
)


def reading_options(command: F) -> F:
    for option in reversed(_READING):
        command = option(command)
    return command


@click.command("import", short_help="Add a question bank to the edition, or its corrections.")
@click.argument("file", type=BANK)
@click.option("--update", is_flag=True, help="Also correct the cards that came from this bank.")
@click.option("--retire", is_flag=True, help="With --update: retire the cards whose row is gone.")
@click.option("--force", is_flag=True, help="With --update: also overwrite cards edited by hand.")
@reading_options
@click.option(
    "--format", "form", type=click.Choice(["text", "json"]), default="text", help="Default: text."
)
@options.folders
def import_(
    file: Path, form: str, content: Path | None, layouts: Path | None, **given: Any
) -> None:
    """Add the questions in FILE to the edition, as a new file in its cards folder.

    FILE is a spreadsheet, a JSON or YAML list or a folder of such files, Moodle XML, GIFT, or text
    with lettered choices. Importing it again adds only what is new.
    """
    given = {"content": content, "layouts": layouts, **given}
    with offering_options(file, ["import", str(file)], given):
        imported = api.import_bank(None, file, **given)
    if form == "json":
        click.echo(json.dumps(import_words.as_report(imported), indent=2))
    else:
        import_words.say_import(imported, update=given["update"], retire=given["retire"])
    is_recognized = any(not own.changes_answer for own in imported.kept)
    if not (imported.cards or imported.known or imported.updated or is_recognized):
        raise click.exceptions.Exit(1)


@contextmanager
def offering_options(
    bank: Path, command: Sequence[str], given: Mapping[str, Any]
) -> Iterator[None]:
    """Word an import that would have to guess, with the command line for each way on."""
    try:
        yield
    except OptionNeededError as error:
        say(f"Error: {bank}: {error}", color="red", err=True)
        for line in error.evidence:
            say(line, err=True)
        for remedy in error.remedies:
            say(f"{remedy.meaning}:", f"  {command_line(command, given, remedy.options)}", err=True)
        say("Nothing was written.", err=True)
        raise click.exceptions.Exit(2) from error


def command_line(
    command: Sequence[str], given: Mapping[str, Any], added: Sequence[str] = ()
) -> str:
    """Return the command as it was given, with the `added` options in place of its own."""
    words = [GENERATOR, *command]
    for name, value in given.items():
        option = f"--{name.replace('_', '-')}"
        if value and name != "columns" and option not in added:
            words += [option] if value is True else [option, str(value)]
    replaced = {word.partition("=")[0] for word in added}
    for field, header in given["columns"]:
        if field not in replaced:
            words += ["--column", f"{field}={header}"]
    return " ".join(map(_quoted_for_shell, [*words, *added]))


def _quoted_for_shell(word: str) -> str:
    quoted = shlex.quote(word)
    return f'"{word}"' if os.name == "nt" and quoted != word else quoted
