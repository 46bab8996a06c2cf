"""The "translate" command."""

from itertools import count
from typing import TYPE_CHECKING, Any

import click

from bitcoinlumbus_print import api
from bitcoinlumbus_print.cli import options
from bitcoinlumbus_print.cli.terminal import say

if TYPE_CHECKING:
    from bitcoinlumbus_print.write.po import StageProgress


@click.command(short_help="Start or update a translation.")
@click.argument("code")
@options.folders
def translate(code: str, **given: Any) -> None:
    """Start or update content/translations/CODE.po, keeping all earlier work."""
    translated = api.translate(None, code, **given)
    say(
        f"Wrote {translated.path}: {translated.done} translated, {translated.stale} marked "
        f'"fuzzy" for revision, {translated.empty} empty.',
        *map(_stage_line, count(1), translated.stages),
        f'See it with "preview --language {translated.path.stem} --draft".',
    )


def _stage_line(number: int, stage: "StageProgress") -> str:
    entries = stage.done + stage.stale + stage.empty
    left = f"{stage.words_left:,} of {stage.words:,} words left" if stage.words_left else "done"
    return f"  Stage {number}, {stage.name}: {stage.done:,} of {entries:,} entries; {left}."
