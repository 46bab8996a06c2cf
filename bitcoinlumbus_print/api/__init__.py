"""The documented way to use this package from Python. The command line uses nothing else."""

from bitcoinlumbus_print.api.arguments import Options
from bitcoinlumbus_print.api.calls import (
    Built,
    build,
    calibrate,
    check,
    diff,
    export_sheet,
    export_shop,
    export_site,
    export_tabletop,
    fit,
    import_bank,
    init,
    lay_out,
    load,
    render,
    reprint,
    simulate,
    translate,
    verify,
)
from bitcoinlumbus_print.check.outcome import CheckFailedError, Outcome
from bitcoinlumbus_print.load.banks.question import OptionNeededError
from bitcoinlumbus_print.model.findings import CannotRunError, ContentError

__all__ = [
    "Built",
    "CannotRunError",
    "CheckFailedError",
    "ContentError",
    "OptionNeededError",
    "Options",
    "Outcome",
    "build",
    "calibrate",
    "check",
    "diff",
    "export_sheet",
    "export_shop",
    "export_site",
    "export_tabletop",
    "fit",
    "import_bank",
    "init",
    "lay_out",
    "load",
    "render",
    "reprint",
    "simulate",
    "translate",
    "verify",
]
