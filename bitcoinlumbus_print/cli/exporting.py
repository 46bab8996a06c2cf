"""The "export" commands."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from bitcoinlumbus_print import api
from bitcoinlumbus_print.check.outcome import folders_used
from bitcoinlumbus_print.cli import advice, cores, options
from bitcoinlumbus_print.cli.terminal import progress, say, say_outcome, warn
from bitcoinlumbus_print.model.findings import counted

if TYPE_CHECKING:
    from bitcoinlumbus_print.jobs.request import Written


@click.group(short_help="Write a spreadsheet, a website, shop files or a tabletop save.")
def export() -> None:
    """Write a spreadsheet, a website, files for a card printer, or a table to play at online."""


@export.command(short_help="The deck as .csv or .xlsx.")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Overwrite FILE if it exists.")
@click.option("--draft", is_flag=True, help="Accepted for symmetry: counts never stop this export.")
@options.folders
@options.language
def sheet(file: Path, **given: Any) -> None:
    """Write every card to FILE (.csv or .xlsx), ready to edit and read back."""
    edition = api.export_sheet(None, file, **given).edition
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
@click.option("--copies", type=int, default=1, metavar="N", help="Order this many games.")
@options.edition
@options.output
@options.paper
@options.thickness
@options.low_ink
@options.card_size
def shop(**given: Any) -> None:
    """Write the game with bleed: PNG files for a vendor's products, or for "generic" PDFs."""
    exported = api.export_shop(progress=progress, spread=cores.spread(), **given)
    _say_findings_and_changes(exported)
    say(*advice.shop_advice(exported))


@export.command(short_help="The website, with a ready ZIP for each kind of printer.")
@click.option(
    "--workshop",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help='Publish what "make workshop" wrote there too, and link to it.',
)
@options.edition
@options.output
def site(**given: Any) -> None:
    """Write public/: the site in every language, with the whole kit as one ZIP."""
    exported = api.export_site(spread=cores.spread(), **given)
    _say_findings_and_changes(exported)
    sites = exported.sites
    kits, languages = sum(len(own.kits) for own in sites), ", ".join(own.language for own in sites)
    say(f"Wrote the site ({languages}) and {counted(kits, 'ready kit')} to {exported.path}.")
    if sites[0].card_url:
        say(f"The QR codes lead to {sites[0].card_url}, and not to this site.")
    elif sites[0].base_url:
        say(f"Publish that folder at {sites[0].base_url}, where the QR codes lead.")
    else:
        say(*advice.advice_without_site(sites[0].deck, "Each kit has the logbook."))


@export.command(short_help="A Tabletop Simulator save.")
@options.edition
@options.output
@options.card_size
def tabletop(**given: Any) -> None:
    """Write tabletop/: a Tabletop Simulator save with the table set up, and its images."""
    exported = api.export_tabletop(**given)
    _say_findings_and_changes(exported)
    say(
        f"Wrote {exported.save} with {counted(len(exported.kit.deck.quiz), 'card')}.",
        "Copy it into Tabletop Simulator's Saves folder.",
    )
    if exported.hosted_at:
        say(
            f'Its images load from {exported.hosted_at} once you publish what "export site" writes.'
        )
    else:
        remedy = (
            "The site hosts only the standard card size."
            if exported.kit.studio.game.base_url
            else 'With a base URL, "export site" hosts them.'
        )
        warn([f"Its images are files on this computer, which friends cannot see. {remedy}"])


def _say_findings_and_changes(exported: Written) -> None:
    say_outcome(exported.outcome)
    warn(advice.changed_files(exported.folder.changes, exported.folder.path))
