"""A build skips what has not changed, and gives the same files as one that skips nothing."""

import os
import random
import shutil
import subprocess
import sys

import pytest
from support.editions import BASE, ROOT, SHORT_RULES, card, cards, in_memory, run, snapshot

from bitcoinlumbus_print import api

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path d="{}"/></svg>'


def test_a_drawing_that_changes_under_its_name_is_painted_again(edition, tmp_path):
    own = edition(cards(1))
    for outline in ("M10 10H90V90z", "M10 10H90L50 90z"):
        own.write("layouts/art/harbor.svg", SQUARE.format(outline))
        own.write("layouts/art/explorer.svg", SQUARE.format(outline))
        own.build("cards", "board")
    run("build", "cards", "board", *own.options, "--output", tmp_path / "fresh")
    assert snapshot(tmp_path / "fresh") == snapshot(own.output)


def test_another_state_of_the_program_paints_again(edition, tmp_path):
    own, program = edition(cards(1)), tmp_path / "program"
    own.build("passes")
    for name in ("bitcoinlumbus_print", "content", "layouts"):
        shutil.copytree(ROOT / name, program / name)
    painter = program / "bitcoinlumbus_print/write/pdf.py"
    painter.write_bytes(
        painter.read_bytes().replace(b"setCreator(GENERATOR)", b"setCreator('New')")
    )
    command = [sys.executable, "-m", "bitcoinlumbus_print", "build", "passes", *own.options]
    subprocess.run(
        [*command, "--output", own.output],
        env=os.environ | {"PYTHONPATH": str(program)},
        check=True,
    )
    assert b"/Creator (New)" in (own.output / "passes.pdf").read_bytes()


def rebuilt(before, after, parts, **options):
    """Build `after` over the output of `before`, and hold the result to that of a first build."""
    earlier = api.render(before, parts, draft=True, **options).files
    again = api.build(after, parts, output=earlier, draft=True, **options).rendered
    fresh = api.render(after, parts, draft=True, **options)
    assert [name for name in fresh.files if again.files[name] != fresh.files[name]] == []
    assert again.files.keys() == fresh.files.keys()
    assert again.printouts == fresh.printouts
    assert list(again.outcome.findings) == list(fresh.outcome.findings)
    assert again.outcome.findings.notes == fresh.outcome.findings.notes
    return again


def drawn(rendered):
    """The ids of all pieces whose faces were drawn."""
    pieces = (piece for own in rendered.kit.pieces.values() for piece in own)
    return {piece.id for piece in pieces if "faces" in vars(piece)}


def test_after_no_change_nothing_is_laid_out():
    files = in_memory(cards(2))
    assert drawn(rebuilt(files, files, ())) == set()


def test_after_one_edit_only_its_sheet_and_the_shields_are_laid_out():
    deck = cards(27)
    before = in_memory(deck)
    deck[10]["question"] = "Which éclair lies on this isle, far beyond the last of the charts?"
    again = rebuilt(before, in_memory(deck), (), base_url=BASE)
    second_sheet = {own["id"] for own in deck[9:18]}
    last_sheet = {piece.id for piece in again.kit.deck.cards[27:]}
    assert drawn(again) == second_sheet | last_sheet
    assert api.verify(again.files).ok


EDITS = [
    {"question": "Où est l’île numéro {n}, et qui donc l’a trouvée avant tous les autres ?"},
    {"a": "A choice that needs a second line on card {n}"},
    {"b": "10\xa0000 {n}", "c": "10\u202f000 or so"},
    {"c": "Non\u2011breaking and a\u2010hyphen, x\u0301"},
    {"also": "Anything {n}", "explanation": None},
    {"sources": "https://example.org/" + "far/" * 20},
    {"answer": "D", "d": "Dolphin {n}"},
    {"topic": "mining"},
    {"level": "captain"},
    {"retired": "yes"},
]


@pytest.mark.parametrize(
    ("seed", "options"),
    list(
        enumerate(
            [
                {},
                {},
                {},
                {"sides": "fold"},
                {"sides": "separate"},
                {"sets": 2},
                {"card_size": "large"},
            ]
        )
    ),
)
def test_copied_sheets_give_the_bytes_of_a_first_build(seed, options):
    chance = random.Random(seed)

    def edited(deck):
        number, edit = chance.randrange(len(deck)), chance.choice(EDITS)
        changes = {key: text and text.format(n=number) for key, text in edit.items()}
        return [*deck[:number], card(number + 1, **changes), *deck[number + 1 :]]

    deck = cards(10)
    for _ in range(3):
        deck = edited(deck)
    rebuilt(in_memory(deck), in_memory(edited(deck)), ["cards"], cards_per_sheet=4, **options)


@pytest.mark.parametrize("swap", [False, True])
def test_a_glyph_with_two_meanings_may_come_first_in_either(swap):
    decks = [
        [card(1, a=f"Odd{space}space"), card(2, a="Odd\xa0space"), card(3)] for space in " \xa0"
    ]
    rebuilt(*map(in_memory, decks[:: -1 if swap else 1]), ["cards"], cards_per_sheet=1)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("content/game.yaml", b"spaces: 12", b"spaces: 9"),
        ("content/labels.yaml", b"Harbor", b"Haven"),
        ("content/rules.md", b"# ", b"# The "),
        ("content/cards/deck.yaml", b"long story", b"short story"),
        ("content/cards/deck.yaml", b"isle1?", b"isle100?"),
        ("layouts/layout.yaml", b"{}", b"fonts: {italic: Inter-Regular.ttf}"),
        ("layouts/site/base.html", b"<footer>", b"<footer>{{ all_cards[1].question }}"),
    ],
)
def test_every_kind_of_file_reaches_all_that_shows_it(name, old, new):
    base = (ROOT / "layouts/site/base.html").read_bytes()
    before = in_memory(cards(2)) | {"layouts/layout.yaml": b"{}", "layouts/site/base.html": base}
    assert old in before[name]
    rebuilt(before, before | {name: before[name].replace(old, new)}, ["rules", "site", "logbook"])


@pytest.mark.parametrize("template", ["card.html", "rules-text.html"])
def test_a_page_that_lists_other_cards_follows_their_edits(template):
    own = {f"layouts/site/{template}": b"{{ all_cards[1].question }}"}
    own["content/rules.md"] = SHORT_RULES
    decks = [cards(2), [card(1), card(2, question="What changed?")]]
    rebuilt(*(in_memory(deck) | own for deck in decks), ["site"])


def test_a_warning_from_the_layout_is_repeated_by_every_build():
    files = in_memory([card(1, details="A sign that no font has: 漢"), card(2, a="W" * 40)])
    again = rebuilt(files, files, ["cards", "logbook"])
    assert {"split-word", "logbook-glyph"} <= {found.code for found in again.outcome.findings}


def test_a_part_that_lost_one_of_its_files_is_made_again():
    files = in_memory(cards(1))
    whole = api.render(files, ["board"], draft=True).files
    earlier = {name: data for name, data in whole.items() if name != "board-large.pdf"}
    assert api.build(files, ["board"], output=earlier, draft=True).rendered.files == whole


def test_a_skipped_part_still_has_its_documents_for_a_script():
    files = in_memory(cards(10))
    earlier = api.render(files, ["cards"], draft=True).files
    [document] = api.build(files, ["cards"], output=earlier, draft=True).documents
    assert [bool(page.drawing.items) for page in document.pages] == [True] * 4


def test_an_edit_that_renumbers_the_fonts_has_every_sheet_painted_again():
    # The heading's font lacks this sign, so the text's font is then the first to be used.
    decks = [cards(3), [card(1, question="⌘ is which key?"), card(2), card(3)]]
    again = rebuilt(*map(in_memory, decks), ["cards"], cards_per_sheet=1)
    assert {"T002", "T003"} <= drawn(again)


def test_a_font_that_changes_under_its_name_is_painted_again():
    fonts = [
        (ROOT / f"layouts/fonts/Inter-{cut}.ttf").read_bytes() for cut in ("Regular", "SemiBold")
    ]
    editions = (in_memory(cards(1)) | {"layouts/fonts/Inter-Regular.ttf": font} for font in fonts)
    rebuilt(*editions, ["markers"])


def test_a_page_that_shows_a_cards_line_follows_it():
    before = in_memory(cards(2)) | {"layouts/site/card.html": b"{{ card.where.line }}"}
    moved = b"# A comment\n" + before["content/cards/deck.yaml"]
    rebuilt(before, before | {"content/cards/deck.yaml": moved}, ["site"])


def test_a_result_offers_no_blank_sheet_and_keeps_its_bytes_after_the_next_build(edition):
    own = edition(cards(10))
    first = api.build(own.content, ["cards"], draft=True).rendered
    before = (own.output / "cards.pdf").read_bytes()
    own.write_cards([*cards(9), card(10, question="What changed?")])
    second = api.build(own.content, ["cards"], draft=True).rendered
    assert "cards" not in second.kit.documents
    assert first.files["cards.pdf"] == before != second.files["cards.pdf"]
