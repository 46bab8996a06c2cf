"""The making time is worked out from what the sheets really hold."""

import pytest
from support.editions import cards, in_memory
from support.paper import all_text
from support.web import Html

from bitcoinlumbus_print import api
from bitcoinlumbus_print.model.handwork import Handwork, rounded_time


def handwork(part, **options):
    # With three covers and the shield, these are eleven cards.
    rendered = api.render(in_memory(cards(7)), [part], draft=True, **options)
    return rendered.kit.documents[part][0].handwork


@pytest.mark.parametrize(
    ("part", "options", "expected"),
    [
        # Nine cards take 4 + 3 × 4 cuts, and the other two 2 + 3.
        ("cards", {}, Handwork(pages=4, cuts=21)),
        # Rows of four, four and three.
        ("cards", {"sides": "fold"}, Handwork(pages=3, cuts=20, folds=3, glued_sheets=3)),
        ("board", {}, Handwork(pages=2, cuts=8, glued_tabs=1)),
        ("passes", {}, Handwork(pages=2, cuts=14)),
        ("passes", {"sets": 3}, Handwork(pages=6, cuts=42)),
        ("rules", {"sets": 3}, Handwork(pages=15)),
    ],
)
def test_steps_are_counted_from_the_sheets(part, options, expected):
    assert handwork(part, **options) == expected


def test_ships_and_boxes_are_folded_and_glued():
    markers, boxes = handwork("markers"), handwork("box")
    assert (markers.folds, markers.glued_tabs) == (4 * 3, 4)
    assert (boxes.cuts, boxes.folds, boxes.glued_tabs) == (0, 4 * 12, 4)


@pytest.mark.parametrize(
    ("minutes", "expected"),
    [(0.3, (0, 5)), (45, (0, 45)), (56, (1, 0)), (61, (1, 15)), (181, (3, 15))],
)
def test_an_estimate_is_rounded_up(minutes, expected):
    assert rounded_time(minutes) == expected


@pytest.mark.short_rules
def test_the_minutes_are_the_editions_and_reach_the_terminal_and_the_site(edition):
    own = edition(cards(7))
    own.write("layouts/layout.yaml", "making_minutes: {page: 1, cut: 4}")
    said = own.build("cards", "logbook").output
    # 4 pages and 21 cuts make 88 minutes.
    assert "That takes 2 sheets.\nAllow about 1 h 30 min to make it (an estimate)." in said
    assert "Optional, and not counted: logbook.pdf." in said
    own.build("site")
    text = Html((own.output / "site/downloads.html").read_text(encoding="utf-8")).text
    assert "kB 2 sheets · about 1 h 30 min to make (an estimate)" in text
    assert "kB optional · 1 sheet · about 5 min" in text


def test_the_rulebook_shows_the_fold_and_gives_weights_in_pounds(shipped):
    text = all_text(shipped("--paper", "letter") / "rules.pdf")
    for words in ("the sheet is folded", "80–90 lb cover", "32–40 lb bond", "boxes are optional"):
        assert words in text
    assert "calibration" not in text
