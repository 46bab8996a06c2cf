"""What "diff" says of two editions' folders and of manifests, and the page that it writes."""

import base64
import io
import json
import re
import shutil

import polib
import pytest
import zxingcpp
from PIL import Image
from support.diffs import diff, page
from support.editions import BASE, ROOT, Edition, card, cards, run, snapshot
from support.paper import all_text
from support.web import Html

pytestmark = pytest.mark.short_rules

FIRST_RELEASE = ROOT / "tests/saved/format-1"
HOSTILE = "<img src=x> a|b **c** {{ 7*7 }} ##[error]"


def briefly(report):
    return [(c["id"], c["change"], c["fields"], c["answer_changed"]) for c in report["cards"]]


def notes(report):
    return " ".join(note["message"] for note in report["notes"])


@pytest.fixture
def old(tmp_path):
    return Edition(tmp_path / "old", cards(2), short_rules=True)


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    """An edition with every kind of change, its old folder, and its old code."""
    folder = tmp_path_factory.mktemp("edited")
    harder = [card(10, also="Jade", level="navigator"), card(12, level="captain")]
    before = [*cards(8), card(9, also="Resin", explanation=None), *harder]
    Edition(folder / "old", before)
    own = Edition(folder / "new", before)
    own.build("cards")
    own.write_cards(
        [
            card(1, question=f"What lies on {HOSTILE}?"),
            card(2, a="Coral 2", c="Amber 2", answer="A"),
            card(3, details="Another story."),
            card(4, retired="yes"),
            card(5, b=HOSTILE),
            card(6, answer="A"),
            card(7, a="Delft 7", d="Amber 7"),
            card(8, sources=["https://example.org/moved"]),
            card(9, also="Sap", explanation=None),
            *harder,
            card(11),
        ]
    )
    own.edit("game.yaml", "spaces: 12", "spaces: 20")
    own.edit("game.yaml", "move: 2", "move: 3")
    return own, folder / "old", own.manifest()["edition"]


@pytest.fixture(scope="module")
def compared(edited):
    own, old, _ = edited
    return diff(own, old), page(own), all_text(own.output / "diff/reprint.pdf")


def test_changed_right_answers_come_first_and_moved_choices_are_none(compared):
    assert briefly(compared[0]) == [
        ("T005", "changed", ["b"], True),
        ("T006", "changed", ["answer"], True),
        ("T007", "changed", ["a", "d"], True),
        ("T001", "changed", ["question"], False),
        ("T002", "changed", ["a", "c", "answer"], False),
        ("T003", "changed", ["details"], False),
        ("T008", "changed", ["sources", "qr"], False),
        ("T009", "changed", ["also"], False),
        ("T011", "added", [], False),
        ("T004", "removed", [], False),
    ]


def test_rule_numbers_go_by_their_key(compared):
    assert compared[0]["rules"] == ["levels.navigator.move", "route.spaces"]
    assert compared[0]["rule_values"]["route.spaces"] == {"before": 12, "after": 20}


def test_the_playing_times_are_those_of_simulate(edited, compared):
    own, old, _ = edited
    for when, content in (("before", old / "content"), ("after", own.content)):
        played = json.loads(run("simulate", "--format", "json", "--content", content).stdout)
        assert compared[0]["minutes"][when] == played["minutes"]
    assert compared[0]["minutes"]["after"]["median"] > compared[0]["minutes"]["before"]["median"]


def test_what_is_to_be_printed_is_what_reprint_prints(edited, compared):
    (own, _, code), (report, _, printed) = edited, compared
    said = own.run("reprint", "--since", code).output
    assert printed == all_text(own.output / "reprint.pdf")
    assert f'"build {" ".join(report["reprint"][1:])}"' in said
    assert report["reprint"][:2] == ["cards", "board"]
    assert "markers" not in report["reprint"]
    assert "T003" not in printed


def test_the_page_needs_no_other_file_and_keeps_text_as_text(compared):
    html = Html(compared[1])
    assert (html.loads, html.links) == ([], [])
    assert HOSTILE in html.text
    assert html.text.index("The right answer was C) Coral 6 and is now A) Amber 6") < (
        html.text.index("Choices moved; the right answer is the same")
    )


def test_the_pictures_show_the_card_before_and_after(compared):
    for when, address in (("before", "chart/8"), ("after", "moved")):
        encoded = re.search(rf'base64,([^"]+)"[^>]*alt="T008 {when}, back"', compared[1])[1]
        [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(base64.b64decode(encoded))))
        assert code.text == f"https://example.org/{address}"
    assert 'alt="board before"' in compared[1]
    assert 'alt="cover:navigator, side 1 after"' in compared[1]


def test_a_code_gives_the_same_but_for_what_is_not_printed(edited, compared):
    (own, _, code), whole = edited, compared[0]
    report = diff(own, code.lower())
    assert briefly(report) == [
        (name, change, [field for field in fields if field != "sources"], answer)
        for name, change, fields, answer in briefly(whole)
        if name != "T003"
    ]
    for key in ("rules", "rule_values", "minutes", "reprint", "reprint_cards", "edition"):
        assert report[key] == whole[key]
    assert "Not compared: details" in notes(report)


def test_github_gets_a_summary_and_an_annotation_on_the_answers_line(edited, tmp_path):
    own, old, _ = edited
    env = {"GITHUB_STEP_SUMMARY": str(tmp_path / "summary"), "GITHUB_WORKSPACE": str(own.content)}
    said = own.run("diff", "--since", old, "--format", "github", env=env).output
    commands = [line for line in said.splitlines() if line.lstrip().startswith("::")]
    assert len(commands) == 3
    line = re.match(r"::warning file=cards/deck.yaml,line=(\d+),title=T006", commands[1])[1]
    lines = (own.cards / "deck.yaml").read_text(encoding="utf-8").splitlines()
    assert lines[int(line) - 1] == "  answer: A"
    assert "##[" not in said
    assert said.index("T006: The right answer changed") < said.index("T001")
    summary = (tmp_path / "summary").read_text(encoding="utf-8")
    assert summary.index("| C) Coral 6 | A) Amber 6 |") < summary.index(
        "| route.spaces | 12 | 20 |"
    )
    assert not re.search(r"<img|a\|b|\*\*", summary)


def test_no_change_says_so_and_removes_the_last_reprint(edition, old):
    own = edition([card(1), card(2, answer="A")])
    own.run("diff", "--since", old.content)
    assert (own.output / "diff/reprint.pdf").exists()
    own.write_cards(cards(2))
    assert "Nothing changes on paper." in own.run("diff", "--since", old.content).output
    assert list(snapshot(own.output / "diff")) == ["changes.html"]


def test_a_change_in_another_file_is_named_on_the_cards_that_it_reaches(edition, old):
    own = edition(cards(2))
    own.edit("game.yaml", "name: Pioneers", "name: Founders")
    own.edit("labels.yaml", "Scan to open the source", "Scan me")
    report = diff(own, old.content)
    assert [c["fields"] for c in report["cards"]] == [["topic_name"], ["labels"]]
    assert report["rules"] == ["topics.pioneers.name"]
    said = own.run("diff", "--since", old.content).output
    assert "2 cards changed by labels.card.scan_source: Scan to open the source -> Scan me" in said
    assert "markers" in report["reprint"]


def test_cards_that_share_a_cause_are_one_entry(edition, old, tmp_path):
    deck = [card(number, topic="money") for number in (1, 2, 3)]
    old.write_cards(deck)
    own = edition([*deck[:2], card(3, topic="money", question="Why?")])
    own.write("layouts/layout.yaml", 'topics: {money: {color: "#0FB3A2"}}')
    own.edit("game.yaml", "name: Explorer", "name: Scout")
    own.edit("game.yaml", 'base_url: ""', f"base_url: {BASE}")
    env = {"GITHUB_STEP_SUMMARY": str(tmp_path / "summary")}
    said = own.run("diff", "--since", old.content, "--format", "github", env=env).output
    assert said.partition("Cards:\n")[2].splitlines()[:5] == [
        f"  3 cards changed by qr: each card's source -> {BASE}",
        "  3 cards changed by level_name: Explorer -> Scout",
        "  3 cards changed by topics.money.color: #0FB392 -> #0FB3A2",
        "  T003 changed: Why?",
        "    question",
    ]
    assert "| T001 |" not in (tmp_path / "summary").read_text(encoding="utf-8")
    assert "T002" not in Html(page(own)).text.partition("Changes that cards share")[2]
    assert [c["id"] for c in diff(own, old.content)["cards"]] == ["T001", "T002", "T003"]


def test_the_parts_in_the_output_folder_count_whatever_since_is(edition, old):
    own = edition(cards(2))
    own.build("cards", "key", "logbook", "--base-url", BASE)
    code = own.manifest()["edition"]
    own.write_cards([card(1), card(2, answer="A")])
    for since in (old.content, code):
        assert diff(own, since, "--base-url", BASE)["reprint"] == ["cards", "logbook", "key"]
    assert '"build logbook key"' in own.run("reprint", "--since", code, "--base-url", BASE).output


def test_rules_are_shown_as_printed(edition, old):
    own = edition(cards(2))
    for each, word in ((old, "north"), (own, "south")):
        each.write("content/rules.md", f"# Rules\n\n## Go\n\n- Sail **{word}** now\n\n> Rest.\n")
    assert diff(own, old.content)["look"] == []
    assert "Go Sail south now Rest." in " ".join(Html(page(own)).text.split())


@pytest.mark.parametrize("broken", ["old", "new"])
def test_an_unreadable_translation_has_not_changed(edition, old, broken):
    own = edition(cards(2))
    for when, each in (("old", old), ("new", own)):
        text = 'msgctxt "card T001 a"\nmsgid "x"\nmsgstr "Troc"\n'
        each.write("content/translations/fr.po", text + "oops" * (when == broken))
    (note,) = diff(own, old.content)["notes"]
    assert re.fullmatch(r"Not compared.*fr\.po:4: .*\[syntax\]", note["message"])


def test_only_translations_that_went_stale_since_are_listed(edition, old):
    run("translate", "fr", "--content", old.content)
    catalog = polib.pofile(old.content / "translations/fr.po")
    for entry in catalog:
        if entry.msgctxt.startswith("card "):
            entry.msgstr, entry.fuzzy = f"Le {entry.msgid}", entry.msgctxt == "card T001 a"
    catalog.save()
    own = edition([card(1), card(2, question="What lay there?")])
    shutil.copy(catalog.fpath, own.write("content/translations/fr.po", ""))
    assert diff(own, old.content)["stale_translations"] == [
        {"language": "fr", "context": "card T002 question"}
    ]
    assert "fr: T002 question" in page(own)


def test_a_reworded_translation_is_named_in_a_comparison_of_the_original(edition, old):
    own = edition([card(1), card(2)])
    for each, word in ((old, "Troc"), (own, "Vol")):
        each.write(
            "content/translations/fr.po", f'msgctxt "card T001 a"\nmsgid "x"\nmsgstr "{word}"\n'
        )
    (note,) = diff(own, old.content)["notes"]
    assert "fr.po has changed, in card T001 a." in note["message"]


@pytest.mark.parametrize("form", ["text", "json", "github"])
def test_errors_in_the_current_edition_write_nothing(edition, old, form):
    own = edition([card(1, question="Very long. " * 90)])
    said = own.run("diff", "--since", old.content, "--format", form, expect=1).stdout
    assert "T001" in (json.loads(said)["findings"][0]["card"] if form == "json" else said)
    assert not own.output.exists()


def test_an_old_edition_with_faulty_cards_is_compared_as_far_as_it_loads(edition, old):
    old.write_cards([card(1, question="Very long. " * 90), card(2, answer="Z", level="expert")])
    old.write("content/cards/more.yaml", "- id: [")
    report = diff(edition(cards(3)), old.content)
    assert briefly(report) == [
        ("T002", "changed", ["level", "answer"], True),
        ("T001", "changed", ["question"], False),
        ("T003", "added", [], False),
    ]
    assert "could not be read count as added" in notes(report)


def test_the_cards_of_an_old_edition_without_a_readable_game_are_still_compared(edition, old):
    old.write("content/game.yaml", "title: [")
    report = diff(edition([card(1), card(2, answer="A")]), old.content)
    assert briefly(report) == [("T002", "changed", ["answer"], True)]
    assert report["minutes"]["before"] is None
    assert "Not compared: rule numbers" in notes(report)


def test_the_first_releases_manifest_says_what_it_cannot_tell(tmp_path):
    shutil.copytree(FIRST_RELEASE, tmp_path / "isle")
    deck = tmp_path / "isle/content/cards/a.yaml"
    deck.write_bytes(deck.read_bytes().replace(b"Cleo", b"Cora"))
    options = ["--content", deck.parents[1], "--layouts", tmp_path / "isle/layouts"]
    said = run("diff", "--since", FIRST_RELEASE / "manifest.json", "--format", "json", *options)
    report = json.loads(said.stdout)
    assert briefly(report) == [("L1", "changed", ["c", "explanation"], True)]
    assert (report["rules"], report["reprint"]) == ([], ["cards"])
    assert "Not compared: rule numbers and playing time" in notes(report)
    assert "Not compared: symbols, colors, and every other part" in notes(report)
    assert "does not record the look" in notes(report)
    assert (report["look"], report["look_parts"]) == ([], None)


def test_a_language_that_the_old_edition_lacked_is_a_whole_new_kit(edition, old):
    own = edition(cards(2))
    run("translate", "fr", "--content", own.content)
    report = diff(own, old.content, "--language", "fr")
    assert [c["change"] for c in report["cards"]] == ["added", "added"]
    assert 'no translation "fr"' in notes(report)


def test_a_code_brings_its_card_size_but_asks_for_its_base_url(edition):
    own = edition(cards(1))
    own.build("cards", "--base-url", BASE, "--card-size", "poker")
    code = own.manifest()["edition"]
    assert f"--base-url {BASE}" in own.run("diff", "--since", code, expect=2).output
    report = diff(own, code, "--base-url", BASE)
    assert (report["cards"], report["rules"], report["reprint"]) == ([], [], [])
