"""An imported card has the bank's right answer, or the import stops and asks."""

import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.banks import HEADER, METALS, answers, as_csv, choices, imported, keyed, run_import

from bitcoinlumbus_print.load.banks.keys import settle_keys
from bitcoinlumbus_print.load.banks.question import Notes, OptionNeededError, Place, Question


@pytest.mark.parametrize(
    "keys",
    [
        ("B", "D", "A"),
        ("b)", "(d)", "a."),
        ("Option B", "option_d", "Option A"),
        ("B) Silver", "D. Tin", "A - Gold"),
        ("2", "4", "1"),
        ("2.0", "4.0", "1.0"),
        ("1", "3", "0"),
        ("Silver", "tin", " Gold "),
    ],
)
def test_keys_of_one_style_are_read(edition, keys):
    own = edition([])
    run_import(own, as_csv(HEADER, *keyed(*keys)))
    assert answers(own) == ["Silver", "Tin", "Gold"]
    assert all(choices(card) == METALS for card in imported(own))


@pytest.mark.parametrize(
    ("rows", "readings"),
    [
        (keyed(1, 2, 3), {"number": METALS[:3], "index": METALS[1:]}),
        (keyed(0, 2, 4), {"number": ["Silver", "Tin"], "index": ["Gold", "Copper"]}),
        (keyed(2, choices=[2, 3, 4, 5]), {"number": ["3"], "index": ["4"], "text": ["2"]}),
        (keyed(4, choices=[4, 3, 2, 1]), {"number": ["1"], "text": ["4"]}),
        (
            [*keyed(2, 2, choices=[2, 3, 4, 5]), ["How many?", 54, 56, 58, 64, 4]],
            {"number": ["3", "3", "64"], "index": ["4", "4"], "text": ["2", "2"]},
        ),
        (keyed("A", choices=["O", "A", "B", "AB"]), {"letter": ["O"], "text": ["A"]}),
    ],
)
def test_ambiguous_keys_stop_the_import_and_each_offered_line_works(edition, rows, readings):
    own, bank = edition([]), as_csv(HEADER, *rows)
    said = run_import(own, bank, expect=2)
    assert not list(own.cards.iterdir())
    lines = [line for line in said.splitlines() if line.startswith("  bitcoinlumbus-print import")]
    assert [line.partition(" --key ")[2] for line in lines] == list(readings)
    assert all("--topic money" in line for line in lines)
    for style, right in readings.items():
        run_import(own, bank, "--key", style)
        assert answers(own) == right
        (own.cards / "imported-bank.yaml").unlink()


@pytest.mark.parametrize(("other", "right"), [("4", "3"), ("0", "4"), ("Tin", "2")])
def test_the_other_keys_settle_one_that_is_also_a_choice(edition, other, right):
    own = edition([])
    said = run_import(own, as_csv(HEADER, ["How many masts?", 2, 3, 4, 5, 2], *keyed(other)))
    assert answers(own)[0] == right
    assert ("is another choice's text: row 2" in " ".join(said.split())) == (right != "2")


@given(
    st.lists(st.tuples(st.permutations("01234ABCDx"), st.integers(0, 3)), min_size=1, max_size=5),
    st.sampled_from(["letter", "number", "index", "text"]),
)
def test_a_consistent_bank_is_never_misread(rows, style):
    questions = []
    for texts, right in rows:
        keys = {"letter": "ABCD", "number": "1234", "index": "0123", "text": texts}[style]
        questions.append(Question(place=Place("row", 1), choices=texts[:4], key=keys[right]))
    try:
        settle_keys(questions, None, Notes())
    except OptionNeededError:
        settle_keys(questions, style, Notes())
    assert [question.right for question in questions] == [right for _, right in rows]


def test_a_key_counts_an_empty_choice_too(edition):
    own = edition([])
    header = ["answer", "question", *(f"option_{n}" for n in range(1, 7))]
    run_import(own, as_csv(header, [5, "Which?", "Gold", "", "Tin", "Lead", "Zinc", ""]))
    assert answers(own) == ["Zinc"]


def test_a_row_shifted_by_a_stray_comma_is_left_out(edition):
    own = edition([])
    bank = as_csv(HEADER, *keyed("B", "C")) + "Which is red, not gray?,X,Y,Z,A,C\n"
    assert "row 4: more cells" in run_import(own, bank)
    assert len(imported(own)) == 2


def test_a_row_shifted_by_a_missing_cell_is_left_out(edition):
    own = edition([])
    rows = [["Four?", *METALS, 4, 1], ["Three?", *METALS[:3], 2, 1], ["No level?", *METALS, 2]]
    assert "row 3: fewer cells" in run_import(own, as_csv([*HEADER, "Difficulty"], *rows))
    assert answers(own) == ["Tin", "Silver"]


def test_a_question_with_two_different_keys_is_left_out(edition):
    own = edition([])
    said = run_import(own, as_csv(HEADER, *keyed("A", "B"), *keyed("C")))
    assert "rows 2, 4: asked twice, with different right answers" in said
    assert answers(own) == ["Silver"]


def test_a_changed_key_is_reported_and_not_applied(edition):
    own = edition([])
    run_import(own, as_csv(HEADER, *keyed("A", "B")))
    said = run_import(own, as_csv(HEADER, *keyed("A", "C")))
    assert "row 3 (Q002): already a card, but with another right answer" in said
    assert answers(own) == ["Gold", "Silver"]


def trivia(*choice_lists):
    results = [
        {
            "question": f"What is on isle {own[0]}?",
            "correct_answer": own[0],
            "incorrect_answers": own[1:],
        }
        for own in choice_lists
    ]
    return json.dumps({"results": results})


def test_right_answers_are_spread_evenly_whatever_the_order_of_the_rows(edition):
    own, lists = edition([]), [[f"Amber {n}", *METALS[1:]] for n in range(24)]
    letters = []
    for order in (lists, lists[::-1]):
        run_import(own, trivia(*order), name="bank.json")
        assert answers(own) == [right for right, *_ in order]
        letters.append([card["answer"] for card in imported(own)])
        (own.cards / "imported-bank.yaml").unlink()
    assert letters[0] == letters[1][::-1]
    assert Counter(letters[0]) == dict.fromkeys("ABCD", 6)
    assert letters[0] != letters[0][:4] * 6


def test_numbers_and_pointing_choices_take_their_natural_order(edition):
    own = edition([])
    lists = [
        ["1,000", "20", "3,000", "400"],
        ["9 km", "7 km", "5 km", "3 km"],
        ["All of the above", "Gold", "Tin", "Lead"],
        ["Zinc", "None of these", "Tin", "Lead"],
        ["Both A and B", "Gold", "Tin", "Lead"],
    ]
    assert "question 5: a choice that names others" in run_import(
        own, trivia(*lists), name="b.json"
    )
    assert [choices(card) for card in imported(own)] == [
        ["20", "400", "1,000", "3,000"],
        ["9 km", "7 km", "5 km", "3 km"],
        ["Gold", "Tin", "Lead", "All of the above"],
        ["Zinc", "Tin", "Lead", "None of these"],
    ]
    assert answers(own) == ["1,000", "9 km", "All of the above", "Zinc"]


def test_a_bank_whose_keys_are_all_a_is_spread_except_where_letters_are_named(edition):
    own = edition([])
    rows = [*keyed(*"A" * 11), ["Which shines?", *METALS, "A", "Option B is dull."]]
    run_import(own, as_csv([*HEADER, "Explanation"], *rows))
    assert answers(own) == ["Gold"] * 12
    assert Counter(card["answer"] for card in imported(own)) == dict.fromkeys("ABCD", 3)
    assert choices(imported(own)[-1]) == METALS


@pytest.mark.parametrize(
    "explanation",
    ["Correct: A", "The first one is right.", "Richtig ist A.", "A es la correcta.", "See a)."],
)
def test_a_back_that_may_name_a_choice_keeps_its_order(edition, explanation):
    own = edition([])
    rows = [[*row, explanation] for row in keyed(*"A" * 8)]
    run_import(own, as_csv([*HEADER, "Explanation"], *rows))
    assert [choices(card) for card in imported(own)] == [METALS] * 8


def test_choices_that_point_at_others_go_last_or_are_left_out(edition):
    own = edition([])
    pointing = ["Alle oben genannten", "Ninguna de las anteriores", "The first two"]
    said = run_import(own, trivia(*([text, *METALS[1:]] for text in pointing)), name="b.json")
    assert "question 3: a choice that names others" in said
    assert [choices(card)[-1] for card in imported(own)] == pointing[:2]


@pytest.mark.parametrize("options", [(), ("--key", "letter"), ("--key", "text")])
def test_a_key_whose_letter_and_text_disagree_is_left_out(edition, options):
    own = edition([])
    said = run_import(own, as_csv(HEADER, *keyed("B) Silver", "B) Tin", "A) Gold")), *options)
    assert answers(own) == ["Silver", "Gold"]
    assert "row 3: a key that names no choice" in said


def test_a_letter_is_not_taken_for_the_article_that_starts_each_choice(edition):
    own = edition([])
    producer = ["What is a producer?", "A green plant", "A fox", "A fungus", "A rabbit", "A"]
    vitamin = ["Which one is in lemons?", "Vitamin C", "Iron", "Salt", "Fat", "C"]
    said = run_import(own, as_csv(HEADER, producer, vitamin, *keyed("B", "D", "Tin")))
    assert answers(own) == ["A green plant", "Silver", "Tin", "Tin"]
    assert "row 3: a key that could mean two choices" in said
