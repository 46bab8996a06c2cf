"""Printing in, printer.yaml out."""

from pathlib import Path

from bitcoinlumbus_print import GENERATOR
from bitcoinlumbus_print.load.source import (
    File,
)
from bitcoinlumbus_print.load.text import read_text
from bitcoinlumbus_print.model.printing import Printing
from bitcoinlumbus_print.write.disk import publish
from bitcoinlumbus_print.write.yaml_edit import with_values

_HEADING = f"# Printer options for {GENERATOR}. An option on the command line overrides its line."


def save_printing(printing: Printing, path: Path) -> None:
    right, up = printing.back_offset
    values = {
        "paper": printing.paper,
        "sides": printing.sides,
        "back_offset": f"[{right:g}, {up:g}]",
        "cards_per_sheet": str(printing.cards_per_sheet),
        "thickness": f"{printing.thickness:g}",
        "low_ink": "yes" if printing.low_ink else "no",
    }
    if printing.card_size:
        values["card_size"] = printing.card_size
    saved = with_values(read_text(File(path)) if path.exists() else _HEADING, values)
    path = path.resolve()
    publish(path.parent, {path.name: saved.encode()}, replaceable=[path.name])
