"""The pocket game and its taster, read back from the PDF."""

import json
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader, PdfWriter
from support.editions import (
    BASE,
    ROOT,
    SHIPPED_CARDS,
    card,
    cards,
    in_memory,
    restore_saved,
    right_choice,
    run,
)
from support.paper import all_text, pages, squeezed
from support.pocket import read_pocket

from bitcoinlumbus_print import api
from bitcoinlumbus_print.api.arguments import Call
from bitcoinlumbus_print.check.play.forecast import cards_needed
from bitcoinlumbus_print.jobs.kits import open_kit
from bitcoinlumbus_print.jobs.ready_pocket import paint_pocket_games

SHIPPED = ["--content", ROOT / "content", "--layouts", ROOT / "layouts"]
BY_ID = {own["id"]: own for own in SHIPPED_CARDS if not own.get("retired")}


def pocket_of(*options):
    run("build", "pocket", *options, "--output", "out")
    return Path("out/pocket.pdf")


def smallest_type(path):
    return min(char.size for page in pages(path) for char in page.chars())


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    output = tmp_path_factory.mktemp("pocket")
    run("build", "pocket", *SHIPPED, "--output", output)
    return output / "pocket.pdf"


@pytest.fixture(scope="module")
def game(whole):
    return read_pocket(whole)


@pytest.fixture(scope="module")
def listed(game):
    """The shipped cards in the order of their questions."""
    return [BY_ID[game.answer_to(number).split()[-1]] for number in game.questions]


def test_every_question_leads_to_its_own_answer(game):
    assert list(game.questions) == list(range(1, len(BY_ID) + 1))
    assert len(game.answers) == len(BY_ID)
    assert not game.questions.keys() & game.answers.keys()
    for own in BY_ID.values():
        number = game.number_of(own["question"])
        choices = "".join(f"{letter}){own[letter.lower()]}" for letter in "ABCD")
        assert squeezed(choices) in squeezed(game.questions[number].text)
        answer = squeezed(game.answer_to(number))
        assert answer.startswith(squeezed(f"{own['answer']}){right_choice(own)}·"))
        assert answer.endswith(squeezed(own["explanation"] + own["id"]))


def test_each_level_is_shuffled_and_mixes_its_topics(listed):
    assert re.fullmatch("E+N+C+", "".join(own["id"][0] for own in listed))
    assert sum(a["id"] < b["id"] for a, b in pairwise(listed)) < 0.65 * len(listed)
    assert not [
        a for a, b in pairwise(listed) if (a["level"], a["topic"]) == (b["level"], b["topic"])
    ]
    assert len({own["topic"] for own in listed[:12]}) >= 10


def test_no_answer_stands_beside_that_of_a_question_that_comes_soon(game, listed):
    asked = [number for _, number in sorted((game.pointer(n), n) for n in game.questions)]
    for distance, least in ((1, 5), (2, 3), (3, 2)):
        pairs = zip(asked, asked[distance:], strict=False)
        same_deck = [(a, b) for a, b in pairs if listed[a - 1]["level"] == listed[b - 1]["level"]]
        assert min(abs(a - b) for a, b in same_deck) >= least


def test_no_sheet_has_questions_on_one_side_and_answers_on_the_other(whole, game):
    questions, answers = ({(own.page - 1) // 2 for own in side.values()} for side in game)
    assert 0 not in questions
    assert max(questions) < min(answers)
    table, rules = (page.text() for page in pages(whole)[:2])
    assert table.count("Expedition Pass of") == 4
    assert all(str(space) in table.split() for space in range(1, 13))
    for rule in ("How to win", "Your turn", "from your Learning Harbor", "When a deck runs out"):
        assert rule in rules
    assert "our advice for playing on paper" in rules


def test_a_one_sided_printer_gets_no_empty_side(edition):
    own = edition(cards(4))
    assert "This side is empty" in all_text(pocket_of(*own.options))
    text = all_text(pocket_of(*own.options, "--sides", "fold"))
    assert "This side is empty" not in text
    assert "on one side only" in text


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_the_whole_deck_takes_16_pages_of_9_pt_at_most(language, paper):
    path = pocket_of(*SHIPPED, "--language", language, "--paper", paper, "--base-url", BASE)
    assert len(pages(path)) <= 16
    assert smallest_type(path) >= 9
    assert read_pocket(path).questions[1].page == 3
    assert "each of 158 questions leads to its own" in run("verify", "--output", "out").output


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_a_class_edition_of_56_cards_takes_8_pages_at_most(language):
    topics = "money,keys,wallets,safety,supply"
    run(
        "init",
        "class",
        "--topics",
        topics,
        "--levels",
        "explorer,navigator",
        "--language",
        language,
    )
    path = pocket_of("--content", "class/content", "--paper", "letter")
    assert len(read_pocket(path).questions) >= 56
    assert len(pages(path)) <= 8


def test_large_print_has_larger_type_and_numbers_its_rules_pages(edition):
    path = pocket_of(*edition(cards(9)).options, "--card-size", "large")
    margins = (0, 10.5, 210, 286.5)
    assert min(char.size for page in pages(path) for char in page.chars(margins)) >= 12
    assert "The rules 2/" in all_text(path)
    run("verify", "--output", "out")


def test_sets_say_how_many_copies_and_sheets(edition):
    said = edition(cards(4)).build("pocket", "--sets", 7).output
    assert "print 7 copies" in said
    assert "That takes 35 sheets, or 21 with pocket.pdf on both sides." in said


def test_a_correction_moves_no_question(edition):
    own = edition(cards(20))
    before = read_pocket(pocket_of(*own.options))
    own.write_cards([card(1, question="What lay on that isle?", answer="D"), *cards(20)[1:]])
    after = read_pocket(pocket_of(*own.options))
    number = before.number_of("on isle1?")
    assert after.number_of("that isle?") == number
    assert after.answer_to(number).startswith("D) Delft 1")
    assert list(map(after.pointer, after.questions)) == list(map(before.pointer, before.questions))


def test_verify_notices_a_question_that_leads_to_another_answer(edition):
    own = edition(cards(20))
    own.build("pocket")
    path, manifest = own.output / "pocket.pdf", own.manifest()
    first = path.read_bytes()
    own.write_cards([card(1, id="T099"), *cards(20)[1:]])
    own.build("pocket")
    mixed = PdfWriter()
    other = PdfReader(path).pages[-1]
    path.write_bytes(first)
    for page in (*PdfReader(path).pages[:-1], other):
        mixed.add_page(page)
    mixed.write(path)
    (own.output / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    said = run("verify", "--output", own.output, expect=1).output
    assert re.search(r"T\d+, page 3 of pocket.pdf: the answer 1\d\d that it leads to is not", said)


def test_reprint_and_diff_name_the_pocket_game(edition):
    own = edition(cards(4))
    own.build("pocket")
    [code] = (file.stem for file in (own.output / "editions").iterdir())
    assert f"Edition {code}" in all_text(own.output / "pocket.pdf")
    own.write_cards([card(1, explanation="The tide left it."), *cards(4)[1:]])
    assert "pocket" in own.run("diff", "--since", code).output
    said = own.run("reprint", "--since", code).output
    assert "only the pocket game" in said
    assert "state something else now: pocket." in said


@settings(max_examples=8)
@given(st.lists(st.integers(0, 11), min_size=1, max_size=30))
def test_any_deck_has_one_answer_for_each_question(topics):
    deck = [card(12 * at + topic + 1) for at, topic in enumerate(topics)]
    rendered = api.render(in_memory(deck), ["pocket"], draft=True)
    assert api.verify(rendered.files).ok


@pytest.mark.parametrize("saved", ["first-init", "second-init"])
def test_a_saved_edition_has_a_pocket_game(saved, tmp_path):
    folder = restore_saved(saved, tmp_path / "saved")
    path = pocket_of("--content", folder / "content", "--layouts", folder / "layouts")
    assert smallest_type(path) >= 9
    run("verify", "--output", "out")


def taster_of(edition, **options):
    """Return the taster as the site offers it for each paper, and the notes of the export."""
    kit, findings = open_kit(Call(edition, **options).request())
    found = {}
    for offer, data in paint_pocket_games(kit).tasters.items():
        Path(f"{offer.paper}.pdf").write_bytes(data)
        found[offer] = Path(f"{offer.paper}.pdf")
    assert findings.passed()
    return found, [note.message for note in findings.notes]


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_the_taster_has_6_pages_and_the_cards_for_one_game(language):
    tasters, notes = taster_of(ROOT, language=language, base_url=BASE)
    assert [offer.paper for offer in tasters] == ["a4", "letter"]
    assert notes == []
    shipped = api.load(ROOT)
    needed = Counter(cards_needed(shipped.true_game, shipped.counts))
    assert needed.total() > 25
    chosen = re.findall(r"(?m)(?:^| )([ENC]\d{3})", (ROOT / "content/taster.txt").read_text())
    for offer, path in tasters.items():
        taster = read_pocket(path)
        ids = [taster.answer_to(number).split()[-1] for number in taster.questions]
        assert (offer.pages, offer.questions) == (len(pages(path)), len(ids))
        assert offer.pages <= 6
        assert smallest_type(path) >= 9
        assert 4 * len(set(ids) & set(chosen)) > 3 * len(ids)
        assert len({BY_ID[own]["topic"] for own in ids}) == 12
        # No deck runs out in 19 of 20 games, and those are as long as with all the cards.
        assert not needed - Counter(BY_ID[own]["level"] for own in ids)
    played = api.simulate(in_memory([BY_ID[own] for own in ids]), draft=True, games=300).forecast
    assert played.stalled == 0
    assert played.minutes.median < 35


def test_a_game_that_needs_more_pages_has_no_taster_but_a_note(edition):
    levels = ["explorer", "navigator", "captain"] * 30
    story = "Sailors left it there. " * 20
    own = edition([card(n, level=level, explanation=story) for n, level in enumerate(levels, 1)])
    own.write("content/taster.txt", "T001 T404\n")
    tasters, notes = taster_of(own.content.parent, draft=True)
    assert tasters == {}
    assert "more than 6 pages" in notes[0]
    assert "T404" in notes[1]


def test_long_names_on_the_chart_keep_their_size(edition):
    own = edition(cards(3))
    own.write(
        "content/labels.yaml", "board:\n  harbor: Porto di partenza\n  citadel_note: Traguardo\n"
    )
    path = pocket_of(*own.options)
    assert "Porto di partenza" in pages(path)[0].text()
    assert smallest_type(path) >= 9


@pytest.mark.short_rules
@pytest.mark.parametrize("size", ["standard", "large"])
def test_the_longest_names_that_fit_the_kit_fit_the_pocket_game(edition, size):
    title = "The Great Expedition of the Seventh Grade through Money and Machines"
    level = "The Great Navigators of the Seventh"
    own = edition([card(1), card(2, level="navigator"), card(3, level="captain")])
    own.edit("game.yaml", "title: Bitcoinlumbus", f"title: {title}")
    own.edit("game.yaml", "name: Navigator", f"name: {level}")
    path = pocket_of(*own.options, "--card-size", size)
    assert squeezed(title) in squeezed(pages(path)[1].text())
    assert squeezed(f"Explorer · {level} · Captain") in squeezed(all_text(path))
    assert smallest_type(path) >= 9
    run("verify", "--output", "out")


@pytest.mark.short_rules
def test_a_rule_longer_than_a_page_is_an_error(edition):
    own = edition(cards(3))
    own.write("content/labels.yaml", "pocket:\n  empty_advice: " + "Go on from the top. " * 250)
    assert own.codes() == ["no-room"]


@pytest.mark.short_rules
def test_a_pass_longer_than_a_page_is_an_error(edition):
    own = edition(cards(3))
    own.edit("game.yaml", "max_per_topic: 1", "max_per_topic: 10")
    said = own.build("pocket", "--card-size", "large", expect=1).output
    assert "the pocket game's Pass is longer than a page" in said


def test_the_teachers_guide_states_the_true_sheets_of_both_ways():
    guide = (ROOT / "docs/teaching.md").read_text(encoding="utf-8")
    run("init", "class", *re.search(r"`(--topics .*?)`", guide)[1].split(), "--minutes", 20)
    builds = re.findall(r"bitcoinlumbus-print (build .*)", guide)
    rows = re.findall(r"(?m)^\| (?:Pocket game|Full kit) \| (\d+) \| (\d+) \| (.*) \|", guide)
    assert builds[0].startswith("build pocket")
    for build, (both, one, times) in zip(builds, rows, strict=True):
        command = [*build.split(), "--content", "class/content"]
        said = run(*command).output, run(*command, "--sides", "fold").output
        assert f"sheets, or {both} with" in said[0]
        assert f"That takes {one} sheets" in said[1]
        assert all(re.search(r"Allow about (.*) to make", own)[1] in times for own in said)
