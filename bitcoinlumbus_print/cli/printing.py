"""build, reprint and calibrate."""

from pathlib import Path
from typing import Any

import click

from bitcoinlumbus_print.cli import options
from bitcoinlumbus_print.cli.terminal import progress, say, say_outcome, warn


class _ListsParts(click.Command):
    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from bitcoinlumbus_print.kit.parts import PARTS

        super().format_help_text(ctx, formatter)
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(f"PART is any of {', '.join(PARTS)}. Without one: the whole kit.")


@click.command(cls=_ListsParts, short_help="Check, then write the kit.")
@click.argument("parts", nargs=-1, metavar="[PART]...")
@options.edition
@options.output
@options.printer
def build(parts: tuple[str, ...], **given: Any) -> None:
    """Check, then write the kit."""
    from bitcoinlumbus_print import api
    from bitcoinlumbus_print.cli import advice

    built = api.build(parts=parts, progress=progress, **given)
    studio, folder = built.kit.studio, built.folder
    say_outcome(built.outcome)
    say("", *advice.printing_advice(built.documents, studio.printing, folder.path))
    if "site" in built.kit.documents:
        say(f"The website is in {folder.path / 'site'}.")
    if "cards" in built.kit.documents:
        say(
            f"This is Edition {built.code}.",
            *advice.card_advice(studio.printing, studio.game.base_url),
        )
    warn(advice.changed_files(folder.changes, folder.path))
    warn(advice.parts_to_build(folder.manifest, folder.missing))
    warn(advice.kit_advice(folder.manifest, built.code))


@click.command(short_help="Print only the named, changed or new cards.")
@click.argument("ids", nargs=-1, metavar="[ID]...")
@click.option(
    "--since",
    metavar="EDITION|MANIFEST",
    help="The code on the old reader's shield, or a manifest.",
)
@options.edition
@options.output
@options.printer
def reprint(ids: tuple[str, ...], since: str | None, output: Path | None, **given: Any) -> None:
    """Write reprint.pdf with the named cards, and those changed or new since an edition."""
    from bitcoinlumbus_print import api
    from bitcoinlumbus_print.cli.advice import changed_files
    from bitcoinlumbus_print.cli.reprint_words import reprint_advice
    from bitcoinlumbus_print.jobs.reprint import reprint_cards

    if not ids and not since:
        raise click.UsageError("Name the cards to print, or give --since.")
    request, folder = api.request_for(**given), api.output_for(output, content=given["content"])
    reprinted = reprint_cards(request, ids, since, folder)
    say_outcome(request.outcome(reprinted.kit.studio.findings))
    say("", *reprint_advice(reprinted, folder))
    warn(changed_files(reprinted.changes, folder))


@click.command(short_help="Measure a printer's scale and duplex offset.")
@click.option(
    "--save", is_flag=True, help="Also save the printer options, so that they are typed once."
)
@options.edition
@options.output
@options.printer
def calibrate(save: bool, output: Path | None, **given: Any) -> None:
    """Write calibration.pdf, which shows a printer's flip edge, scale and back offset."""
    from bitcoinlumbus_print import api
    from bitcoinlumbus_print.cli.advice import changed_files, printing_advice
    from bitcoinlumbus_print.jobs.calibrate import write_calibration
    from bitcoinlumbus_print.load.workspace import find_workspace
    from bitcoinlumbus_print.write.printer import save_printing

    target = given["settings"] or find_workspace(content=given["content"]).settings.path
    if save and not target.exists():
        given["settings"] = None
    request, folder = api.request_for(**given), api.output_for(output, content=given["content"])
    outcome, documents, changes = write_calibration(request, folder)
    say_outcome(outcome)
    say("", *printing_advice(documents, request.printing, folder))
    warn(changed_files(changes, folder))
    if save:
        save_printing(request.printing, target)
        say(f"Saved the printer options in {target}.")
    else:
        say("Then keep what it shows: calibrate --save --sides SIDES --back-offset X,Y")


COMMANDS = [build, reprint, calibrate]
