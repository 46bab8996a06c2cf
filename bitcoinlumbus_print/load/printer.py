"""printer.yaml in, Printing out: the settings that belong to a printer, not to an edition."""

from collections.abc import Mapping

import msgspec

from bitcoinlumbus_print.load.schema import read_record
from bitcoinlumbus_print.load.source import (
    File,
)
from bitcoinlumbus_print.load.yaml_tree import read_yaml
from bitcoinlumbus_print.model.findings import CannotRunError, Findings
from bitcoinlumbus_print.model.printing import Printing


def choose_printing(settings: File | None, options: Mapping[str, object]) -> Printing:
    """The saved settings, with every option that is given in place of its own."""
    saved = load_printing(settings) if settings else Printing()
    given = {key: options[key] for key in Printing.written_keys() if options.get(key) is not None}
    try:
        checked = msgspec.convert(given, Printing)
    except msgspec.ValidationError as error:
        raise CannotRunError(f"A printer option is not usable: {error}.") from error
    places = {key: where for key, where in saved.places.items() if key and key not in given}
    values = {key: getattr(checked, key) for key in given}
    return msgspec.structs.replace(saved, places=places, **values)


def load_printing(file: File) -> Printing:
    findings = Findings()
    with findings.catching():
        printing = read_record(read_yaml(file, findings), Printing, findings)
        if printing and findings.passed():
            return printing
    raise CannotRunError(" ".join(f"{finding.where}: {finding.message}" for finding in findings))
