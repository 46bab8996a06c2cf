"""What is on the cards, and where."""

from itertools import product

import numpy as np
import pytest
from support.editions import BASE, SHIPPED_CARDS, card, cards, right_choice, run
from support.paper import (
    PAPERS,
    all_text,
    card_id,
    cut_cards,
    decode,
    ink_box,
    pages,
    pixels,
    runs_of,
    slots,
    squeezed,
)

from bitcoinlumbus_print.model.text import tidy

pytestmark = pytest.mark.short_rules

HASH = "000000000019d6689c085ae165831e934ff763ae46a2a6c172b3f1b60a8ce26f"


def assert_deck(cut, deck, address):
    assert len(cut) == len(deck) + 4
    for piece, fields in zip(cut, deck, strict=False):
        front, back = squeezed(piece.front_text), squeezed(piece.back_text)
        for key in ("id", "question"):
            assert squeezed(fields[key]) in front
        assert "".join(k.upper() + squeezed(fields[k]) for k in "abcd") in front
        assert squeezed(fields["explanation"]) not in front
        also = f"Also right: {fields['also']}" if "also" in fields else ""
        solution = fields["answer"], right_choice(fields), also, fields["explanation"]
        assert squeezed("".join(solution)) in back
        assert fields["id"] in back
        [code] = decode(piece.back)
        assert (code.text, code.ec_level, code.rotation) == (address(fields), "M", 0)
    for piece, name in zip(cut[-4:-1], ("Explorer", "Navigator", "Captain"), strict=True):
        assert name in piece.front_text
        assert name in piece.back_text
    assert "shield" in cut[-1].front_text
    assert "Learning Harbor" in cut[-1].back_text


def on_site(fields):
    return f"{BASE}c/{fields['id'].lower()}/"


def test_every_shipped_card_once_with_its_solution_and_source_behind_it(shipped, paper):
    cut = list(cut_cards(shipped("--paper", paper), "long-edge"))
    assert_deck(cut, SHIPPED_CARDS, lambda fields: fields["sources"][0]["url"])
    assert len(cut) == 18 * 9


def test_every_shipped_code_opens_its_page_with_a_base_url(edition, paper):
    own = edition()
    own.build("cards", "--paper", paper, "--base-url", BASE)
    assert_deck(list(cut_cards(own.output, "long-edge")), SHIPPED_CARDS, on_site)


@pytest.mark.parametrize("places", [5, 8, 9, 10, 18])
def test_part_filled_sheets_keep_backs_behind_fronts(edition, paper, places):
    own = edition(deck := cards(places - 4))
    own.build("cards", "--paper", paper, "--base-url", BASE)
    assert_deck(list(cut_cards(own.output, "long-edge")), deck, on_site)
    assert len(pages(own.output / "cards.pdf")) == 2 * -(-places // 9)


@pytest.mark.parametrize("sides", ["long-edge", "short-edge", "fold", "separate"])
def test_flipping_or_folding_puts_the_solution_upright_behind_its_question(edition, paper, sides):
    own = edition(deck := cards(10))
    own.build("cards", "--paper", paper, "--sides", sides, "--base-url", BASE)
    cut = list(cut_cards(own.output, sides))
    assert_deck(cut, deck, on_site)
    for piece in cut:
        for face in (piece.front, piece.back):
            assert ink_box(face) == pytest.approx((3, 3, 60, 85), abs=0.35)


@pytest.mark.parametrize(
    ("count", "grid", "margins"), [(6, (3, 2), (5, 13)), (4, (2, 2), (13, 13))]
)
def test_fewer_cards_a_sheet_clear_wide_margins(edition, count, grid, margins):
    own = edition(deck := cards(7))
    own.build("cards", "--paper", "letter", "--cards-per-sheet", count, "--base-url", BASE)
    assert_deck(list(cut_cards(own.output, "long-edge", grid=grid)), deck, on_site)
    for page in pages(own.output / "cards.pdf"):
        left, top, right, bottom = ink_box(page.image())
        assert min(left, page.width - right) >= margins[0]
        assert min(top, page.height - bottom) >= margins[1]


def test_crop_marks_give_the_trim_size(shipped, paper):
    for page in pages(shipped("--paper", paper) / "cards.pdf")[:2]:
        assert (page.width, page.height) == pytest.approx(PAPERS[paper], abs=0.01)
        dark = np.asarray(page.image(600)) < 128
        left, top, _, _ = slots(page)[0]
        column, row = pixels((left - 1.5, top - 1.5), 600)
        for strip, start, size in ((dark[row], left, 63), (dark[:, column], top, 88)):
            marks = [(a + b) / 2 for a, b in runs_of(strip, 600)]
            assert marks == pytest.approx([start + size * n for n in range(4)], abs=0.05)


def test_shipped_cards_are_set_in_eight_and_a_half_points_or_more(shipped):
    for page in pages(shipped("--paper", "a4") / "cards.pdf"):
        block = (*slots(page)[0][:2], *slots(page)[-1][2:])
        assert min(char.size for char in page.chars(block)) >= 8.5


def test_the_band_shows_the_topic_and_nothing_else(edition):
    levels = ("explorer", "navigator", "captain")
    own = edition([card(n, topic="keys", level=level) for n, level in enumerate(levels)])
    own.build("cards")
    front = pages(own.output / "cards.pdf")[0]
    assert [front.text((x, y, right, y + 13)) for x, y, right, _ in slots(front)[:3]] == [
        "Keys"
    ] * 3


def test_the_front_does_not_depend_on_the_answer(edition):
    own, fronts = edition([]), set()
    for letter in "AD":
        own.write_cards([card(answer=letter)])
        own.build("cards")
        fronts.add(next(cut_cards(own.output, "long-edge")).front.tobytes())
    assert len(fronts) == 1


@pytest.mark.parametrize(
    "text",
    [
        "<sig> <key>",
        "S&P &amp;",
        "{{ 1+1 }}",
        "No",
        "0.00000001",
        "₿",
        "Łódź",
        HASH,
        "x<y (\\) 010",
    ],
)
def test_text_prints_as_typed_and_inside_the_card(edition, paper, text):
    own = edition([card(question=f"{text} it?", b=text, answer="B", explanation=f"So {text}")])
    own.build("cards", "--paper", paper)
    front, back = pages(own.output / "cards.pdf")
    for page, box in ((front, slots(front)[0]), (back, slots(back)[2])):
        assert squeezed(page.text(box)).count(squeezed(text)) == 2
        for char in page.chars(box):
            assert box[0] + 4 < char.left <= char.right < box[2] - 4
            assert box[1] + 4 < char.top <= char.bottom < box[3] - 4


def test_a_decomposed_accent_and_pasted_spaces_print_like_clean_text(edition):
    own = edition([card(question="Who  ran the\u200b cafe\u0301\t in Lo\u0301dz\u0301?")])
    own.build("cards")
    assert "Who ran the café in Lódź?" in pages(own.output / "cards.pdf")[0].text()


def test_direction_marks_and_word_breaks_stay_where_a_script_needs_them():
    assert tidy("\u200fPasted\u200b ฿") == "Pasted ฿"
    for text in ("אב \u200e-5", "บิต\u200bคอยน์"):
        assert tidy(text) == text


def test_a_soft_hyphen_shows_only_where_the_line_breaks(edition):
    own = edition([card(question="Was tut der Donau\xaddampf\xadschiff\xadfahrts\xadkapitän?")])
    own.build("cards")
    text = squeezed(next(cut_cards(own.output, "long-edge")).front_text)
    assert text.count("-") == 1
    assert "Donaudampfschifffahrtskapitän" in text.replace("-", "")


def test_cards_print_by_level_then_id_and_retired_ones_not_at_all(edition):
    deck = [
        card(1, id="A1", level="captain"),
        card(2, id="Z10"),
        card(3, id="Z9"),
        card(4, id="B1", retired="yes"),
    ]
    own = edition(deck)
    own.build("cards")
    cut = list(cut_cards(own.output, "long-edge"))
    assert [card_id(piece.front_text) for piece in cut[:-4]] == ["Z9", "Z10", "A1"]


@pytest.mark.parametrize("length", [30, 140, 331])
def test_a_code_keeps_its_module_size_and_quiet_zone(edition, length):
    url = "https://example.org/".ljust(length, "x")
    own = edition([card(sources=[url])])
    own.build("cards")
    back = pages(own.output / "cards.pdf")[1]
    assert [code.text for code in decode(back.image(150))] == [url]
    image = back.image(600)
    [code] = decode(image)
    corner, far = code.position.top_left, code.position.bottom_right
    module = (far.x - corner.x) / (17 + 4 * int(code.extra["Version"]))
    assert module * 25.4 / 600 >= 0.399
    zone = round(4 * module) - 1
    quiet = np.array(image.crop((corner.x - zone, corner.y - zone, far.x + zone, far.y + zone)))
    quiet[zone - 2 : 2 - zone, zone - 2 : 2 - zone] = 255
    assert quiet.min() == 255


def test_the_caption_says_what_the_code_opens(edition):
    own = edition(cards(1))
    assert "first source" in own.build("cards").output
    assert "open the source" in pages(own.output / "cards.pdf")[1].text()
    assert f"{BASE}c/<id>/" in own.build("cards", "--base-url", BASE).output
    assert "full story" in pages(own.output / "cards.pdf")[1].text()


def test_an_address_with_accents_is_encoded_as_a_browser_sends_it(edition):
    own = edition([card(sources=["https://bücher.example/Łódź"])])
    own.build("cards")
    [code] = decode(pages(own.output / "cards.pdf")[1].image())
    assert code.text == "https://xn--bcher-kva.example/%C5%81%C3%B3d%C5%BA"


def test_a_card_without_a_web_source_or_an_explanation_has_no_code_and_no_caption(edition):
    own = edition([card(1, sources=["A Book, p. 12"], explanation=None, details=None), card(2)])
    own.build()
    bare, full, *_ = cut_cards(own.output, "long-edge")
    assert (len(decode(bare.back)), len(decode(full.back))) == (0, 1)
    assert sorted(bare.back_text.split()) == sorted(
        ["Pioneers", "Explorer", "B", "Beryl", "1", "T001"]
    )
    assert "A Book, p. 12" in all_text(own.output / "logbook.pdf")
    run("verify", "--output", own.output)


def test_a_strip_cut_right_across_keeps_marks_that_the_next_cut_takes_away(shipped):
    front, back = pages(shipped("--paper", "a4") / "cards.pdf")[:2]
    left, top, right, bottom = slots(front)[4]
    for page, is_marked in ((front, True), (back, False)):
        image = page.image(600)
        for x in (left, right):
            tick = ink_box(image.crop(pixels((x - 2.5, top + 0.3, x + 2.5, top + 2.8), 600)), 600)
            assert tick == (pytest.approx((2.46, 0, 2.54, 1.75), abs=0.1) if is_marked else None)
        card_itself = image.crop(pixels((left + 0.1, top + 0.1, right - 0.1, bottom - 0.1), 600))
        assert ink_box(card_itself, 600) == pytest.approx((2.9, 2.9, 59.9, 84.9), abs=0.1)


@pytest.mark.parametrize("ink", ["--no-low-ink", "--low-ink"])
def test_neither_letter_nor_answer_stands_out_when_it_shines_through(edition, ink):
    """Two cards with one front. Where their backs differ, the front is dark or far busier."""
    own, backs = edition([]), []
    for letter in "AD":
        own.write_cards(
            [card(answer=letter, a="The first of two, on two lines of type", explanation=None)]
        )
        own.build("cards", ink)
        piece = next(cut_cards(own.output, "long-edge"))
        backs.append(np.asarray(piece.back)[:, ::-1] / 255)
    front, telling = np.asarray(piece.front) / 255, np.abs(backs[0] - backs[1])
    signal, tile, judged = 0.15 * front * telling, 18, 0
    for y, x in product(range(0, front.shape[0], tile), range(0, front.shape[1], tile)):
        window = np.s_[y : y + tile, x : x + tile]
        if signal[window].std() > 0.002:
            judged += 1
            busier = front[window].std() > 5 * signal[window].std()
            assert signal[window].max() < 0.02 or busier, (x, y)
    assert judged > 10
