"""--card-size: everything that touches a card follows it."""

import numpy as np
import pytest
from support.editions import BASE, card, cards, run
from support.paper import cut_cards, decode, ink_box, pages, pixels, runs_of, slots

SIZES = {
    "poker": ((63.5, 88.9), (3, 3)),
    "tarot": ((70, 120), (2, 2)),
    "large": ((95, 130), (2, 2)),
}


@pytest.mark.short_rules
@pytest.mark.parametrize("name", SIZES)
def test_cards_have_their_size_and_their_own_backs(edition, paper, name):
    size, grid = SIZES[name]
    own = edition(cards(6))
    own.build("cards", "--card-size", name, "--paper", paper, "--base-url", BASE)
    cut = list(cut_cards(own.output, "long-edge", grid=grid, size=size))
    assert [decode(piece.back)[0].text for piece in cut[:-4]] == [
        f"{BASE}c/t00{n}/" for n in range(1, 7)
    ]
    for face in (face for piece in cut for face in (piece.front, piece.back)):
        assert ink_box(face) == pytest.approx((3, 3, size[0] - 3, size[1] - 3), abs=0.35)


@pytest.mark.short_rules
@pytest.mark.parametrize("sides", ["long-edge", "short-edge", "fold", "separate"])
@pytest.mark.parametrize("name", [*SIZES, "narrow", "largest"])
def test_every_size_verifies_and_keeps_the_edge_clear(edition, paper, name, sides):
    own = edition(cards(1))
    own.write(
        "layouts/layout.yaml",
        "card_sizes: {narrow: {width: 54, height: 80}, largest: {width: 100, height: 131}}",
    )
    others = ["passes", "markers", "box"] if sides == "fold" else []
    own.build("cards", *others, "--card-size", name, "--paper", paper, "--sides", sides)
    run("verify", "--output", own.output)
    for page in (page for path in own.output.glob("*.pdf") for page in pages(path)[:2]):
        left, top, right, bottom = ink_box(page.image(75), 75)
        assert min(left, top, page.width - right, page.height - bottom) >= 4.7


def test_large_print_has_thirteen_points_on_cards_pass_and_in_the_rules(edition):
    own = edition()
    own.build("cards", "passes", "rules", "--card-size", "large")
    for page in pages(own.output / "cards.pdf"):
        block = (*slots(page, 2, 2, (95, 130))[0][:2], *slots(page, 2, 2, (95, 130))[-1][2:])
        assert min(char.size for char in page.chars(block)) >= 13
    inside = (10, 21, 200, 276)
    assert min(char.size for char in pages(own.output / "passes.pdf")[0].chars(inside)) >= 13
    assert (
        np.median([c.size for page in pages(own.output / "rules.pdf") for c in page.chars(inside)])
        >= 14
    )


@pytest.mark.parametrize(
    ("name", "hidden"), [("standard", 88 - 12), ("tarot", 120 - 14), ("large", 130 - 17)]
)
def test_the_pass_hides_all_of_a_tucked_card_but_its_band(edition, name, hidden):
    own = edition(cards(1))
    own.edit("game.yaml", "{min: 2, max: 4}", "{min: 1, max: 1}")
    own.build("passes", "--card-size", name)
    picture = np.asarray(pages(own.output / "passes.pdf")[0].page.render(1).to_pil().convert("RGB"))
    parchment = (picture == (0xF6, 0xEB, 0xD0)).all(axis=2)
    assert min(np.ptp(places) for places in np.nonzero(parchment)) * 25.4 / 72 > hidden


def test_poker_on_letter_has_marks_to_cut_by(edition):
    own = edition(cards(5))
    own.build("cards", "--card-size", "poker", "--paper", "letter")
    page = pages(own.output / "cards.pdf")[0]
    left, top, _, _ = slots(page, size=(63.5, 88.9))[1]
    column = np.asarray(
        page.image(600).crop(pixels((left - 0.1, 0, left + 0.1, top + 2.9), 600))
    ).min(axis=1)
    assert sum(end - start for start, end in runs_of(column < 200, 600)) > 2.8


@pytest.mark.short_rules
def test_a_reprint_takes_the_size_of_the_old_deck_and_a_new_size_is_a_new_kit(edition):
    own = edition(cards(2))
    own.build("cards", "passes", "board", "--card-size", "tarot")
    code = own.manifest()["edition"]
    own.write_cards([card(1), card(2, explanation="Mended.")])
    assert "and replace: T002\n" in own.run("reprint", "--since", code).output
    [piece] = cut_cards(own.output, "long-edge", "reprint", (2, 2), (70, 120))
    assert ink_box(piece.front) == pytest.approx((3, 3, 67, 117), abs=0.35)
    assert '"build passes"' in own.build("cards", "--card-size", "poker").output


@pytest.mark.short_rules
def test_an_unknown_size_and_text_too_long_for_large_print_are_refused(edition):
    own = edition([card(explanation="A long and winding story. " * 15)])
    assert 'Did you mean "tarot"?' in own.build("--card-size", "taro", expect=2).output
    assert own.codes() == []
    assert "even at 13 pt" in own.only_finding("--card-size", "large")["message"]
