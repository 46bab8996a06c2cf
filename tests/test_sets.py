"""Kits for a class: --sets, and the answer key."""

import re

import pytest
from pypdf import PdfWriter
from support.editions import SHIPPED_CARDS, card, cards, right_choice, run
from support.paper import all_text, card_id, cut_cards, pages, squeezed


def marks(text):
    return re.findall(r"#(\d+)", text)


@pytest.mark.parametrize("sides", ["long-edge", "fold"])
def test_every_card_has_its_sets_mark_on_both_faces_and_sets_share_sheets(edition, sides):
    own = edition(cards(3))
    said = own.build("cards", "--sets", 3, "--sides", sides).output
    cut = list(cut_cards(own.output, sides))
    assert [marks(piece.front_text) for piece in cut] == [[n] for n in "123" for _ in range(7)]
    assert [marks(piece.back_text) for piece in cut] == [[n] for n in "123" for _ in range(7)]
    assert f"That takes {6 if sides == 'fold' else 3} sheets." in said
    run("verify", "--output", own.output)


def test_the_mark_tells_neither_level_nor_answer(edition):
    own = edition([card(1), card(2, level="captain")])
    own.build("cards", "--sets", 2)
    one, other, *_ = cut_cards(own.output, "long-edge")
    corner = (300, 85, 345, 112)
    assert marks(one.front_text) == ["1"]
    assert (
        abs(sum(one.front.crop(corner).tobytes()) - sum(other.front.crop(corner).tobytes())) < 2000
    )


def test_each_set_has_its_own_passes_boxes_board_and_rules_but_not_its_own_key(edition):
    own = edition(cards(1))
    said = own.build("board", "passes", "markers", "box", "rules", "key", "--sets", 2).output
    assert marks(all_text(own.output / "passes.pdf")) == list("11112222")
    assert sorted(marks(all_text(own.output / "box.pdf"))) == ["1"] * 8 + ["2"] * 8
    assert all_text(own.output / "markers.pdf").split().count("Money") == 8
    assert [len(pages(own.output / f"{name}.pdf")) for name in ("board", "key")] == [4, 1]
    assert "print 2 copies" in said
    assert "That takes 21 sheets" in said
    assert "Optional, and not counted: board-large.pdf, box.pdf." in said


def test_verify_finds_the_back_of_another_set(edition):
    own = edition(cards(5))
    own.build("cards", "--sets", 2)
    writer = PdfWriter(clone_from=own.output / "cards.pdf")
    kids = writer.root_object["/Pages"]["/Kids"]
    kids[1], kids[3] = kids[3], kids[1]
    writer.write(own.output / "cards.pdf")
    assert (
        "its back lacks the mark of set 1" in run("verify", "--output", own.output, expect=1).output
    )


def test_a_reprint_gives_each_set_its_card(edition):
    own = edition(cards(2))
    own.build("cards", "--sets", 3)
    own.write_cards([card(1), card(2, explanation="Mended.")])
    assert "and replace: T002\n" in own.run("reprint", "--since", own.manifest()["edition"]).output
    cut = cut_cards(own.output, "long-edge", "reprint")
    assert [(card_id(p.front_text), *marks(p.back_text)) for p in cut] == [
        ("T002", n) for n in "123"
    ]


def test_the_key_lists_every_question_with_its_answer_by_topic(edition):
    own = edition()
    own.build("key")
    book = pages(own.output / "key.pdf")
    text = squeezed("".join(page.text((5, 11, 205, 280)) for page in book))
    places = {}
    for c in SHIPPED_CARDS:
        places[text.index(squeezed(f"{c['id']}{c['question']}{c['answer']}:{right_choice(c)}"))] = (
            c["topic"]
        )
    topics = [places[start] for start in sorted(places)]
    assert topics == sorted(topics, key=topics.index)
    assert len(book) <= 5
