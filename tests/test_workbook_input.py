"""What only a workbook has: formats, formulas, links, merged cells, strokes and pictures."""

import io
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image
from openpyxl.styles import Font
from PIL import Image as Picture
from support.editions import card, cards
from support.paper import all_text

from bitcoinlumbus_print.load.tables.cell_numbers import shown_number

pytestmark = pytest.mark.short_rules


@pytest.fixture
def sheet():
    sheet = Workbook().active
    sheet.append(list(card()))
    for fields in cards(2):
        sheet.append(list((fields | {"sources": fields["sources"][0]["url"]}).values()))
    return sheet


@pytest.fixture
def saved(edition, sheet):
    own = edition([])

    def save(*replacements):
        """Replacements in the sheet's XML stand in for what openpyxl cannot write."""
        data = io.BytesIO()
        sheet.parent.save(data)
        with zipfile.ZipFile(data) as old, zipfile.ZipFile(own.cards / "a.xlsx", "w") as new:
            for name in old.namelist():
                part = old.read(name)
                for before, after in replacements if name.endswith("sheet1.xml") else ():
                    part = part.replace(b"<v />", b"<v></v>").replace(b"<v/>", b"<v></v>")
                    assert before.encode() in part
                    part = part.replace(before.encode(), after.encode())
                new.writestr(name, part)
        return own

    return save


def printed(own):
    own.build("cards")
    return own.manifest()["cards"]


@pytest.mark.parametrize(
    ("value", "code", "language", "shown"),
    [
        (21_000_000, "#,##0", "en", "21,000,000"),
        (21_000_000, "#,##0", "fr", "21\u202f000\u202f000"),
        (6.25, "General", "pt-BR", "6,25"),
        (1e-08, "General", "en", "0.00000001"),
        (0.1 + 0.2, "General", "en", "0.3"),
        (2.675, "0.00", "en", "2.68"),
        (0.5, "#.##", "en", ".5"),
        (0.515, "0.0%", "de", "51,5%"),
        (0.51, "0%", "fr", "51%"),
        (7, "000", "en", "007"),
        (-5, "General", "sv", "-5"),
        (-1234.5, '"$"#,##0.00', "en", "-$1,234.50"),
        (-1234.5, "#,##0.00_);[Red]\\(#,##0.00\\)", "en", "(1,234.50)"),
        (1234.5, "#,##0.00\\ [$€-407]", "de", "1.234,50 €"),
        (0, '_(* #,##0_);_(* \\(#,##0\\);_(* "-"_);_(@_)', "en", "-"),
        (3.125, '0.000" BTC; 1.0%"', "de", "3,125 BTC; 1.0%"),
        (21_000_000, '0.0,," M"', "en", "21.0 M"),
        (2.1e15, "#,##0", "en", "2,100,000,000,000,000"),
        (2.1e15, "0.00E+00", "en", "2.10E+15"),
    ],
)
def test_a_number_reads_as_its_cell_shows_it(value, code, language, shown):
    assert shown_number(value, code, language) == shown


def test_numbers_print_in_the_editions_language(sheet, saved):
    sheet["E2"], sheet["F2"] = 21_000_000, 6.25
    sheet["E2"].number_format = "#,##0"
    own = saved()
    own.edit("game.yaml", "language: en", "language: de")
    own.build("cards")
    assert "A 21.000.000 B 6,25" in all_text(own.output / "cards.pdf")


def test_a_formula_gives_its_saved_result(sheet, saved):
    sheet["E2"], sheet["K2"] = "=20+1", '=""'
    sheet["L2"] = '=HYPERLINK("https://example.org/book","The book")'
    own = saved(
        ("20+1</f><v>", "20+1</f><v>21"),
        ('r="K2"', 'r="K2" t="str"'),
        ('r="L2"', 'r="L2" t="str"'),
        ('book")</f><v>', 'book")</f><v>The book'),
    )
    assert printed(own)[0]["qr"] == "https://example.org/book"
    assert "A 21 B" in all_text(own.output / "cards.pdf")


@pytest.mark.parametrize("stand_in", ["", "0"])
def test_a_formula_that_was_never_calculated_says_so(sheet, saved, stand_in):
    sheet["E2"] = "=20+1"
    found = saved(("</f><v>", f"</f><v>{stand_in}")).only_finding()
    assert found["code"] == "converted-cell"
    assert "no saved result" in found["message"]


def test_a_link_gives_the_address_unless_one_is_typed(sheet, saved):
    sheet["L2"] = "The coin book"
    sheet["L2"].hyperlink = "https://example.org/coin book"
    sheet["L2"].hyperlink.location = "gold"
    sheet["L3"].hyperlink = "https://example.org/stale"
    sheet["D2"].hyperlink = "https://example.org/elsewhere"
    own = saved()
    addresses = ["https://example.org/coin%20book#gold", "https://example.org/chart/2"]
    assert [entry["qr"] for entry in printed(own)] == addresses
    own.build("logbook")
    assert "The coin book" in all_text(own.output / "logbook.pdf")


def test_a_merged_value_holds_for_all_its_rows_and_makes_no_card(sheet, saved):
    sheet["B2"] = "captain"
    sheet.merge_cells("B2:B9")
    sheet.merge_cells("D3:D4")
    sheet["A5"] = 4
    assert [entry["level"] for entry in printed(saved())] == ["captain", "captain"]


def test_a_struck_row_is_a_warning_until_it_is_retired(sheet, saved):
    for cell in sheet[3]:
        cell.font = Font(strike=True)
    found = saved().only_finding()
    assert (found["code"], found["severity"], found["card"]) == ("struck-text", "warning", "T002")
    sheet["M1"], sheet["M3"] = "retired", True
    assert saved().codes() == []


def test_a_raised_digit_is_not_lowered_in_silence(sheet, saved):
    sheet["E2"] = CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "8"))
    assert saved().codes() == ["converted-cell"]


def test_a_hidden_row_prints_with_a_note(sheet, saved):
    sheet.row_dimensions[3].hidden = True
    own = saved()
    assert [(note["card"], "hidden" in note["message"]) for note in own.report()["notes"]] == [
        ("T002", True)
    ]
    assert (own.codes(), len(printed(own))) == ([], 2)


@pytest.mark.parametrize(("corner", "codes"), [("D3", ["dropped-picture"]), ("A1", []), ("P2", [])])
def test_a_picture_is_a_warning_on_a_card_and_a_note_elsewhere(sheet, saved, corner, codes):
    data = io.BytesIO()
    Picture.new("RGB", (8, 8)).save(data, "png")
    sheet.add_image(Image(data), corner)
    own = saved()
    assert own.codes() == codes
    assert "1 picture" in own.report()["notes"][0]["message"]
