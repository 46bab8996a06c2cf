"""CSV, TSV and xlsx files as people save them."""

import csv
import datetime
import io
import zipfile

import pytest
from openpyxl import Workbook

from bitcoinlumbus_print.load.edition import load_edition
from bitcoinlumbus_print.model.edition import Folders
from bitcoinlumbus_print.model.findings import Findings

pytestmark = pytest.mark.short_rules

HEADER = "id,level,topic,question,a,b,c,d,answer,explanation,details,sources".split(",")  # noqa: SIM905
ROWS = [
    ["E1", "explorer", "money", "What’s a café’s fee, in €?", "One; two", 'A "big" one', "Zoë", "–",
     "B", "Fees are größer now.", "First.\nSecond.", "A | B | https://example.org/a\nhttps://example.net/b"],
    ["N1", "navigator", "keys", "Who signs?", "You", "I", "We", "They",
     "D", "They hold the key.", "", "https://example.org/c"],
]  # fmt: skip
DECK = [
    ("E1", "explorer", "money", "What’s a café’s fee, in €?",
     ("One; two", 'A "big" one', "Zoë", "–"), "B", "Fees are größer now.", "First.\nSecond.",
     [("A | B", "https://example.org/a"), ("example.net", "https://example.net/b")]),
    ("N1", "navigator", "keys", "Who signs?", ("You", "I", "We", "They"),
     "D", "They hold the key.", "", [("example.org", "https://example.org/c")]),
]  # fmt: skip


def loaded(own):
    findings = Findings()
    edition = load_edition(Folders(own.content, own.layouts), None, findings)
    assert list(findings) == []
    return [
        (c.id, c.level, c.topic, c.question, c.choices, c.answer, c.explanation, c.details,
         [(source.title, source.url) for source in c.sources])
        for c in edition.deck
    ]  # fmt: skip


def as_csv(rows, encoding="utf-8", before="", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return (before + text.getvalue()).encode(encoding)


def as_xlsx(*sheets, formats=()):
    book = Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    for cell, number_format in formats:
        book.worksheets[0][cell].number_format = number_format
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def with_cell(name, value):
    first = list(ROWS[0])
    first[HEADER.index(name)] = value
    return [HEADER, first, ROWS[1]]


TABLE = [HEADER, *ROWS]
SHAPES = {
    "clean": TABLE,
    "title rows": [["Our quiz, 2nd term"], [], ["made by", "class 7"], *TABLE],
    "empty rows": [HEADER, [], ROWS[0], [""] * 12, [" "], ROWS[1], []],
    "empty columns": [["", *row[:3], "", *row[3:], ""] for row in TABLE],
    "extra column": [[note, *row] for note, row in zip(["notes", "check", ""], TABLE, strict=True)],
    "see also": [[*row, note] for note, row in zip(["See also", "E2", ""], TABLE, strict=True)],
    "reordered": [row[::-1] for row in TABLE],
    "header in capitals": [[f" {name.upper()}\xa0" for name in HEADER], *ROWS],
    "numbered empty rows": [*TABLE, ["3"], ["4", "explorer", "money"], ["E5"]],
    "empty fifth choice": [[*HEADER, "e"], *ROWS],
    "escaped line break": with_cell("details", "First._x000B_Second._x000D_"),
    "repeated header": [HEADER, ROWS[0], HEADER, ROWS[1]],
    "stray spaces": [HEADER, *([f" {cell} " for cell in row] for row in ROWS)],
    "level by name": with_cell("level", "EXPLORER"),
    "level in full width": with_cell("level", "ｅｘｐｌｏｒｅｒ"),
    "level with a period": with_cell("level", "Explorer."),
    "answer in full width": with_cell("answer", "Ｂ"),
    "answer b": with_cell("answer", "b"),
    "answer B)": with_cell("answer", "B)"),
    "answer as text": with_cell("answer", 'a "BIG" one'),
    "answer with text": with_cell("answer", 'B) A "big" one'),
    "retired": [[*HEADER, "Retired"], [*ROWS[0], "no"], ROWS[1], ["X", *ROWS[1][1:], "x"]],
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("name", "save"), [("a.csv", as_csv), ("a.xlsx", as_xlsx)])
def test_any_shape_of_table_gives_the_same_deck(edition, shape, name, save):
    own = edition([])
    own.write(f"content/cards/{name}", save(SHAPES[shape]))
    assert loaded(own) == DECK


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.csv", {"encoding": "utf-8-sig"}),
        ("a.csv", {"encoding": "utf-16"}),
        ("a.csv", {"encoding": "cp1252", "delimiter": ";"}),
        ("a.CSV", {"delimiter": "\t"}),
        ("a.Tsv", {"delimiter": "\t", "encoding": "utf-16"}),
        ("a.csv", {"delimiter": ";", "before": "sep=;\r\n"}),
        ("a.csv", {"lineterminator": "\n"}),
        ("a.csv", {"lineterminator": "\r", "quoting": csv.QUOTE_ALL}),
        ("a.csv", {"lineterminator": "\r\r\n"}),
    ],
)
def test_any_encoding_separator_and_line_end_gives_the_same_deck(edition, name, options):
    own = edition([])
    own.write(f"content/cards/{name}", as_csv(TABLE, **options))
    assert loaded(own) == DECK


def test_a_translated_name_stands_for_its_id(edition):
    own = edition([])
    own.edit("game.yaml", "name: Money", "name: Geld und Münzen")
    own.write("content/cards/a.csv", as_csv(with_cell("topic", "geld und MÜNZEN")))
    assert loaded(own) == DECK


def test_several_worksheets_are_read_and_litter_is_not(edition):
    own = edition([])
    own.write("content/cards/a.XLSX", as_xlsx([["Notes"]], [HEADER, ROWS[1]], [HEADER, ROWS[0]]))
    for litter in ("~$a.xlsx", ".~lock.a.xlsx#", ".DS_Store", "._a.xlsx", "Thumbs.db", "a.csv~"):
        own.write(f"content/cards/{litter}", b"\x00\xff")
    assert loaded(own) == DECK


def test_a_renamed_details_column_is_not_dropped_in_silence(edition):
    own = edition([])
    own.write("content/cards/a.csv", as_csv([[*HEADER[:10], "More details", "sources"], *ROWS]))
    assert own.codes() == ["unknown-column"]


def test_a_sheet_of_cards_without_a_header_is_not_skipped_in_silence(edition):
    own = edition([])
    own.write("content/cards/a.xlsx", as_xlsx([HEADER, ROWS[0]], [ROWS[1]]))
    assert own.codes() == ["skipped-rows"]


@pytest.mark.parametrize(("name", "save"), [("~1.csv", as_csv), ("#1.xlsx", as_xlsx)])
def test_nor_is_a_card_that_sorting_moved_above_the_header(edition, name, save):
    own = edition([])
    own.write(f"content/cards/{name}", save([ROWS[1], HEADER, ROWS[0]]))
    assert own.codes() == ["skipped-rows"]


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [(2009, "General", "2009"), (2009.0, "0", "2009"), (0.51, "0%", "51%"), (-1, "General", "-1")],
)
def test_a_whole_number_or_percentage_prints_as_the_sheet_shows_it(
    edition, value, number_format, shown
):
    own = edition([])
    own.write(
        "content/cards/a.xlsx", as_xlsx(with_cell("a", value), formats=[("E2", number_format)])
    )
    assert loaded(own)[0][4][0] == shown


@pytest.mark.parametrize(
    ("value", "number_format"),
    [
        (1 / 3, "General"),
        (0.5, "# ?/?"),
        (5, '[>9]0"k";0'),
        (10**18, "General"),
        (datetime.date(2009, 1, 3), "yyyy-mm-dd"),
        (datetime.time(12, 30), "h:mm"),
        (True, "General"),
        ("=1+1", "General"),
        ("#NAME?", "General"),
    ],
)
def test_any_other_converted_cell_is_an_error_that_names_it(edition, value, number_format):
    own = edition([])
    own.write(
        "content/cards/a.xlsx", as_xlsx(with_cell("a", value), formats=[("E2", number_format)])
    )
    found = own.only_finding()
    assert (found["code"], found["line"], found["card"]) == ("converted-cell", 2, "E1")
    assert found["message"].startswith("Cell Sheet!E2: ")


@pytest.mark.parametrize(("name", "save"), [("a.csv", as_csv), ("a.xlsx", as_xlsx)])
def test_an_own_header_is_named_with_what_it_lacks(edition, name, save):
    own = edition([])
    header = ["Question", "Option A", "Option B", "Option C", "Option D", "Correct"]
    own.write(f"content/cards/{name}", save([["Quiz"], header, ["Why?", *"wxyz", "A"]]))
    found = own.only_finding()
    assert (found["code"], found["line"]) == ("bad-header", 2)
    for words in (", ".join(header), "id, level, topic, a, b, answer.", '"import"'):
        assert words in found["message"]


@pytest.mark.parametrize("column", ["e", "Option E", "Answer 5"])
def test_a_fifth_choice_is_not_dropped_in_silence(edition, column):
    own = edition([])
    own.write("content/cards/a.csv", as_csv([[*HEADER, column], ROWS[0], [*ROWS[1], "She"]]))
    found = own.only_finding()
    assert (found["code"], found["severity"], found["card"]) == ("extra-choice", "warning", "N1")


def test_the_columns_for_explanation_and_sources_may_be_left_out(edition):
    own = edition([])
    own.write("content/cards/a.csv", as_csv([HEADER[:9], ROWS[1][:9]]))
    assert own.codes() == ["no-explanation", "no-source"]


def test_joined_lines_get_one_note_for_the_file(edition):
    own = edition([])
    rows = with_cell("question", "Anna pays 2\n3 stay. Why?")
    own.write("content/cards/a.csv", as_csv([*rows[:2], [*ROWS[1][:4], "You\nall", *ROWS[1][5:]]]))
    [note] = own.report()["notes"]
    assert (note["line"], note["card"]) == (2, "E1")
    assert '"Anna pays 2 3 stay. Why?". This file has 1 more' in note["message"]


def bomb():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(200_000_001))
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "code", "line"),
    [
        ("a.csv", lambda: as_csv(with_cell("a", "1E-08")), "converted-cell", 2),
        (
            "a.csv",
            lambda: as_csv([HEADER, ROWS[0], [*ROWS[1][:8], "E", *ROWS[1][9:]]]),
            "bad-answer",
            5,
        ),
        ("a.csv", lambda: as_csv([HEADER, [*ROWS[1], "more"]]), "syntax", 2),
        ("a.csv", lambda: as_csv(TABLE) + b'E3,explorer,money,"Why\nE4', "syntax", 6),
        ("a.csv", lambda: as_csv(ROWS), "bad-header", 1),
        ("a.csv", lambda: as_csv([row[1:] for row in TABLE]), "bad-header", 1),
        ("a.csv", lambda: as_csv([[*row, row[3]] for row in TABLE]), "bad-header", 1),
        (
            "a.csv",
            lambda: as_csv([[*HEADER[:10], "detials", "sources"], *ROWS]),
            "unknown-column",
            1,
        ),
        ("a.csv", lambda: as_csv([HEADER, *[ROWS[1]] * 20_001]), "over-limit", 20_002),
        ("a.csv", lambda: as_xlsx(TABLE), "unreadable-file", None),
        ("a.xlsx", lambda: as_csv(TABLE), "unreadable-file", None),
        ("a.xlsx", lambda: as_xlsx(TABLE)[:-200], "unreadable-file", None),
        ("a.xlsx", bomb, "over-limit", None),
        ("a.xls", bytes, "unsupported-file", None),
        ("a.ods", bytes, "unsupported-file", None),
        ("a.numbers/Index.zip", bytes, "unsupported-file", None),
    ],
)
def test_a_faulty_file_gets_one_message_with_its_place(edition, name, data, code, line):
    own = edition([])
    own.write(f"content/cards/{name}", data())
    found = own.only_finding()
    assert (found["code"], found["line"]) == (code, line)
    assert found["file"] == str(own.cards / name.partition("/")[0])
