"""Every part knows what it states, so a kit never contradicts itself in silence."""

import re
from pathlib import Path

import pytest
import yaml
from support.editions import BASE, ROOT, card, cards, run
from support.paper import all_text, pages
from support.web import Html

from bitcoinlumbus_print import api
from bitcoinlumbus_print.api.arguments import Call
from bitcoinlumbus_print.draw.drawing import Lettering, Placed
from bitcoinlumbus_print.jobs.kits import open_kit


def outdated(result):
    return re.findall(r'at odds with this one.*"build (.*)"', result.output)


@pytest.mark.parametrize(
    ("old", "new", "stale"),
    [
        ("spaces: 12", "spaces: 10", "board site"),
        ("markers: 7\n", "markers: 6\n", "passes site"),
        ("move: 3", "move: 4", "cards passes box site"),
    ],
)
def test_a_changed_rule_names_the_stale_parts_until_they_are_built(edition, old, new, stale):
    own = edition(cards(1))
    own.build("--base-url", BASE)
    code = own.manifest()["edition"]
    own.edit("game.yaml", 'base_url: ""', f"base_url: {BASE}")
    own.edit("game.yaml", old, new)
    assert outdated(own.build("rules")) == [stale]
    faults = run("verify", "--output", own.output, expect=1).output
    assert re.findall(r'(?m)^"(\w+)" was built for another', faults) == stale.split()

    said = own.run("reprint", "--since", code).output
    named = re.search(r"something else now: (.*?)\.", said)[1].split(", ")
    assert set(named) == {*stale.split(), "rules"} - {"cards", "site"}
    assert "Nothing to print" not in said
    assert "The site is behind" in said

    said = own.build(*stale.split())
    assert outdated(said) == []
    run("verify", "--output", own.output)
    [new_code] = re.findall(r"Edition (\w+)", said.output)
    assert new_code != code
    said = own.run("reprint", "--since", new_code).output
    assert "Nothing to print" in said
    assert "behind" not in said


@pytest.mark.parametrize(
    ("layout", "replaced", "parts"),
    [
        (
            "topics: {keys: {symbol: bolt}, lightning: {symbol: key}}",
            "T004, T010",
            "markers, rules, box",
        ),
        ("topics: {keys: {color: '#000001'}}", "T004", "markers, rules, box"),
        ("marker_size: 18", None, "passes, markers, rules"),
        ("card: {width: 61}", "T001, T002, T003", "passes, rules, box"),
        ("card: {question_size: 11, qr_size: 22}\ncolors: {sea: '#DDEEFF'}", None, None),
    ],
)
def test_symbol_color_and_size_are_meaning_and_a_nudge_is_not(edition, layout, replaced, parts):
    own = edition(cards(10))
    own.build("cards", "--base-url", BASE)
    own.write("layouts/layout.yaml", layout)
    said = own.run("reprint", "--since", own.manifest()["edition"], "--base-url", BASE).output
    assert f"and replace: {replaced}" in said if replaced else "and replace" not in said
    assert f"now: {parts}." in said if parts else "Nothing to print" in said


def rename_and_swap_two_topics(game_file):
    game = yaml.safe_load(game_file.read_text(encoding="utf-8"))
    first, second, *rest = game["topics"]
    first["id"], second["id"] = (f"own-{topic['name'].lower()}" for topic in (first, second))
    game_file.write_text(
        yaml.safe_dump(game | {"topics": [second, first, *rest]}), encoding="utf-8"
    )


def test_sorting_topics_moves_their_looks_and_reprint_sees_it(edition):
    own = edition([card(topic="Money")])
    rename_and_swap_two_topics(own.content / "game.yaml")
    assert 'Add "look: money"' in own.report()["notes"][0]["message"]
    own.build("cards")
    rename_and_swap_two_topics(own.content / "game.yaml")
    assert "and replace: T001" in own.run("reprint", "--since", own.manifest()["edition"]).output


def test_a_new_edition_pins_each_topics_look():
    run("init", "new")
    rename_and_swap_two_topics(Path("new/content/game.yaml"))
    looks = api.load("new").look.topics
    assert (looks["own-money"].symbol, looks["own-pioneers"].symbol) == ("seashell", "bulb")


def lettering(drawing):
    for item in drawing.items:
        if isinstance(item, Placed):
            yield from lettering(item.drawing)
        elif isinstance(item, Lettering):
            yield repr(item.block)


def states(own):
    kit, _ = open_kit(Call(None, content=own.content, layouts=own.layouts, draft=True).request())
    return {
        part: (kit.meanings[part], [w for p in pieces for face in p.faces for w in lettering(face)])
        for part, pieces in kit.pieces.items()
    }


def test_no_label_changes_a_piece_without_changing_what_its_part_means(edition):
    """Each label in turn is made a test of whether a part declares all that it draws."""
    own = edition(cards(1))
    own.write("content/rules.md", "# Rules")
    own.edit("labels.yaml", "Edition {{ code }}", "Edition")
    labels = yaml.safe_load((own.content / "labels.yaml").read_text(encoding="utf-8"))
    # Page numbers, the edition code, and marks for making a piece say nothing about the game.
    furniture = ("sheet", "part", "site", "calibration", "foot", "edition", "draft")
    before, drawn = states(own), 0
    for group, block in labels.items():
        for key in block if isinstance(block, dict) else [None]:
            if group in furniture or key in furniture:
                continue
            changed = labels | {group: block | {key: "X"} if key else "X"}
            own.write("content/labels.yaml", yaml.dump(changed, Dumper=yaml.CSafeDumper))
            for part, (meaning, words) in states(own).items():
                if words != before[part][1]:
                    drawn += 1
                    assert meaning != before[part][0], (part, group, key)
    assert drawn > 30


def test_a_draft_is_marked_on_every_sheet_and_states_its_true_counts(edition, shipped):
    own = edition([*cards(3), card(4, level="captain")])
    own.edit("game.yaml", "total: 56", "total: 99")
    own.build()
    for path in own.output.glob("*.pdf"):
        assert all("DRAFT" in page.text() for page in pages(path)), path.name
        assert "DRAFT" not in all_text(shipped("--paper", "a4") / path.name)
    rules, boxes = (all_text(own.output / f"{name}.pdf") for name in ("rules", "box"))
    for words in ("this game is not finished", "the 4 cards", "3 Explorer", "the 56 markers"):
        assert words in rules
    assert re.findall(r"\d+ cards?", boxes) == ["3 cards", "0 cards", "1 card"]
    online = Html((own.output / "site/rules.html").read_text("utf-8")).text
    assert not re.search("158|60 cards", rules + boxes + online)


def test_check_finds_a_broken_template_in_any_label(edition):
    own = edition(cards(1))
    labels = yaml.safe_load((ROOT / "content/labels.yaml").read_text(encoding="utf-8"))
    broken = {
        group: dict.fromkeys(block, "{{ nope }}") if isinstance(block, dict) else "{{ nope }}"
        for group, block in labels.items()
    }
    lines = (
        own.write("content/labels.yaml", yaml.safe_dump(broken))
        .read_text(encoding="utf-8")
        .split("\n")
    )
    reported = {found["line"] for found in own.findings() if found["code"] == "bad-template"}
    assert reported == {number for number, line in enumerate(lines, 1) if "nope" in line}


@pytest.mark.short_rules
def test_check_finds_a_site_template_that_fails_for_one_card_only(edition):
    own = edition(cards(3))
    own.write("layouts/site/card.html", "{% if card.id == 'T003' %}{{ nope }}{% endif %}")
    assert own.codes() == ["bad-template"]


def test_a_command_lays_out_only_what_it_needs(edition):
    own = edition([card(1), card(2, explanation="Too long. " * 200)])
    own.build("board")
    own.run("reprint", "T001")
    own.run("reprint", "T002", expect=1)
    own.build("cards", expect=1)
    own.write("content/cards/deck.yaml", "- [")
    own.write("content/rules.md", "{{ nope }}")
    own.run("calibrate")
    assert "Calibration: front" in all_text(own.output / "calibration.pdf")


@pytest.mark.short_rules
def test_an_offset_that_pushes_cards_off_the_page_is_an_error(edition):
    own = edition(cards(1))
    assert own.codes("--back-offset", "10,0") == ["offset-in-margin"]
    assert own.codes("--back-offset", "11,0") == ["offset-off-page"]
    own.build("cards", "--paper", "letter", "--back-offset", "0,-8", expect=1)
    own.build("cards", "--paper", "letter", "--back-offset", "0,-8", "--cards-per-sheet", "6")


@pytest.mark.short_rules
@pytest.mark.parametrize(
    ("layout", "words"),
    [
        ("topics:\n  money: {symbol: key}", 'the topic "money" and the topic "keys"'),
        ("bonus:\n  symbol: key", 'the bonus marker and the topic "keys"'),
        ("levels:\n  captain: {symbol: sextant}", 'the level "navigator" and the level "captain"'),
        (
            "ships:\n"
            + "".join(
                f"  - {{symbol: {s}, color: '#000000'}}\n" for s in ("sun", "sun", "moon", "fish")
            ),
            "ship 1 and ship 2",
        ),
    ],
    ids=range(4),
)
def test_one_symbol_for_two_things_is_reported_where_it_was_written(edition, layout, words):
    own = edition(cards(1))
    path = own.write("layouts/layout.yaml", layout)
    found = own.only_finding()
    assert (found["code"], found["file"]) == ("same-symbol", str(path))
    assert words in found["message"]


@pytest.mark.short_rules
def test_a_whole_build_renews_the_extra_parts_that_are_there(edition):
    own = edition(cards(1))
    own.build("key")
    own.write_cards([card(1, question="What else lies there?")])
    own.build()
    assert "What else" in all_text(own.output / "key.pdf")
    run("verify", "--output", own.output)
