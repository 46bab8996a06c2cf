"""export."""

from pathlib import Path
from typing import Any

import click

from bitcoinlumbus_print.check.outcome import folders_used
from bitcoinlumbus_print.cli import options
from bitcoinlumbus_print.cli.terminal import progress, say, say_outcome, warn
from bitcoinlumbus_print.model.findings import counted


@click.group(short_help="Write a spreadsheet, a website, shop files or a tabletop save.")
def export() -> None:
    """Write a spreadsheet, a website, files for a card printer, or a table to play at online."""


@export.command(short_help="The deck as .csv or .xlsx.")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Overwrite FILE if it exists.")
@click.option("--draft", is_flag=True, help="Accepted for symmetry: counts never stop this export.")
@options.folders
@options.language
def sheet(file: Path, force: bool, **given: Any) -> None:
    """Write every card to FILE (.csv or .xlsx), ready to edit and read back."""
    from bitcoinlumbus_print import api
    from bitcoinlumbus_print.write.spreadsheet import export_sheet

    # Only a fault in reading could lose text. Any other is often why the deck is being exported.
    edition = api.load(**given)
    export_sheet(edition, file, force=force)
    say(*folders_used(edition.folders), f"Wrote {counted(len(edition.cards), 'card')} to {file}.")


@export.command(short_help="Files for a card printer.")
@click.option(
    "--vendor", required=True, metavar="NAME", help="thegamecrafter, makeplayingcards or generic."
)
@click.option(
    "--icc",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The shop's printer profile. With it, generic is CMYK and PDF/X-4.",
)
@options.edition
@options.output
@options.paper
@options.thickness
@options.low_ink
@options.card_size
def shop(vendor: str, icc: Path | None, output: Path | None, **given: Any) -> None:
    """Write the game with bleed: PNG files for a vendor's products, or for "generic" PDFs."""
    from bitcoinlumbus_print import api
    from bitcoinlumbus_print.cli.advice import changed_files
    from bitcoinlumbus_print.cli.shop_words import shop_advice
    from bitcoinlumbus_print.jobs.export_shop import export_shop

    request = api.request_for(home_printer=False, **given)
    output = api.output_for(output, content=given["content"])
    exported = export_shop(request, vendor.lower(), output, icc, progress)
    say_outcome(request.outcome(exported.kit.studio.findings))
    warn(changed_files(exported.changes, output))
    say(*shop_advice(exported))


@export.command(short_help="The website, with a ready ZIP for each kind of printer.")
@options.edition
@options.output
def site(output: Path | None, **given: Any) -> None:
    """Write public/: the site in every language, with the whole kit as one ZIP."""
    from bitcoinlumbus_print import api
    from bitcoinlumbus_print.cli.advice import changed_files
    from bitcoinlumbus_print.jobs.export_site import public_sites, write_public
    from bitcoinlumbus_print.write.manifest import PUBLIC

    request = api.request_for(home_printer=False, **given)
    output = api.output_for(output, content=given["content"])
    made, *translations = sites = public_sites(request)
    changes = write_public(sites, output)
    for other in translations:
        made.outcome.findings.include(other.outcome.findings, other.language)
    say_outcome(made.outcome)
    warn(changed_files(changes, output))
    kits, languages = sum(len(own.kits) for own in sites), ", ".join(own.language for own in sites)
    say(f"Wrote the site ({languages}) and {counted(kits, 'ready kit')} to {output / PUBLIC}.")
    if made.base_url:
        say(f"Publish that folder at {made.base_url}, where the QR codes lead.")
    else:
        say(
            "There is no base URL, so QR codes open each card's first source, "
            "and each kit has the logbook."
        )


@export.command(short_help="A Tabletop Simulator save.")
@options.edition
@options.output
@options.card_size
def tabletop(output: Path | None, **given: Any) -> None:
    """Write tabletop/: a Tabletop Simulator save with the table set up, and its images."""
    from bitcoinlumbus_print import api
    from bitcoinlumbus_print.cli.advice import changed_files
    from bitcoinlumbus_print.jobs.request import prepare_kit
    from bitcoinlumbus_print.write.tabletop import bundle as files

    request = api.request_for(home_printer=False, **given)
    output = api.output_for(output, content=given["content"])
    kit = request.passed(*prepare_kit(request, files.ON_THE_TABLE))
    say_outcome(request.outcome(kit.studio.findings))
    warn(changed_files(files.export_tabletop(kit, output), output))
    say(
        f"Wrote {output / files.TABLETOP / files.SAVE} with {counted(len(kit.deck.quiz), 'card')}.",
        "Copy it into Tabletop Simulator's Saves folder.",
    )
    if address := files.hosted_at(kit):
        say(f'Its images load from {address} once you publish what "export site" writes.')
    else:
        remedy = (
            "The site hosts only the standard card size."
            if kit.studio.game.base_url
            else 'With a base URL, "export site" hosts them.'
        )
        warn([f"Its images are files on this computer, which friends cannot see. {remedy}"])


COMMANDS = [export]
