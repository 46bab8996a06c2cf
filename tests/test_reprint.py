"""reprint, and the edition codes behind it."""

import re
import shutil

import pytest
from support.editions import BASE, ROOT, card, cards, run, snapshot
from support.paper import all_text, card_id, cut_cards, decode, pages

pytestmark = pytest.mark.short_rules


def reprinted(own, sides="long-edge"):
    ids = []
    for piece in cut_cards(own.output, sides, "reprint"):
        ids.append(card_id(piece.front_text))
        assert ids[-1] in piece.back_text
        assert decode(piece.back)
    return ids


@pytest.mark.parametrize("sides", ["long-edge", "short-edge", "fold", "separate"])
def test_named_cards_are_packed_together_once_each(edition, sides):
    own = edition(cards(30))
    own.run("reprint", "t030", "T002,T015", "T002", "--sides", sides)
    assert reprinted(own, sides) == ["T002", "T015", "T030"]


def test_the_code_on_the_shield_finds_what_changed_since(edition):
    own = edition(deck := cards(12))
    own.build("cards")
    [code] = re.findall(r"Edition (\w+)", all_text(own.output / "cards.pdf"))
    deck[0]["explanation"] = "A better one."
    deck[1]["sources"] = ["https://example.org/moved"]
    deck[2]["retired"] = "yes"
    deck[3] |= {
        "details": "Not printed.",
        "sources": [*deck[3]["sources"], "https://example.org/2"],
    }
    deck[4]["answer"] = "D"
    own.write_cards([card(0), *deck])
    own.write("layouts/layout.yaml", "colors: {sea: '#DDEEFF'}\ncard: {question_size: 10}")
    own.build("cards", "--paper", "letter")
    kit = snapshot(own.output)

    output = own.run("reprint", "--since", code.lower()).output
    assert reprinted(own) == ["T000", "T001", "T002", "T005"]
    assert len(pages(own.output / "reprint.pdf")) == 2
    assert "and replace: T001, T002, T005\n" in output
    assert "for good: T003\n" in output
    assert "Add as new: T000\n" in output
    changed = {name for name, data in snapshot(own.output).items() if kit.get(name) != data}
    assert changed == {"reprint.pdf", "manifest.json"}


def test_a_manifests_path_serves_too_and_a_new_base_url_changes_every_card(edition):
    own = edition(cards(2))
    own.build("cards")
    saved = shutil.copy(own.output / "manifest.json", "old.json")
    own.run("reprint", "--since", saved, "--base-url", BASE)
    assert reprinted(own) == ["T001", "T002"]
    assert "Nothing to print" in own.run("reprint", "--since", saved).output
    assert not (own.output / "reprint.pdf").exists()


def test_a_forgotten_base_url_stops_a_reprint_and_named_cards_make_no_edition(edition):
    own = edition(cards(2))
    own.build("cards", "--base-url", BASE)
    for args in (["T001"], ["--since", own.manifest()["edition"]]):
        assert f"--base-url {BASE}" in own.run("reprint", *args, expect=2).output
    named = own.run("reprint", "T001", "--base-url", "").output
    assert not any(path.stem in named for path in (own.output / "editions").iterdir())


def test_a_changed_rule_reprints_its_cover(edition):
    own = edition(cards(1))
    own.build("cards")
    own.edit("game.yaml", "move: 3", "move: 4")
    assert (
        "replace: cover:captain\n"
        in own.run("reprint", "--since", own.manifest()["edition"]).output
    )
    assert "move 4 spaces" in all_text(own.output / "reprint.pdf")


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ((), "--since"),
        (("T01",), 'Did you mean "t001"'),
        (("T002",), "retired"),
        (("--since", "ZZZ"), "neither"),
    ],
)
def test_a_request_that_cannot_be_met_says_why(edition, args, words):
    assert (
        words in edition([card(1), card(2, retired="yes")]).run("reprint", *args, expect=2).output
    )


def test_an_edition_and_a_manifest_saved_in_format_1_still_open_whole(tmp_path):
    saved = ROOT / "tests/saved/format-1"
    options = ["--content", saved / "content", "--layouts", saved / "layouts", "--output", tmp_path]
    run("build", *options)
    assert "Wer zählt?" in all_text(tmp_path / "cards.pdf")
    assert "Nothing to print" in run("reprint", "--since", saved / "manifest.json", *options).output


def test_a_reprint_says_how_to_match_a_deck_that_was_printed_otherwise(edition):
    own, options = edition(cards(1)), "--paper letter --sides fold --low-ink"
    own.build("cards", *options.split())
    assert f"To match it, add: {options}\n" in own.run("reprint", "T001").output
    assert "To match it" not in own.run("reprint", "T001", *options.split()).output


def printed_sets(own):
    return [entry["set"] for entry in own.manifest()["exports"]["reprint.pdf"]["contents"]["cards"]]


def test_a_reprint_follows_the_last_build_of_a_code(edition):
    own = edition(cards(1))
    own.build("cards")
    own.build("cards", "--sets", "3", "--low-ink")
    code = own.manifest()["edition"]
    own.write_cards([card(1, explanation="Another reason.")])
    # Then the folder's own manifest no longer tells.
    own.build("cards")
    said = own.run("reprint", "--since", code).output
    assert printed_sets(own) == [1, 2, 3]
    assert "To match it, add: --low-ink\n" in said


@pytest.mark.parametrize("between", [("build", "rules"), ("reprint", "T001")])
def test_a_code_made_without_a_new_deck_keeps_the_old_decks_printing(edition, between):
    own = edition(cards(1))
    own.build("cards", "--sets", "3", "--low-ink")
    first = own.manifest()["edition"]
    own.write_cards([card(1, explanation="Another reason.")])
    own.run(*between)
    [second] = {path.stem for path in (own.output / "editions").iterdir()} - {first}
    own.write_cards([card(1, explanation="A third reason.")])
    assert "To match it, add: --low-ink\n" in own.run("reprint", "--since", second).output
    assert printed_sets(own) == [1, 2, 3]


def test_a_folder_in_which_release_2_kept_only_the_first_build_follows_its_manifest(edition):
    own = edition(cards(1))
    own.build("cards")
    [kept] = (own.output / "editions").iterdir()
    first_build = kept.read_bytes()
    own.build("cards", "--sets", "3")
    kept.write_bytes(first_build)
    own.write_cards([card(1, explanation="Another reason.")])
    own.run("reprint", "--since", kept.stem)
    assert printed_sets(own) == [1, 2, 3]
