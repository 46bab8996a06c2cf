"""translate."""

from typing import Any

import click

from bitcoinlumbus_print.cli import options
from bitcoinlumbus_print.cli.terminal import say


@click.command(short_help="Start or update a translation.")
@click.argument("code")
@options.folders
def translate(code: str, **given: Any) -> None:
    """Start or update content/translations/CODE.po, keeping all earlier work."""
    from bitcoinlumbus_print import api
    from bitcoinlumbus_print.jobs.translate import update_translation
    from bitcoinlumbus_print.load.workspace import find_workspace

    find_workspace(content=given["content"]).own_content()
    progress = update_translation(api.request_for(home_printer=False, **given), code.strip())
    say(
        f"Wrote {progress.path}: {progress.done} translated, {progress.stale} marked "
        f'"fuzzy" for revision, {progress.empty} empty.',
        f'See it with "preview --language {progress.path.stem} --draft".',
    )


COMMANDS = [translate]
