"""Collect the workshop page's files, with all that its first step needs before Python answers."""

import io
import json

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from bitcoinlumbus_print import api
from bitcoinlumbus_print.load.source import SHIPPED_LAYOUTS
from bitcoinlumbus_print.load.text import MAX_FILE_BYTES
from bitcoinlumbus_print.model.edition import SHIPPED, Edition
from bitcoinlumbus_print.model.game import Level, Topic
from bitcoinlumbus_print.model.layout import Badge, LevelLook
from bitcoinlumbus_print.web.pages import page_files
from bitcoinlumbus_print.web.workshop import columns, work

_ART = ("ship", "compass", "harbor", "windmill", "observatory", "citadel")
# Of the example sheet's columns, in characters.
_WIDTHS = (14, 46, 20, 20, 20, 20, 10, 14, 46)
_ROWS_TO_FILL_IN = 200


def workshop_files(runtime: str = "") -> dict[str, bytes]:
    """Return the page's files. With the folder of a `runtime`, it runs Python in the browser."""
    files = page_files("workshop", runtime=runtime)
    editions = {own: api.load(SHIPPED, language=own) for own in work.LANGUAGES}
    facts = _facts(editions["en"]) | {"decks": {key: _deck(own) for key, own in editions.items()}}
    files["facts.json"] = json.dumps(facts).encode()
    for name in _ART:
        files[f"art/{name}.svg"] = (SHIPPED_LAYOUTS / f"art/{name}.svg").read()
    for symbol in (SHIPPED_LAYOUTS / "symbols").files(".svg"):
        files[f"symbols/{symbol.name}"] = symbol.read()
    for language in work.LANGUAGES:
        rows = json.loads(files[f"words/{language}.json"])["example.rows"]
        files[f"example-{language}.xlsx"] = _example_sheet(rows)
    return files


def _facts(shipped: Edition) -> dict[str, object]:
    layout = shipped.look.layout
    taken = {layout.bonus.symbol, *(level.symbol for level in layout.levels.values())}
    symbols = [file.stem for file in (SHIPPED_LAYOUTS / "symbols").files(".svg")]
    return {
        "symbols": [name for name in symbols if name not in taken],
        "fields": columns.FIELDS,
        "limits": {
            "sheet": MAX_FILE_BYTES,
            "logo": work.MOST_LOGO_BYTES,
            "saved": work.MOST_SAVED_BYTES,
            "saved_files": work.MOST_SAVED_FILES,
            "records": work.MOST_RECORDS,
            "rows": work.MOST_ROWS,
            "title": work.MOST_TITLE_CHARACTERS,
            "players": (work.FEWEST_PLAYERS, work.MOST_PLAYERS),
            "minutes": (work.FEWEST_MINUTES, work.MOST_MINUTES),
            "tables": (1, work.MOST_TABLES),
        },
    }


def _deck(shipped: Edition) -> dict[str, object]:
    """Return the topics and levels that can be ticked."""
    look, game = shipped.look, shipped.game

    def tick(entry: Topic | Level, badge: Badge | LevelLook) -> dict[str, str]:
        return {"id": entry.id, "name": entry.name, "symbol": badge.symbol, "color": badge.color}

    return {
        "topics": [tick(topic, look.topics[topic.id]) for topic in game.topics],
        "levels": [tick(level, look.levels[level.id]) for level in game.levels],
    }


def _example_sheet(rows: list[list[str]]) -> bytes:
    """Return a workbook whose cells are all text, so that 1/2 or 3.10 stays as it is typed."""
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.freeze_panes = "A2"
    for row in rows:
        sheet.append([cell or None for cell in row])
    for column, width in enumerate(_WIDTHS, 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
        for line in range(1, _ROWS_TO_FILL_IN + 1):
            cell = sheet.cell(line, column)
            cell.number_format, cell.alignment = "@", Alignment(vertical="top", wrap_text=True)
        heading = sheet.cell(1, column)
        heading.font, heading.fill = Font(bold=True), PatternFill("solid", fgColor="F6EBD0")
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()
