"""The board, Passes, markers, rulebook and logbook, and what all PDFs have in common."""

import math
import re
from itertools import combinations

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader
from support.editions import GAME, SHIPPED_CARDS, card, cards, right_choice
from support.paper import all_text, ink, ink_box, pages, pixels, runs_of, squeezed

NAMES = ["cards", "board", "board-large", "passes", "markers", "rules", "box", "logbook"]


def test_every_pdf_has_title_bookmarks_embedded_fonts_and_asks_for_no_scaling(shipped, paper):
    output = shipped("--paper", paper)
    for name in NAMES:
        reader = PdfReader(output / f"{name}.pdf", strict=True)
        assert reader.pdf_header == "%PDF-1.7"
        assert reader.metadata.title.startswith("Bitcoinlumbus: ")
        assert reader.outline
        assert reader.viewer_preferences["/PrintScaling"] == "/None"
        fonts = reader.pages[0]["/Resources"]["/Font"].values()
        assert fonts
        faces = [font.get_object()["/DescendantFonts"][0].get_object() for font in fonts]
        assert all("/FontFile2" in face["/FontDescriptor"] for face in faces)
        assert not any(page.images for page in reader.pages[:2])
    assert PdfReader(output / "cards.pdf").viewer_preferences["/Duplex"] == "/DuplexFlipLongEdge"
    assert sum((output / f"{name}.pdf").stat().st_size for name in NAMES) < 3_000_000


def assert_margins(path):
    for page in pages(path):
        left, top, right, bottom = ink_box(page.image(100), 100)
        assert min(left, top, page.width - right, page.height - bottom) >= 4.95, path.name
        assert "Print at 100%" in page.text()
        assert re.search("10 cm|4 inches", page.text())


def test_every_sheet_keeps_its_edge_clear_and_says_how_to_print_it(shipped, paper):
    for name in NAMES:
        assert_margins(shipped("--paper", paper) / f"{name}.pdf")


@pytest.mark.parametrize("sides", ["fold", "separate"])
def test_so_do_the_other_ways_of_printing(edition, paper, sides):
    own = edition(cards(5))
    own.build("cards", "box", "--paper", paper, "--sides", sides)
    own.run("calibrate", "--paper", paper)
    for path in own.output.glob("*.pdf"):
        assert_margins(path)


def test_the_ruler_is_true(shipped):
    page = pages(shipped("--paper", "a4") / "cards.pdf")[0]
    dark = np.asarray(page.image(600).crop(pixels((94, 284, 200, 288), 600))) < 128
    baseline = dark.sum(axis=1).argmax()
    ticks = [(a + b) / 2 for a, b in runs_of(dark[baseline - 30], 600)][-11:]
    assert np.diff(ticks) == pytest.approx([10] * 10, abs=0.06)


def space_centers(page):
    """An island's center lies 9.6 mm above its number."""
    numbers = [(int(word), x, y - 9.6) for word, x, y in page.words() if word.isdecimal()]
    return {n: (x, y) for n, x, y in numbers if abs(y - page.height / 2) < 110}


@pytest.mark.parametrize("spaces", [1, 5, 12, 15, 20])
def test_the_route_has_its_spaces_each_on_land_for_four_ships_and_off_the_seam(edition, spaces):
    own = edition(cards(1))
    own.edit("game.yaml", "spaces: 12", f"spaces: {spaces}")
    own.write("layouts/layout.yaml", "colors: {sea: '#00FFFF', shallows: '#00FFFF'}")
    own.build("board")
    [page] = pages(own.output / "board-large.pdf")
    centers = space_centers(page)
    assert sorted(centers) == list(range(1, spaces + 1))
    assert all(math.dist(*two) > 42 for two in combinations(centers.values(), 2))
    assert all(abs(x - page.width / 2) > 20 for x, _ in centers.values())
    own.write("layouts/layout.yaml", "colors: {sea: '#00FFFF'}\nboard: {landmarks: []}")
    own.build("board")
    picture = pages(own.output / "board-large.pdf")[0].page.render(1).to_pil().convert("RGB")
    for x, y in centers.values():
        berth = np.asarray(picture.crop(pixels((x - 16, y - 9, x + 16, y + 9), 72)))
        assert (berth[..., 0] > 10).all()


def test_the_glued_halves_make_the_large_board(shipped, paper):
    output = shipped("--paper", paper)
    left, right = pages(output / "board.pdf")
    [large] = pages(output / "board-large.pdf")
    assert (large.width, large.height) == pytest.approx(
        {"a4": (420, 297), "letter": (431.8, 279.4)}[paper], abs=0.01
    )

    def cut(page, width, keep):
        x, y = (page.width - width) / 2, (page.height - 250) / 2
        return page.image(254).crop(pixels((x, y, x + keep, y + 250), 254)).reduce(10)

    glued = np.hstack([cut(left, 195, 185), cut(right, 185, 185)]).astype(int)
    assert np.abs(glued - np.asarray(cut(large, 370, 370))).max() < 40
    assert "Glue here" in left.text()


def test_four_passes_state_the_rules_and_have_seven_places_and_two_seals(shipped, paper):
    text = all_text(shipped("--paper", paper) / "passes.pdf")
    for phrase in (
        "1 2 3 4 5 6 7 Room for 7 markers: at most 1 of each topic, and at most 2 bonus markers",
        "Needs 3 markers from 3 topics",
        "Needs 5 markers from 4 topics and 1 Navigator card right",
        "Navigator card right? Lay its seal here.",
        "Captain card right? Lay its seal here.",
        "Right unaided: move 1. Right with A–D: move 0.",
        "Your ship is at the Citadel",
        "At least 5 topics",
        "1 Captain card answered right",
        "Your Learning Harbor is empty",
    ):
        assert squeezed(text).count(squeezed(phrase)) == 4, phrase


def reached_from_the_corner(blank):
    """Flood the blank pixels, by whole runs across and down in turn. Pillow's fill is slow."""
    reached, size = np.zeros_like(blank), 0
    reached[0, 0] = True
    while size < (size := reached.sum()):
        for open_pixels, wet in ((blank, reached), (blank.T, reached.T)):
            starts = ~open_pixels
            starts[:, 0] = True
            runs = starts.cumsum().reshape(starts.shape)
            wet |= open_pixels & np.isin(runs, runs[wet])
    return reached


def marker_pictures(path):
    """Every round thing of a marker's size, by filling the paper around them."""
    found = []
    for page in pages(path):
        image = page.image(254)
        outlines = image.point(lambda value: 255 * (value > 100))
        solid = ~reached_from_the_corner(np.asarray(outlines.reduce(3)) > 200)
        inner = solid[:, 100:-100]
        for top, bottom in runs_of(inner.sum(axis=1) > 8, 254 / 3):
            row = solid[round((top + bottom) / 2 * 10 / 3)]
            for left, right in runs_of(row, 254 / 3):
                if 18 < bottom - top < 20 and 18 < right - left < 20:
                    x, y = (left + right) / 2, (top + bottom) / 2
                    found.append(image.crop(pixels((x - 7, y - 7, x + 7, y + 7), 254)))
    return found


def kinds(pictures):
    """The lengths of the runs of like pictures. Each must be nearer its own kind than any other."""
    thumbs = np.array(
        [picture.resize((10, 10), Image.Resampling.BOX) for picture in pictures], float
    )
    apart = np.abs(thumbs[:, None] - thumbs[None]).mean(axis=(2, 3))
    sizes, start = [], 0
    while start < len(pictures):
        # Its own kind ends where the distances make their largest jump, by ratio.
        nearest = np.sort(apart[start])[1:13]
        size = 2 + int(np.argmax(nearest[1:] / (nearest[:-1] + 3)))
        assert set(np.argsort(apart[start])[:size]) == set(range(start, start + size))
        sizes.append(size)
        start += size
    return sizes


@pytest.mark.parametrize("options", [("--paper", "a4"), ("--paper", "letter"), ("--low-ink",)])
def test_56_markers_tell_apart_in_gray_with_eight_seals_and_four_ships(shipped, options):
    path = shipped(*options) / "markers.pdf"
    assert kinds(marker_pictures(path)) == [4] * 12 + [8]
    words = all_text(path).split()
    assert [words.count(topic["name"]) for topic in GAME["topics"]] == [4] * 12
    assert (words.count("Navigator"), words.count("Captain")) == (4, 4)
    assert all_text(path).count("glue") == 4 + 1


def test_the_kit_follows_the_numbers_in_game_yaml(edition):
    own = edition(cards(1))
    for old, new in (
        ("max: 4}", "max: 5}"),
        ("total: 56", "total: 70"),
        ("per_topic: 4", "per_topic: 5"),
        ("bonus: 8", "bonus: 10"),
        ("pass_size: 7", "pass_size: 9"),
        ("spaces: 12", "spaces: 10"),
        ("move: 3", "move: 4"),
        (
            "markers: 7\n  topics: 5\n  answered: {captain: 1}",
            "markers: 8\n  topics: 6\n  answered: {captain: 2}",
        ),
    ):
        own.edit("game.yaml", old, new)
    own.build()
    assert kinds(marker_pictures(own.output / "markers.pdf")) == [5] * 12 + [10]
    passes = all_text(own.output / "passes.pdf")
    assert passes.count("6 7 8 9 Room for 9 markers") == passes.count("Move 4") == 5
    assert passes.count("Captain card right?") == 10
    rules = all_text(own.output / "rules.pdf")
    for phrase in ("2–5 players", "over 10 spaces", "8 knowledge markers", "6 different topics",
                   "the 70 markers", "4 spaces for Captain", "2 Captain cards"):  # fmt: skip
        assert phrase in rules
    assert "2–5 players" in all_text(own.output / "board-large.pdf")
    for name in ("passes", "markers"):
        assert_margins(own.output / f"{name}.pdf")


def test_no_word_of_any_markdown_is_lost_or_runs_off_the_page(edition):
    own = edition(cards(1))
    long = " ".join(f"w{n}" for n in range(2500))
    own.write(
        "content/rules.md",
        "# Title\n\n<b>bold</b> `code` [link](https://example.org/x) R&D\n\n"
        f"- one\n  - two\n    1. three\n\n> {long}\n\n```\nfenced {'y' * 90}\n```\n\n"
        "| h1 | h2 |\n|---|---|\n| left | right |\n",
    )
    own.build("rules")
    text = squeezed(all_text(own.output / "rules.pdf"))
    for piece in (
        "<b>bold</b>codelink(https://example.org/x)R&D",
        "one",
        "two",
        "three",
        "h1h2leftright",
    ):
        assert piece in text
    assert f"fenced{'y' * 90}" in text
    assert set(long.split()) <= set(all_text(own.output / "rules.pdf").split())
    assert_margins(own.output / "rules.pdf")


def test_the_logbook_has_every_question_with_its_story_and_sources_by_title(shipped):
    path = shipped("--paper", "a4") / "logbook.pdf"
    text = squeezed("".join(page.text((5, 11, 205, 280)) for page in pages(path)))
    for fields in SHIPPED_CARDS:
        entry = (fields["id"], fields["question"], right_choice(fields), fields["details"])
        assert squeezed("".join(entry)) in text
        for source in fields["sources"]:
            assert squeezed(source["title"]) in text
    assert "https://" not in text
    assert min(char.size for char in pages(path)[1].chars((5, 11, 205, 280))) >= 8
    assert len(pages(path)) <= 22
    assert [entry.title for entry in PdfReader(path).outline] == [c["id"] for c in SHIPPED_CARDS]


def test_a_source_without_a_title_keeps_its_address_in_the_logbook(edition):
    own = edition([card(sources=["https://example.org/isles/1"])])
    own.build("logbook")
    assert "https://example.org/isles/1" in all_text(own.output / "logbook.pdf")


@pytest.mark.parametrize("name", NAMES)
def test_low_ink_halves_the_ink_and_keeps_every_word(shipped, name):
    """The logbook is nearly all text to begin with."""
    normal, light = (shipped(*o) / f"{name}.pdf" for o in (("--paper", "a4"), ("--low-ink",)))
    assert ink(light) <= (0.85 if name == "logbook" else 0.5) * ink(normal)
    assert all_text(light) == all_text(normal)
