"""Banks as their owners and their programs write them."""

import io
import json
import shlex
from base64 import b64encode
from html import escape
from urllib.parse import quote, quote_plus
from zipfile import ZipFile

import openpyxl
import pytest
from openpyxl.drawing.image import Image
from PIL import Image as Pixels
from support.banks import (
    HEADER,
    METALS,
    answers,
    as_csv,
    choices,
    imported,
    keyed,
    read,
    run_import,
)

from bitcoinlumbus_print.load.banks.markup import without_html
from bitcoinlumbus_print.model.findings import ContentError

BY_NUMBER = [f"--column={f}={n}" for n, f in enumerate(["question", *"abcd", "answer"], 1)]


def workbook(*rows, change=lambda sheet: None):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize(
    "header",
    [
        "question,a,b,c,d,answer",
        "Question Text,Choice 1,Choice 2,Choice 3,Choice 4,Correct",
        "prompt,option0,option1,option2,option3,correctOption",
        "QUESTION:,answer_a,answer_b,answer_c,answer_d,Correct answer (A-D)",
    ],
)
@pytest.mark.parametrize("separator", ",;\t")
def test_usual_headers_need_no_options(edition, header, separator):
    own = edition([])
    rows = [["Our quiz, part 1"], [], header.split(","), *keyed("C"), [], *keyed("C", "B")[1:]]
    run_import(own, as_csv(*rows, delimiter=separator))
    assert answers(own) == ["Copper", "Silver"]


def test_right_and_wrong_columns(edition):
    own = edition([])
    header = ["Question", "Wrong 1", "Correct answer", "Wrong 2", "Wrong 3"]
    run_import(own, as_csv(header, ["Which is white?", *METALS]))
    assert answers(own) == ["Silver"]
    assert sorted(choices(imported(own)[0])) == sorted(METALS)


@pytest.mark.parametrize("header", [[["Sıra", "Soru", "Doğru", "W", "X", "Y", "Z"]], []])
def test_the_line_offered_for_unknown_columns_works(edition, header):
    own = edition([])
    rows = [[7, "Was glänzt?", "Gold", *METALS], [8, "Was ist rot?", "Copper", *METALS]]
    bank = as_csv(*header, *rows)
    offered = run_import(own, bank, expect=2).split("--topic money ")[1].splitlines()[0]
    run_import(own, bank, *shlex.split(offered))
    assert answers(own) == ["Gold", "Copper"]


def test_a_bank_without_a_header_keeps_its_first_row(edition):
    own = edition([])
    run_import(own, as_csv(*keyed("A", "D")), *BY_NUMBER)
    assert answers(own) == ["Gold", "Tin"]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--column", "answer=Richtig"], 'No single column has the header "Richtig"'),
        (["--column", "anser=6"], 'Did you mean "answer"?'),
        (["--column", "answer"], "FIELD=HEADER"),
        (["--column", "answer=6", "--column", "a=6"], "one column for two fields"),
        (["--level", "navigater"], 'Did you mean "navigator"?'),
        (["--encoding", "rot13"], "not a code page"),
    ],
)
def test_faulty_options_are_named(edition, options, said):
    assert said in run_import(edition([]), as_csv(HEADER, *keyed("A")), *options, expect=2)


def test_a_code_page_is_shown_and_can_be_named(edition):
    own, bank = edition([]), as_csv(HEADER, ["Co płynie?", "łódź", *METALS[1:], "A"])
    assert "³ódŸ" in run_import(own, bank.encode("cp1250"))
    run_import(own, bank.encode("cp1250"), "--encoding", "cp1250", "--update")
    assert answers(own) == ["łódź"]


def test_kahoots_keys_count_from_one(edition):
    own = edition([])
    header = [
        None,
        "Question - max 120 characters",
        *(f"Answer {n} - max 75 characters" for n in (1, 2, 3, 4)),
        "Time limit (sec) – 5, 10 or 20",
        "Correct answer(s) - choose at least one",
    ]
    rows = [
        [1, "How many masts?", 2, 3, 4, 5, 20, 2],
        [2, "Which are metals?", *METALS, 20, "1,3"],
        [3, "Is tin soft?", "Yes", "No", None, None, 20, 1],
        [4],
    ]
    said = run_import(own, workbook([], [None, "Quiz"], header, *rows), name="bank.xlsx")
    assert answers(own) == ["3", "Yes"]
    assert "Left out 1 question" in said
    assert "row 5: several right answers" in said


def test_a_workbook_is_read_as_it_shows(edition):
    def dress(sheet):
        for cell in sheet[2][1:5]:
            cell.number_format = "0%"
        picture = io.BytesIO()
        Pixels.new("L", (4, 4)).save(picture, "PNG")
        sheet.add_image(Image(picture), "A3")

    own, rows = edition([]), [["What share?", 0.25, 0.5, 0.75, 1, "D"], *keyed("A")]
    assert "row 3: a picture" in run_import(
        own, workbook(HEADER, *rows, change=dress), name="b.xlsx"
    )
    assert [choices(card) for card in imported(own)] == [["25%", "50%", "75%", "100%"]]


def ods(*rows):
    """Each row is its XML, or its cells: text, or a number with the text that shows it."""

    def cell(value):
        number, shown = value if isinstance(value, tuple) else (None, value)
        kind = f'"float" office:value="{number}"' if number else '"string"'
        paragraph = f"<text:p>{shown}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{paragraph}</table:table-cell>"

    def line(row):
        cells = "" if isinstance(row, str) else "".join(map(cell, row))
        return f"<table:table-row>{cells}</table:table-row>" if cells else row

    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Quiz">{"".join(map(line, rows))}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return data.getvalue()


def test_an_ods_number_prints_as_its_cell_shows_it():
    row = ["What share?", (1, "100%"), (5.5, "5.50 €"), (123, "0123"), (12.5, "###"), "A"]
    cards, _ = read(ods(HEADER, row), "b.ods")
    assert cards == [("What share?", ["100%", "5.50 €", "0123", "12.5"], "100%")]


def test_an_ods_counts_repeated_rows_without_making_them():
    def repeated(text):
        return (
            '<table:table-row table:number-rows-repeated="1000000000">'
            f'<table:table-cell table:number-columns-repeated="16000"><text:p>{text}</text:p>'
            "</table:table-cell></table:table-row>"
        )

    cards, faults = read(ods(HEADER, *keyed("B"), repeated(""), ["Far?", *METALS]), "b.ods")
    assert (len(cards), faults) == (1, {1_000_000_003: "no right answer is given"})
    with pytest.raises(ContentError, match="20,000 cards at most"):
        read(ods(HEADER, repeated("x")), "b.ods")


AIKEN = """\
What is yellow?
A) Gold
B) Silver
C) Copper
D) Tin
ANSWER: A
What has no key?
A. Gold
B. Silver
C. Copper
D. Tin
A. Smith wrote of which metal?

A. Gold
B. Silver
C. Copper,
or brass
D. Tin

Answer: c

What skips a letter?
A. Gold
C. Silver
D. Copper
E. Tin
ANSWER: C
"""


def test_aiken_text(edition):
    own = edition([])
    said = run_import(own, AIKEN, name="bank.txt")
    assert [card["question"] for card in imported(own)] == [
        "What is yellow?",
        "A. Smith wrote of which metal?",
    ]
    assert answers(own) == ["Gold", "Copper, or brass"]
    assert "line 7: no right answer" in said
    assert "line 22: choices that are not lettered" in said


@pytest.mark.parametrize(
    "encode", [escape, quote, quote_plus, lambda text: b64encode(text.encode()).decode()]
)
def test_open_trivia_in_each_encoding(edition, encode):
    own, question = edition([]), 'Who wrote "<b>1+1</b> & 100%25"?'
    result = {"type": "multiple", "difficulty": "hard", "category": "Science: Mining"}
    result |= {"question": question, "correct_answer": "Renée O'Day"}
    result = {name: encode(text) for name, text in result.items()}
    results = [result | {"incorrect_answers": [*map(encode, METALS[1:])]}, {"question": None}]
    assert "question 2:" in run_import(own, json.dumps({"results": results}), name="bank.json")
    [card] = imported(own)
    assert (card["question"], card["level"], card["topic"]) == (question, "captain", "mining")
    assert answers(own) == ["Renée O'Day"]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("&quot;Ren&eacute;e&#039;s&quot;", '"Renée\'s"'),
        ('<span class="x"><B>Gold</B></span>', "Gold"),
        ("Ben<br>Cole", "Ben\nCole"),
        (
            "10<sup>8</sup>, H<sub>2</sub>O, 2<sup>n+1</sup>, 1<sup>st</sup>",
            "10⁸, H₂O, 2^(n+1), 1st",
        ),
        ("&lt;b&gt;x&lt;/b&gt;", "<b>x</b>"),
        *((text, text) for text in ("<sig> <key>", "a<b and c>d", "S&P; R&notes;", "<b>", "<br>")),
    ],
)
def test_html_becomes_text(written, meant):
    assert without_html(written) == meant


@pytest.mark.parametrize(
    ("name", "data", "code", "said"),
    [
        ("bank.csv", "", 1, "no questions"),
        ("bank.csv", as_csv(HEADER) + '"Open,a,b,c,d,A\n', 1, "bank.csv:2"),
        ("bank.json", "{\n,", 1, "bank.json:2"),
        ("bank.json", '{"results": 3}', 1, "Open Trivia DB"),
        ("bank.xlsx", "text", 1, "damaged"),
        ("bank.xls", "text", 1, "damaged"),
        ("bank.ods", "text", 1, "damaged"),
        ("bank.docx", "text", 2, "cannot be imported"),
    ],
)
def test_a_file_that_is_no_bank(edition, name, data, code, said):
    own = edition([])
    assert said in run_import(own, data, name=name, expect=code)
    assert not list(own.cards.iterdir())
