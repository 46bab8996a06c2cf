"""The fairness warnings: each fires on its flaw, and not on what merely looks like it."""

import pytest
from support.editions import card, cards

pytestmark = pytest.mark.short_rules

NUMBERS = {"a": "10 blocks", "b": "2,016 blocks", "c": "144 blocks", "d": "6 blocks"}


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"question": "Which of the following is a metal?"}, "needs-choices"),
        ({"question": "The first block is the ___ block?"}, "needs-choices"),
        ({"question": "Name the first block."}, "needs-choices"),
        ({"question": "What is NOT a metal?"}, "negative-question"),
        ({"question": "What doesn’t a wallet hold?"}, "negative-question"),
        ({"question": "Is gold a metal?"}, "yes-no-question"),
        ({"a": "Yes, often", "b": "No, never"}, "yes-no-question"),
        ({"d": "None of the above"}, "all-of-the-above"),
        ({"d": "Both A and C"}, "all-of-the-above"),
        ({"b": "A stone that is found near old mines"}, "long-answer"),
        ({"question": "What do miners find?", "b": "A miner"}, "word-echo"),
        ({"a": "Always", "c": "Never"}, "absolute-giveaway"),
        (NUMBERS, "unordered-numbers"),
        ({"explanation": "Answer B fits best."}, "names-letter"),
        ({"explanation": "So B is correct."}, "names-letter"),
        ({"question": "What is the latest find?"}, "ageing"),
        ({"explanation": "It is currently rare."}, "ageing"),
        ({"explanation": None}, "no-explanation"),
        ({"question": "Who wrote &quot;The Log&quot;?"}, "html-markup"),
        ({"a": "<b>Anna</b>"}, "html-markup"),
        ({"details": "One.<br/>Two &#039;"}, "html-markup"),
        ({"sources": None}, "no-source"),
        ({"sources": ["Bitcoin: A Book, p. 12", "ISBN:978-0-00-000000-2"]}, "no-source"),
        ({"sources": [{"title": "A Book | Second edition"}]}, "no-source"),
    ],
)
def test_a_flaw_is_a_warning_that_fails_only_strict_and_can_be_waived(edition, changes, code):
    own = edition([card(**changes)])
    found = own.only_finding()
    assert (found["code"], found["severity"], found["card"]) == (code, "warning", "T001")
    assert own.report()["ok"]
    own.write_cards([card(**changes, waive={code: "It is meant so."})])
    assert own.codes() == []


def test_what_only_looks_like_a_flaw_raises_nothing(edition):
    lookalikes = [
        {"question": "What does “not your keys, not your coins” warn of?"},
        {"question": "You cannot find your phone. What restores the wallet?"},
        {"question": "What was the latest block of 2009?"},
        {"question": "Who notes the nonce?", "a": "No one", "c": "No node"},
        {"question": "What do miners find?", "a": "A miner", "b": "Miners’ luck", "answer": "A"},
        {"explanation": "A miner is right to wait. The answer is a hash, like plan B."},
        {"a": "1 day", "b": "2 weeks", "c": "1 hour", "d": "4 years"},
        {"a": "<sig> <key>", "b": "S&P; AT&T", "c": "<br>", "d": "x<b, y>a"},
        {"question": "What does &amp; stand for in HTML?"},
        {"a": "4,000", "b": "300", "c": "20", "d": "1"},
    ]
    assert edition([card(n, **changes) for n, changes in enumerate(lookalikes)]).codes() == []


@pytest.mark.parametrize(
    ("code", "bias"),
    [
        ("letter-bias", lambda c: c | {"answer": "B"}),
        ("longest-bias", lambda c: c | {c["answer"].lower(): "Emeralds!!"}),
        ("shortest-bias", lambda c: c | {c["answer"].lower(): "Jet"}),
    ],
)
def test_a_biased_deck_is_flagged_but_not_a_handful_of_cards(edition, code, bias):
    own = edition(list(map(bias, cards(19))))
    assert own.codes() == []
    own.write_cards(list(map(bias, cards(20))))
    assert own.codes() == [code]
    own.edit("game.yaml", "waive: {}", f"waive:\n  {code}: A teaching deck.")
    assert own.codes() == []


def test_a_share_just_past_its_limit_is_not_rounded_onto_it(edition):
    letters = "A" * 12 + "B" * 12 + "C" * 6 + "D" * 11
    own = edition([card(number, answer=letter) for number, letter in enumerate(letters)])
    assert "A 29%, B 29%, C 14.6%, D 27%" in own.only_finding()["message"]


def test_the_same_question_with_other_choices_can_be_waived(edition):
    own = edition([card(1), card(2, question="what lies on ISLE1?")])
    found = own.only_finding()
    assert (found["code"], found["card"]) == ("near-duplicate", "T002")
    own.write_cards([card(1), card(2, question="What lies on isle1?", waive="near-duplicate: So.")])
    assert own.codes() == []


def test_a_near_duplicate_is_found_among_many_cards(edition):
    twins = [
        card(301, question="How many blocks pass between two halvings of the subsidy?"),
        card(302, question="Between halvings of the subsidy, how many blocks pass?"),
    ]
    found = edition([*cards(300), *twins]).only_finding()
    assert (found["code"], found["card"]) == ("near-duplicate", "T302")
    assert "T301" in found["message"]


def test_thresholds_and_word_lists_come_from_the_content(edition):
    own = edition([card(question="Was ist nicht aus Gold?", b="A stone from old mines")])
    assert own.codes() == ["long-answer"]
    own.edit("game.yaml", "long_answer_words: 4", "long_answer_words: 6")
    own.write("content/word-lists.yaml", "negatives: [nicht]")
    assert own.codes() == ["negative-question"]


@pytest.mark.parametrize(
    ("waive", "code"),
    [({"word-echo": "Why"}, "unused-waiver"), ({"bad-source": "Why"}, "bad-waiver")],
)
def test_a_waiver_must_be_needed_and_editorial(edition, waive, code):
    assert edition([card(waive=waive)]).codes() == [code]


def test_a_faulty_source_is_not_also_called_missing(edition):
    assert edition([card(sources=["ftp://example.org"])]).codes() == ["bad-source"]


def test_a_waiver_needs_a_reason(edition):
    own = edition([card(question="Is gold a metal?", waive="yes-no-question")])
    assert own.codes() == ["bad-waiver"]
