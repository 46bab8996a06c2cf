"""Each check of a card fails on a card that is broken in its way."""

import re

import pytest
from support.editions import card, cards, run
from support.paper import all_text

pytestmark = pytest.mark.short_rules

LONG = "The quick brown fox jumps over a lazy dog. " * 25


@pytest.mark.parametrize(
    ("changes", "code", "words"),
    [
        ({"question": None}, "missing-field", '"question"'),
        ({"c": "  "}, "missing-field", '"c"'),
        ({"detials": "x"}, "unknown-field", 'Did you mean "details"?'),
        ({"level": "explorr"}, "unknown-level", 'Did you mean "explorer"?'),
        ({"topic": "minning"}, "unknown-topic", 'Did you mean "mining"?'),
        ({"id": "t001"}, "duplicate-id", "deck.yaml:1"),
        ({"id": "../up"}, "bad-id", "letters"),
        ({"id": "NUL"}, "bad-id", "Windows"),
        (card(1, id="T002", question="what lies on  ISLE1?"), "duplicate-question", "T001"),
        ({"d": "amber 2"}, "duplicate-choice", "A and D"),
        ({"a": "A gold coin.", "d": "a GOLD coin"}, "duplicate-choice", "A and D"),
        ({"e": "Ebony"}, "unknown-field", "Keep the best four"),
        ({"image": "coin.png"}, "unknown-field", "no picture"),
        ({"answer": "E"}, "bad-answer", "A, B, C or D"),
        ({"answer": "b", "a": "b"}, "bad-answer", "could mean A or B"),
        ({"sources": ["javascript:alert(1)"]}, "bad-source", "https://"),
        ({"sources": ["https://example.org/a b"]}, "bad-source", "space"),
        ({"sources": ["www.example.org"]}, "bad-source", "https://"),
        ({"sources": ["example.org"]}, "bad-source", "https://"),
        ({"sources": ["See example.org/coins"]}, "bad-source", "https://"),
        ({"sources": ["htps://example.org"]}, "bad-source", "https://"),
        ({"sources": [{"title": "A book", "url": "page 12"}]}, "bad-source", "https://"),
        ({"sources": ["https://"]}, "bad-source", "host"),
        ({"sources": ["https://example.org/a;https://example.org/b"]}, "bad-source", "two"),
        ({"sources": ["A | https://example.org/a B | https://example.org/b"]}, "bad-source", "two"),
        ({"sources": ["https://example.org/".ljust(332, "x")]}, "address-too-long", "holds 331"),
        ({"retired": "perhaps"}, "bad-value", "yes or no"),
        ({"a": ["x"]}, "bad-value", "double quotes"),
        ({"a": "A cafÃ©"}, "bad-value", "Windows-1252"),
        ({"details": "bell\a"}, "bad-value", "U+0007"),
        ({"details": "x " * 10_001}, "over-limit", "20,000"),
        ({"question": LONG + "?"}, "text-overflow", "The front"),
        ({"explanation": LONG}, "text-overflow", "The back"),
        ({"id": "W" * 40}, "text-overflow", "WWW"),
        (
            {"question": "日本?", "b": "語"},
            "missing-glyph",
            "日 (U+65E5), 本 (U+672C), 語 (U+8A9E)",
        ),
        ({"a": "🚀"}, "missing-glyph", '"fonts: fallback" in layouts/layout.yaml'),
        ({"a": "ᠮᠣᠩ"}, "unsupported-script", "only in columns"),
    ],
)
def test_a_broken_card_is_an_error_and_is_not_printed(edition, changes, code, words):
    own = edition([card(1), broken := card(2, **changes)])
    [found, *_] = errors = [f for f in own.findings() if f["severity"] == "error"]
    assert {error["code"] for error in errors} == {code}
    assert (found["card"], found["file"]) == (broken["id"], str(own.cards / "deck.yaml"))
    assert found["line"] > 14
    assert words in found["message"]
    own.build(expect=1)
    assert not own.output.exists()


@pytest.mark.parametrize("pair", [("mBTC", "MBTC"), ("5", "5!"), ("n", "n!"), ("1 Mb", "1 MB")])
def test_choices_that_differ_in_a_capital_or_a_mark_that_matters_print(edition, pair):
    own = edition([card(a=pair[0], b=pair[1])])
    own.build("cards")
    assert f"A {pair[0]} B {pair[1]} C" in all_text(own.output / "cards.pdf")


def test_every_problem_comes_in_one_run_on_its_own_line(edition):
    own = edition([card(1, topic="x", answer="Z", explanation=LONG), card(2, question="日?")])
    own.write("content/cards/other.yaml", "- id: X\n  question: Note: this\n")
    rules_line = own.edit("rules.md", "{{ title }}", "{{ titel }}")
    found = {(f["code"], f["file"].rpartition("content")[2][1:], f["line"]) for f in own.findings()}
    assert {(code, line) for code, _, line in found} == {
        ("unknown-topic", 3), ("bad-answer", 9), ("text-overflow", 10), ("missing-glyph", 31),
        ("syntax", 2), ("bad-template", rules_line),
    }  # fmt: skip


@pytest.mark.parametrize("field", ["question", "explanation"])
def test_cutting_as_much_as_advised_makes_the_text_fit_at_seven_points(edition, field):
    own = edition([card(**{field: LONG + "?"})])
    cut = int(re.search(r"Cut about (\d+)", own.only_finding()["message"])[1])
    own.write_cards([card(**{field: LONG[: -cut - 1] + "?"})])
    assert own.codes() == []
    own.write_cards([card(**{field: LONG[: -cut + 50] + "?"})])
    assert own.codes() == ["text-overflow"]


def test_details_that_only_the_site_can_show_print_as_a_number_in_the_logbook(edition):
    own = edition([card(details="To the 🌙")])
    assert own.codes() == ["logbook-glyph"]
    assert "logbook-glyph" in own.build("logbook").output
    assert "To the [U+1F319]" in all_text(own.output / "logbook.pdf")


def test_a_deck_without_cards_is_an_error_even_as_a_draft(edition):
    assert edition([]).only_finding()["code"] == "no-cards"


def test_the_json_report_has_its_documented_shape(edition):
    own = edition([*cards(2), card(3, level="captain", topic="pioneers", answer="?")])
    report = own.report()
    assert (report["ok"], report["content"]) == (False, str(own.content))
    assert report["counts"]["pioneers"] == {"explorer": 1, "navigator": 0, "captain": 1}
    assert {tuple(found) for found in report["findings"]} == {
        ("code", "severity", "message", "file", "line", "card")
    }


def test_the_text_report_has_the_table_and_the_place(edition):
    own = edition([card(answer="E")])
    output = run("check", *own.options, expect=1).output
    assert re.search(r"topic +explorer +navigator +captain +total\n", output)
    assert re.search(r"pioneers +1 +0 +0 +1\n", output)
    assert f"error[bad-answer] {own.cards / 'deck.yaml'}:9: T001: " in output
