"""One table, read as a card file and as a bank: where the two agree, and where they must not."""

import io
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font
from support.banks import METALS, as_csv

from bitcoinlumbus_print.load.banks.formats import read_bank
from bitcoinlumbus_print.load.banks.keys import settle_keys
from bitcoinlumbus_print.load.banks.question import Notes
from bitcoinlumbus_print.load.cards import load_cards
from bitcoinlumbus_print.load.source import File, in_memory
from bitcoinlumbus_print.model.findings import Findings

HEADER = [
    "id",
    "level",
    "topic",
    "question",
    "a",
    "b",
    "c",
    "d",
    "answer",
    "explanation",
    "sources",
]


def row(key="B", choices=METALS):
    return ["E1", "explorer", "money", "Which one?", *choices, key, "It shines.", "A book"]


def csv_file(*rows, above="", **dialect):
    return file("a.csv", (above + as_csv(*rows, **dialect)).encode())


def xlsx_file(*rows, change=lambda worksheet: None):
    book, data = Workbook(), io.BytesIO()
    for cells in rows:
        book.active.append(cells)
    change(book.active)
    book.save(data)
    return file("a.xlsx", data.getvalue())


def file(name, data):
    return File(Path("cards", name), in_memory({f"cards/{name}": data}))


def cards(table):
    findings = Findings()
    loaded, _ = load_cards(File(table.path.parent, table.source), None, findings)
    return loaded, [finding.code for finding in findings]


def as_card_file(table):
    """Return the codes of the findings or, without any, the right choices."""
    loaded, codes = cards(table)
    return codes or [card.right_choice for card in loaded]


def questions(table, named=()):
    read = read_bank(table, named, "", "en", Notes())
    settle_keys(read, None, Notes())
    return read


def as_bank(table, named=()):
    return [question.fault or question.right_choice for question in questions(table, named)]


@pytest.mark.parametrize(
    "table",
    [
        csv_file(HEADER, row("Ｂ")),
        csv_file(HEADER, row(), above='"Best" quiz\n'),
        csv_file(HEADER, row(), above='"Our quiz\n', quoting=1),
        csv_file(HEADER, row(), above="For Ann, Ben, Cy, Di, Ed\n" * 3, delimiter=";"),
        csv_file(HEADER, [name.upper() for name in HEADER], row()),
        csv_file(["Own\nnotes", *HEADER], ["", *row()]),
    ],
    ids=[
        "full width",
        "quoted word",
        "open quote",
        "commas",
        "repeated header",
        "header of 2 lines",
    ],
)
def test_both_read_it(table):
    assert as_card_file(table) == as_bank(table) == ["Silver"]


@pytest.mark.parametrize("key", ["Option B", "B - Silver"])
def test_only_a_bank_has_loose_keys(key):
    table = csv_file(HEADER, row(key))
    assert (as_card_file(table), as_bank(table)) == (["bad-answer"], ["Silver"])


def test_in_a_card_file_a_loose_key_is_a_choices_text():
    assert as_card_file(csv_file(HEADER, row("A - B", ["B", "A - B", "A", "0"]))) == ["A - B"]


def test_in_a_bank_a_full_width_choice_is_text():
    table = csv_file(HEADER, row("Ａ", ["Ｏ", "Ａ", "Ｂ", "ＡＢ"]))
    assert (as_card_file(table), as_bank(table)) == (["bad-answer"], ["Ａ"])


def test_a_banks_key_may_repeat_the_label_of_its_choice():
    labeled = ["A) Gold", "B) Silver", "C) Copper", "D) Tin"]
    assert as_bank(csv_file(HEADER, row("B. B) Silver", labeled))) == ["Silver"]


def test_both_may_mix_styles_of_keys():
    table = csv_file(HEADER, row("A"), row("B"), row("Tin"))
    assert as_card_file(table) == as_bank(table) == ["Gold", "Silver", "Tin"]


def test_only_a_bank_takes_a_truth_value_as_text():
    table = xlsx_file(HEADER, row("A", [False, *METALS[1:]]))
    assert (as_card_file(table), as_bank(table)) == (["converted-cell"], ["FALSE"])


def test_a_short_row_above_the_header_is_lost_only_to_a_bank():
    table = csv_file(METALS * 2, HEADER, row())
    assert (as_card_file(table), as_bank(table)) == (["Silver"], ["above the header row", "Silver"])


def test_a_card_files_header_ends_with_its_line():
    [card], codes = cards(csv_file([*HEADER[:9], "explanation\n(optional)"], row()[:10]))
    assert (card.explanation, codes) == ("It shines.", [])


def test_numbered_columns_do_not_take_a_list_in_a_cell_for_the_header():
    named = [(field, str(n)) for n, field in enumerate(["question", *"abcd", "answer"], 1)]
    parts = ["Which parts?", "bud, leaf, stem, root, seed", *METALS[1:], "B"]
    assert as_bank(csv_file(parts, delimiter=";"), named) == ["Silver"]


def test_a_merged_source_keeps_its_link_in_every_row():
    def merge(worksheet):
        worksheet["K2"].hyperlink = "https://example.org/a"
        worksheet.merge_cells("K2:K3")

    table = xlsx_file(HEADER, row(), row(), change=merge)
    assert [card.source_address for card in cards(table)[0]] == ["https://example.org/a"] * 2
    assert [q.sources for q in questions(table)] == ["A book | https://example.org/a"] * 2


@pytest.mark.parametrize("cell", ["B2", "C2", "F2"])
def test_a_bank_leaves_out_struck_text_that_would_print(cell):
    def strike(worksheet):
        worksheet[cell].font = Font(strike=True)

    header = ["Question", "Correct", "Wrong 1", "Wrong 2", "Wrong 3", "Explanation"]
    table = xlsx_file(header, ["Which one?", *METALS, "It shines."], change=strike)
    assert as_bank(table) == ["struck out"]


@pytest.mark.parametrize("make", [csv_file, xlsx_file])
def test_an_empty_file_holds_no_cards(make):
    assert (as_card_file(make()), as_bank(make())) == (["no-cards"], [])
