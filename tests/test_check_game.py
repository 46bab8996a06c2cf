"""Counts, distribution and the rules' arithmetic, on the shipped deck with one thing changed."""

import pytest
from support.editions import UNFINISHED, card, cards


def messages(own, *args):
    return [f"{f['severity']} {f['code']}: {f['message']}" for f in own.findings(*args)]


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("cards: 22", "cards: 23", "level-count", "Captain has 22 cards, not 23. Add 1."),
        ("cards: 158", "cards: 160", "total-count", "add up to 158"),
        ("topic_count: 12", "topic_count: 11", "topic-count", "12 topics"),
        ("total: 56", "total: 55", "marker-count", "make 56 markers"),
        ("{min: 1, max: 3}", "{min: 2, max: 3}", "distribution", "Money has 1 Captain card"),
        ("{min: 5, max: 8}", "{min: 5, max: 6}", "distribution", "Remove or retire 1"),
        ("max: 4}", "max: 5}", "marker-shortage", "5 of each topic"),
        ("max_bonus: 2", "max_bonus: 3", "marker-shortage", "12 bonus markers"),
        ("pass_size: 7", "pass_size: 6", "unreachable", "Nobody can win: it takes 7 markers"),
        (
            "{markers: 3, topics: 3}",
            "{markers: 8, topics: 3}",
            "unreachable",
            "Navigator can never",
        ),
        ("{navigator: 1}", "{captain: 1}", "unreachable", "Captain can never"),
    ],
)
def test_a_wrong_number_is_an_error_and_in_a_draft_a_warning(edition, old, new, code, words):
    own = edition()
    own.edit("game.yaml", old, new)
    assert any(m.startswith(f"error {code}") and words in m for m in messages(own))
    draft = own.report("--draft")
    assert draft["ok"]
    assert all(f["file"].endswith("game.yaml") and f["line"] for f in draft["findings"])
    assert not own.report("--draft", "--strict")["ok"]


@pytest.mark.short_rules
def test_right_counts_with_lopsided_topics_fail(edition):
    own = edition()
    for path in own.cards.iterdir():
        text = path.read_text(encoding="utf-8")
        own.write(
            path,
            text.replace(f"level: captain\n  topic: {path.stem}", "level: captain\n  topic: keys"),
        )
    assert set(own.codes()) == {"distribution"}
    assert any("Keys has 22 Captain cards" in message for message in messages(own))


def test_an_unlock_counts_only_the_topics_of_decks_that_are_open_by_then(edition):
    own = edition([*cards(2), *({**c, "level": "navigator"} for c in cards(12)[2:])])
    unreachable = [f["message"] for f in own.report()["findings"] if f["code"] == "unreachable"]
    assert (
        "Navigator can never be unlocked: it takes 3 topics and the open decks have 2"
        in unreachable[0]
    )


@pytest.mark.short_rules
def test_a_missing_card_is_counted_and_its_printed_code_is_mourned(edition):
    own = edition()
    own.edit("cards/money.yaml", "id: E001", "id: E999")
    found = own.only_finding()
    assert (found["code"], found["card"], found["severity"]) == (
        "published-id-gone",
        "E001",
        "warning",
    )
    assert "retired" in found["message"]
    own.edit("cards/money.yaml", "id: E999", "id: e001\n  retired: yes")
    assert sorted(own.codes()) == ["level-count", "total-count"]


@pytest.mark.short_rules
def test_an_unreadable_file_does_not_bury_its_error_under_counts(edition):
    own = edition()
    own.edit("cards/keys.yaml", "  level:", "\tlevel:")
    assert own.codes() == ["syntax"]


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("spaces: 12", "spaces: twelve", "bad-value", 'a whole number from 1 to 99, not "twelve"'),
        ("spaces: 12", "spaces: 0", "bad-value", "from 1 to 99"),
        ("spaces: 12", "spaces: 40", "no-room", "21 fit"),
        ("language: en", "langauge: en", "unknown-field", 'Did you mean "language"?'),
        ("format: 1", "format: 2", "newer-format", "Upgrade"),
        ("{min: 2, max: 4}", "{min: 5, max: 4}", "bad-value", '"min"'),
        ("{id: pioneers,", "{id: money,", "duplicate-id", "money"),
        ("{navigator: 1}", "{navigater: 1}", "unknown-level", '"navigator"'),
        ("name: Explorer", "name: Class #1", "comment-in-text", "quotes"),
        ("name: Money", "name: 金", "missing-glyph", "U+91D1"),
        ("name: Money", f"name: {'Money and more ' * 9}", "text-overflow", "Cut about"),
        ('base_url: ""', "base_url: example.org", "bad-base-url", "https://"),
        ('base_url: ""', "base_url: https://example.org/?a=1", "bad-base-url", "query"),
        ('base_url: ""', "base_url: http://localhost:8000", "local-base-url", "phone"),
    ],
)
def test_a_fault_in_game_yaml_names_its_line_even_in_a_draft(edition, old, new, code, words):
    own = edition([{**cards(1)[0], "topic": "money"}])
    line = own.edit("game.yaml", old, new)
    found = own.findings()[0]
    assert (found["code"], found["line"]) == (code, line)
    assert found["severity"] == ("warning" if code == "local-base-url" else "error")
    assert words in found["message"]


def test_more_players_than_ships_is_an_error(edition):
    own = edition(cards(1))
    own.edit("game.yaml", "max: 4}", "max: 7}")
    assert "missing-field" in own.codes()


@pytest.mark.short_rules
@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("level: navigator", "level: navigater", "unknown-level"),
        ("level: captain", "level:", "missing-field"),
        ("captain\n  topic: keys", "captain\n  topic: kyes", "unknown-topic"),
    ],
)
def test_a_mistyped_level_or_topic_brings_no_advice_on_counts(edition, old, new, code):
    own = edition()
    own.edit("cards/keys.yaml", old, new)
    assert own.codes() == [code]


def test_counts_that_a_mistyped_card_cannot_change_are_still_judged(edition):
    own = edition([card(1, topic="kyes"), card(2), card(3, level="navigator")])
    found = [f for f in own.report()["findings"] if f["code"] in UNFINISHED]
    assert {f["code"] for f in found} == {"total-count", "level-count", "distribution"}
    spread = " ".join(f["message"] for f in found if f["code"] == "distribution")
    assert "Navigator" in spread
    assert "Explorer" not in spread
