"""The entry point. Exit codes: 0 fine, 1 the content has errors, 2 could not run."""

import atexit
import gc
import io
import signal
import sys
from typing import Any

import click

from bitcoinlumbus_print import GENERATOR
from bitcoinlumbus_print.check.outcome import CheckFailedError
from bitcoinlumbus_print.cli import (
    checking,
    diff,
    editing,
    exporting,
    importing,
    playing,
    printing,
    serving,
    starting,
)
from bitcoinlumbus_print.cli.cores import collect_garbage_rarely, second_core
from bitcoinlumbus_print.cli.terminal import say, say_findings, say_outcome
from bitcoinlumbus_print.model.findings import CannotRunError, ContentError, Findings

_COMMANDS = [
    checking.check, checking.verify, diff.diff, exporting.export, importing.import_,
    starting.init, editing.translate, serving.preview, serving.workshop,
    playing.simulate, playing.fit,
    printing.build, printing.reprint, printing.calibrate,
]  # fmt: skip


class _ReportsErrors(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ContentError as error:
            findings = Findings()
            findings.add(error.code, str(error), error.where)
            say_findings(findings)
            raise click.exceptions.Exit(1) from error
        except CheckFailedError as error:
            say_outcome(error.outcome)
            say("Nothing was written.")
            raise click.exceptions.Exit(1) from error
        except BrokenPipeError:
            raise
        except OSError as error:
            reason = error.strerror or error
            say(f"Error: {error.filename or 'output'}: {reason}.", color="red", err=True)
        except CannotRunError as error:
            say(f"Error: {error}", color="red", err=True)
        except KeyboardInterrupt:
            say("Interrupted.", err=True)
        raise click.exceptions.Exit(2)


@click.group(
    cls=_ReportsErrors,
    commands=_COMMANDS,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name=GENERATOR, prog_name=GENERATOR)
def cli() -> None:
    """Check and print the Bitcoinlumbus quiz board game. Start with "build"."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # A cancelled CI job or a closed terminal then unwinds like Ctrl-C, except under nohup.
    for name in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
    collect_garbage_rarely()
    # Skip the garbage collection at exit, which only costs time.
    atexit.register(gc.freeze)
    with second_core() as spread:
        cli(prog_name=GENERATOR, obj=spread)
