"""The commands that serve a page: "preview" and "workshop"."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

import click

from bitcoinlumbus_print.check.outcome import folders_used
from bitcoinlumbus_print.cli import options
from bitcoinlumbus_print.cli.terminal import say

F = TypeVar("F", bound=Callable[..., None])


def _port(default: int) -> Callable[[F], F]:
    return click.option(
        "--port",
        type=click.IntRange(0, 65535),
        default=default,
        help=f"Default: {default}; 0 takes any free one.",
    )


_opening = click.option(
    "--open/--no-open",
    "open_browser",
    default=None,
    help="Default: open a browser if run from a terminal.",
)


def _announce(name: str, address: str, open_browser: bool | None) -> None:
    import webbrowser

    say(f"{name} at {address} (Ctrl-C stops it)")
    if open_browser or (open_browser is None and sys.stdout.isatty()):
        webbrowser.open(address)


@click.command(short_help="See every piece in a browser, refreshed on save.")
@_port(8158)
@_opening
@options.edition
@options.printer
def preview(port: int, open_browser: bool | None, **given: Any) -> None:
    """Serve a page of every card and part to this computer only, refreshed on save."""
    from bitcoinlumbus_print.web.preview.server import serve
    from bitcoinlumbus_print.web.preview.watched import Watched

    watched = Watched(**given)

    def announce(address: str) -> None:
        say(*folders_used(watched.first_folders))
        _announce("Preview", address, open_browser)

    serve(watched, port, announce)


@click.command(short_help="Make your own game in a browser.")
@_port(8159)
@_opening
def workshop(port: int, open_browser: bool | None) -> None:
    """Serve the page for making a game to this computer only. It uses none of your folders."""
    from bitcoinlumbus_print.web.workshop.server import serve

    serve(port, lambda address: _announce("Workshop", address, open_browser))
