"""Turn new text for one of the user's own files into bytes, in the form that the file had."""

import codecs

from bitcoinlumbus_print import GENERATOR
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.text import read_bytes, read_text
from bitcoinlumbus_print.model.printing import Printing
from bitcoinlumbus_print.write.yaml_edit import with_values

_HEADING = f"# Printer options for {GENERATOR}. An option on the command line overrides its line."


def with_line_ends_of(file: File, text: str) -> bytes:
    """Return the text in UTF-8, with the line ends that the file has."""
    # UTF-16 has a zero beside each line end's byte.
    before = read_bytes(file).replace(b"\0", b"") if file.exists() else b""
    line_end = next((end for end in (b"\r\n", b"\n", b"\r") if end in before), b"\n")
    return text.encode().replace(b"\n", line_end)


def saved_like(file: File, text: str) -> bytes:
    """Return the text in UTF-8, with the file's line ends and byte order mark."""
    has_mark = file.exists() and read_bytes(file).startswith(codecs.BOM_UTF8)
    return (codecs.BOM_UTF8 if has_mark else b"") + with_line_ends_of(file, text)


def printer_file(printing: Printing, file: File) -> bytes:
    """Return printer.yaml with these options. Its comments stay."""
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
    return saved_like(file, with_values(read_text(file) if file.exists() else _HEADING, values))
