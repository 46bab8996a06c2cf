"""How the reading of tables and answer keys differs between card files and question banks.

A card file is read on every build, so it is read strictly, and its owner mends what is in doubt.
A bank is someone else's file, read once: more is understood, and a row in doubt is left out.
"""

from msgspec import Struct

from bitcoinlumbus_print.load.text import MAX_CARDS


class Policy(Struct, frozen=True):
    # How many filled rows are searched for the header.
    title_rows: int
    # Above the header, a row with this many filled cells is reported as a lost card.
    card_cells: int
    # Whether a CSV header ends with its line if it can, even inside quotes.
    one_line_header: bool
    # Whether a workbook's TRUE and FALSE are text. Someone may have typed "true" or "wahr".
    truth_as_text: bool
    # Whether "Option B", "B - Silver" and "2.0" are keys. They may also be a choice's text.
    loose_keys: bool
    # Whether a CSV row that only starts with a quoted word is read as typed, if it then fits.
    typed_quotes: bool


STRICT = Policy(
    title_rows=MAX_CARDS,
    card_cells=9,
    one_line_header=True,
    truth_as_text=False,
    loose_keys=False,
    typed_quotes=False,
)
LENIENT = Policy(
    title_rows=200,
    card_cells=5,
    one_line_header=False,
    truth_as_text=True,
    loose_keys=True,
    typed_quotes=True,
)
