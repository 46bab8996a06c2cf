"""verify passes a sound build, and names the damage in a spoiled one."""

import json
import re

import pytest
from pypdf import PdfWriter, Transformation
from pypdf.generic import DecodedStreamObject, NameObject
from support.editions import BASE, card, cards, run

from bitcoinlumbus_print import api

pytestmark = pytest.mark.short_rules


@pytest.mark.parametrize("sides", ["long-edge", "short-edge", "fold", "separate"])
@pytest.mark.parametrize(
    "options", [(), ("--low-ink", "--back-offset", "2,-1.5", "--cards-per-sheet", "6")]
)
def test_a_sound_build_passes(edition, paper, sides, options):
    own = edition(cards(7))
    own.build("cards", "--paper", paper, "--sides", sides, *options)
    assert "7 cards" in run("verify", "--output", own.output).output


def test_a_line_in_two_fonts_passes_upside_down(edition):
    own = edition([card(b="The ɸ in it")])
    own.build("cards", "--sides", "fold")
    assert "1 card " in run("verify", "--output", own.output).output


def test_the_shipped_kit_passes(shipped):
    assert "158 cards" in run("verify", "--output", shipped("--paper", "letter")).output


def swap_backs(writer):
    kids = writer.root_object["/Pages"]["/Kids"]
    kids[1], kids[3] = kids[3], kids[1]


def swap_fronts(writer):
    kids = writer.root_object["/Pages"]["/Kids"]
    kids[0], kids[2] = kids[2], kids[0]


def shift_a_back(writer):
    writer.pages[1].add_transformation(Transformation().translate(2, 0))


def thin_out_a_code(writer):
    page = writer.pages[1]
    stream = DecodedStreamObject()
    stream.set_data(re.sub(rb"\d+ 1\d \d+ 1 re", b"", page.get_contents().get_data(), count=70))
    page[NameObject("/Contents")] = writer._add_object(stream)


def drop_a_font(writer):
    font = next(iter(writer.pages[0]["/Resources"]["/Font"].values())).get_object()
    del font["/DescendantFonts"][0].get_object()["/FontDescriptor"]["/FontFile2"]


def shrink_by_one_percent(writer):
    writer.pages[0].add_transformation(Transformation().scale(0.99).translate(2.98, 4.21))


def turn_a_back(writer):
    writer.pages[1].add_transformation(Transformation().rotate(180).translate(595.276, 841.89))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (swap_backs, "T001, sheet 1: its back does not lie behind its front"),
        (swap_backs, "shield:harbor, sheet 2: its back does not lie behind its front"),
        (swap_fronts, "T001, sheet 1: its front is not in its place"),
        (shift_a_back, "T001, sheet 1: its back is 0."),
        (thin_out_a_code, "T001, sheet 1: its QR code cannot be read"),
        (shrink_by_one_percent, "T001, sheet 1: its front is"),
        (lambda writer: writer.pages[0].scale_by(0.97), "Sheet 1 has a page of 203.7 x 288.1 mm"),
        (turn_a_back, "T005, sheet 1: its back is upside down"),
        (lambda writer: writer.remove_page(3), "has 3 readable pages, not 4"),
        (drop_a_font, "is not embedded"),
    ],
)
def test_damage_is_found_in_the_pages_and_not_only_by_the_hash(edition, spoil, words):
    own = edition(cards(14))
    own.build("cards")
    writer = PdfWriter(clone_from=own.output / "cards.pdf")
    spoil(writer)
    writer.write(own.output / "cards.pdf")
    assert words in run("verify", "--output", own.output, expect=1).output


def test_a_code_that_opens_another_address_is_a_fault(edition):
    own = edition(cards(2))
    own.build("cards", "--base-url", BASE)
    manifest = own.manifest()
    manifest["cards"][1]["qr"] = f"{BASE}c/t009/"
    own.write("output/manifest.json", json.dumps(manifest))
    assert api.verify(own.output).faults == [
        f"T002, sheet 1: its QR code opens {BASE}c/t002/, not {BASE}c/t009/."
    ]


@pytest.mark.parametrize("name", ["cards.pdf", "site/c/t001/index.html"])
def test_a_change_that_no_page_shows_is_found_by_the_hash(edition, name):
    own = edition(cards(1))
    own.build("cards", "site")
    own.write(f"output/{name}", (own.output / name).read_bytes() + b"\n")
    assert api.verify(own.output).faults == [f"{name} was changed after the build."]


def test_missing_and_truncated_files_are_faults(edition):
    own = edition(cards(1))
    own.build("cards", "passes")
    own.write("output/cards.pdf", b"%PDF-1.7 cut short")
    (own.output / "passes.pdf").unlink()
    output = run("verify", "--output", own.output, expect=1).output
    assert "cards.pdf cannot be opened" in output
    assert "passes.pdf is missing" in output


def test_with_nothing_built_it_cannot_run(edition):
    assert "build" in run("verify", expect=2).output
    own = edition(cards(1))
    own.build("board")
    assert "build cards" in run("verify", "--output", own.output, expect=2).output
