"""preview."""

from typing import Any

import click

from bitcoinlumbus_print.check.outcome import folders_used
from bitcoinlumbus_print.cli import options
from bitcoinlumbus_print.cli.terminal import say


@click.command(short_help="See every component in a browser, refreshed on save.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8158,
    help="Default: 8158; 0 takes any free one.",
)
@click.option(
    "--open/--no-open",
    "open_browser",
    default=None,
    help="Default: open a browser if run from a terminal.",
)
@options.edition
@options.printer
def preview(port: int, open_browser: bool | None, **given: Any) -> None:
    """Serve a page of every card and component to this computer only, refreshed on save."""
    import sys
    import webbrowser

    from bitcoinlumbus_print import api
    from bitcoinlumbus_print.web.server import serve
    from bitcoinlumbus_print.web.watched import Watched

    request = api.request_for(**given)

    def announce(address: str) -> None:
        say(*folders_used(request.folders), f"Preview at {address} (Ctrl-C stops it)")
        if sys.stdout.isatty() if open_browser is None else open_browser:
            webbrowser.open(address)

    serve(Watched(**given), port, announce)


COMMANDS = [preview]
