"""Banks in the formats that only a spreadsheet program writes."""

import subprocess
from datetime import date
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from support.banks import HEADER, METALS, answers, choices, imported, run_import

RAISED = InlineFont(vertAlign="superscript")


@pytest.mark.parametrize("kind", ["xls", "ods", "xlsx"])
def test_a_bank_that_libreoffice_saved(edition, kind):
    book = Workbook()
    rows = [
        [],
        [None, *HEADER],
        [None, "Où est l’étain ?", *METALS, 4],
        [None, "How many coins?", 6.25, 12.5, "=5*5", 21000000, 3],
        [None, "Three?", *METALS[:3], None, 1],
        [None, "What share?", 1, 0.5, 2, 5.5, 1],
        [None, "When?", date(2009, 1, 3), *METALS[1:], 1],
        [None, "How many?", CellRichText("10", TextBlock(RAISED, "8")), *METALS[1:], 1],
    ]
    for row in rows:
        book.active.append(row)
    for cell, form in zip(book.active[6][2:6], ["0%", "0%", "000", '0.00 "€"'], strict=True):
        cell.number_format = form
    book.save("bank.xlsx")
    profile = f"-env:UserInstallation={Path('profile').resolve().as_uri()}"
    convert = ["--headless", "--convert-to", kind, "--outdir", "saved", "bank.xlsx"]
    subprocess.run(["soffice", profile, *convert], check=True, capture_output=True)
    own = edition([])
    said = run_import(own, Path("saved", f"bank.{kind}").read_bytes(), name=f"bank.{kind}")
    assert "row 7: a cell that holds a date" in said
    assert "row 8: a cell that holds raised" in said
    assert answers(own) == ["Tin", "25", "Gold", "100%"]
    assert choices(imported(own)[3]) == ["100%", "50%", "002", "5.50 €"]
    assert imported(own)[0]["question"] == "Où est l’étain ?"
    assert imported(own)[1]["a"] == "6.25"
