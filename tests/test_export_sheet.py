"""export sheet, and reading its files back."""

import csv
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict
from openpyxl import load_workbook
from support.editions import Edition, card, cards, run

from bitcoinlumbus_print.load.edition import load_edition
from bitcoinlumbus_print.model.edition import Folders
from bitcoinlumbus_print.model.findings import Findings

TRICKY = [
    "=1+1",
    "+1",
    "-1",
    "@home",
    "'=x",
    "''-",
    "'tis",
    "010",
    "1/2",
    "51%",
    "TRUE",
    "1E-08",
    "#N/A",
    "a_x000B_b",
    "A",
    '"',
]
texts = st.sampled_from(TRICKY) | st.text("AB 1,;'\"=+-@|\t\né₿Ł“<&\xa0_\\", min_size=1).filter(
    str.strip
)


def switch_to(own, suffix):
    sheet = own.content.parent / f"deck{suffix}"
    run("export", "sheet", sheet, *own.options)
    shutil.rmtree(own.cards)
    own.cards.mkdir()
    return sheet.rename(own.cards / sheet.name)


def read(own):
    findings = Findings()
    edition = load_edition(Folders(own.content, own.layouts), None, findings)
    assert list(findings) == []
    return [{**asdict(loaded), "where": None} for loaded in edition.cards]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_the_shipped_deck_comes_back_as_a_byte_identical_pdf(edition, shipped, suffix):
    own = edition()
    switch_to(own, suffix)
    own.build("cards", "logbook")
    for name in ("cards.pdf", "logbook.pdf"):
        assert (own.output / name).read_bytes() == (shipped("--paper", "a4") / name).read_bytes()


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@settings(max_examples=25)
@given(
    st.lists(
        st.tuples(st.lists(texts, min_size=8, max_size=8), st.booleans()), min_size=1, max_size=4
    )
)
def test_any_deck_survives_the_round_trip(suffix, rows):
    keys = ("question", "a", "b", "c", "d", "explanation", "details")
    deck = [card(99)] + [
        card(
            number,
            **dict(zip(keys, words, strict=False)),
            sources=[{"title": words[7], "url": "https://example.org/a|b"}, "https://example.net/"],
            retired="yes" if flag else None,
            waive=None if flag else {"ageing": words[0]},
        )
        for number, (words, flag) in enumerate(rows)
    ]
    with tempfile.TemporaryDirectory() as folder:
        own = Edition(Path(folder), deck)
        before = read(own)
        switch_to(own, suffix)
        assert read(own) == before


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_what_else_counts_as_right_comes_back(edition, suffix):
    own = edition([card(1, also="Swapping; trade"), card(2)])
    switch_to(own, suffix)
    assert [loaded["also"] for loaded in read(own)] == ["Swapping; trade", ""]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_citation_comes_back_without_an_address(edition, suffix):
    cited = ["A Book, p. 12", {"title": "Coins | A history"}, "https://example.org/"]
    own = edition([card(explanation=None, sources=cited)])
    switch_to(own, suffix)
    assert [(source.title, source.url) for source in read(own)[0]["sources"]] == [
        ("A Book, p. 12", ""), ("Coins | A history", ""), ("example.org", "https://example.org/"),
    ]  # fmt: skip


def test_a_column_that_no_card_uses_is_left_out(edition):
    run("export", "sheet", "deck.csv", *edition(cards(1)).options)
    assert Path("deck.csv").read_text(encoding="utf-8-sig").splitlines()[0].endswith('"sources"')


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_text_that_looks_like_a_workbooks_escape_comes_back(edition, suffix):
    own = edition([card(a="a_x000B_b")])
    switch_to(own, suffix)
    assert read(own)[0]["choices"][0] == "a_x000B_b"


def test_no_text_becomes_a_formula(edition):
    own = edition([card(a="=1+1", b="+1", c="-1", d="@x")])
    run("export", "sheet", "deck.csv", *own.options)
    run("export", "sheet", "deck.xlsx", *own.options)
    assert Path("deck.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    [_, row] = csv.reader(Path("deck.csv").read_text(encoding="utf-8-sig").splitlines())
    assert row[4:8] == ["'=1+1", "'+1", "'-1", "'@x"]
    cells = load_workbook("deck.xlsx").active[2][4:8]
    assert [(c.value, c.data_type) for c in cells] == [(t, "s") for t in ("=1+1", "+1", "-1", "@x")]


def test_the_workbook_is_pleasant_to_edit(edition):
    run("export", "sheet", "deck.xlsx", *edition(cards(2)).options)
    book = load_workbook("deck.xlsx")
    sheet = book.active
    assert sheet.freeze_panes == "B2"
    assert all(cell.alignment.wrap_text and cell.number_format == "@" for cell in sheet[2])
    offered = {
        str(rule.sqref)[0]: [row[0].value for row in book["Lists"][rule.formula1.partition("!")[2]]]
        for rule in sheet.data_validations.dataValidation
    }
    assert offered["B"] == ["explorer", "navigator", "captain"]
    assert len(offered["C"]) == 12
    assert offered["I"] == list("ABCD")
    assert all(rule.showErrorMessage for rule in sheet.data_validations.dataValidation)


def test_an_existing_file_is_kept_without_force(edition):
    own = edition(cards(1))
    Path("deck.csv").write_text("mine")
    assert "--force" in run("export", "sheet", "deck.csv", *own.options, expect=2).output
    assert Path("deck.csv").read_text() == "mine"
    run("export", "sheet", "deck.csv", "--force", *own.options)
    assert "T001" in Path("deck.csv").read_text(encoding="utf-8")


def test_an_export_into_the_cards_folder_is_refused_with_the_way_to_switch(edition):
    own = edition(cards(1))
    result = run("export", "sheet", own.cards / "all.xlsx", "--force", *own.options, expect=2)
    assert "To switch" in result.output
    assert not (own.cards / "all.xlsx").exists()


def test_an_overfull_card_is_exported_but_an_unread_one_stops_the_export(edition):
    own = edition([card(explanation="Far too long. " * 99)])
    run("export", "sheet", "deck.csv", *own.options)
    own.write_cards([card(note="would be lost")])
    run("export", "sheet", "other.csv", *own.options, expect=1)
    assert not Path("other.csv").exists()
