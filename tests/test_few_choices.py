"""Cards with two or three choices, from the card file to paper."""

import csv
import io
import re

import polib
import pytest
import yaml
from support.diffs import diff, page
from support.editions import BASE, card, in_memory, restore_saved, run
from support.paper import all_text, cut_cards, pages, slots

from bitcoinlumbus_print import api

pytestmark = pytest.mark.short_rules

BIASES = {"letter-bias", "longest-bias", "shortest-bias"}


def short(number, count, answer="B", **changes):
    return card(number, **dict.fromkeys("abcd"[count:]) | {"answer": answer} | changes)


def true_or_false(number, **changes):
    statement = {
        "question": f"True or false: isle{number} is never dry.",
        "a": "True",
        "b": "False",
    }
    return short(number, 2, **statement | changes)


MIXED = [true_or_false(1), short(2, 3, "C"), card(3), short(4, 2, a="Amber from the shore")]


@pytest.fixture
def allowing(edition):
    def make(deck, fewest=2):
        own = edition(deck)
        own.edit("game.yaml", "# min_choices: 2", f"min_choices: {fewest}")
        return own

    return make


@pytest.mark.parametrize(
    ("written", "fewest", "code", "words"),
    [
        (short(1, 3), 4, "missing-field", '"d": "min_choices" in game.yaml is 4. To allow'),
        (short(1, 2), 3, "missing-field", 'cards with 2 choices, run "fit"'),
        (card(1, c=None), 2, "missing-field", '"c", or move the later choices up'),
        (short(1, 1, "A"), 2, "missing-field", "an open question needs wrong choices"),
        (short(1, 2, "C"), 2, "bad-answer", "has only 2. Write A or B."),
        (short(1, 2, "C", a="C"), 2, "bad-answer", "is read as a letter"),
        (short(1, 3, "4"), 2, "bad-answer", "names no choice. Write A, B or C."),
        (short(1, 3, "A, C"), 2, "bad-answer", "names several choices"),
        (card(1), 5, "bad-value", "must be 2, 3 or 4"),
    ],
)
def test_a_fault_is_named_with_its_remedy(allowing, written, fewest, code, words):
    found = allowing([written], fewest).only_finding()
    assert found["code"] == code
    assert words in found["message"]


def test_numbers_count_from_1_if_one_names_a_last_choice(allowing):
    own = allowing([short(1, 3, "3"), short(2, 2, "1")])
    own.build("cards")
    assert [entry["fields"]["answer"] for entry in own.manifest()["cards"]] == ["C", "A"]
    own.write_cards([short(1, 3, "2"), short(2, 2, "1")])
    assert own.codes() == ["bad-answer"] * 2


@pytest.mark.parametrize(("deck", "fewest"), [(MIXED, 2), (MIXED[1:3], 3), (MIXED[2:3], None)])
def test_fit_lowers_min_choices_as_far_as_needed(deck, fewest):
    fitted = api.fit(in_memory(deck)).files["content/game.yaml"]
    assert yaml.safe_load(fitted).get("min_choices") == fewest


def test_each_card_prints_its_own_letters_and_answer(allowing):
    own = allowing(MIXED)
    own.build("cards", "key")
    cut = list(cut_cards(own.output, "long-edge"))[:4]
    letters = ["".join(re.findall(r"\b[A-D]\b", each.front_text)) for each in cut]
    assert letters == ["AB", "ABC", "ABCD", "AB"]
    assert "B False" in cut[0].back_text
    assert "C Coral 2" in cut[1].back_text
    assert "B: False" in " ".join(all_text(own.output / "key.pdf").split())


def test_only_two_short_choices_stand_side_by_side(allowing):
    own = allowing(
        [short(1, 2, a="Yew", b="Zinc"), short(2, 2, a="Yew from the far shore", b="Zinc")]
    )
    own.build("cards")
    front = pages(own.output / "cards.pdf")[0]

    def drop(box):
        tops = {char.text: char.top for char in front.chars(box)}
        return abs(tops["Z"] - tops["Y"])

    tiles, rows = map(drop, slots(front)[:2])
    assert tiles < 0.1
    assert rows > 12


def test_the_front_is_the_same_whichever_choice_is_right(allowing):
    own = allowing([])

    def fronts(answer):
        own.write_cards([true_or_false(1, answer=answer), short(2, 3, answer)])
        own.build("cards")
        return pages(own.output / "cards.pdf")[0].image().tobytes()

    assert fronts("A") == fronts("B")


@pytest.mark.parametrize("size", ["standard", "poker", "tarot", "large"])
def test_they_verify_in_every_size(allowing, size):
    own = allowing(MIXED)
    own.build("cards", "--card-size", size, "--low-ink")
    assert "4 cards with the right back" in run("verify", "--output", own.output).output


@pytest.mark.parametrize("name", ["first-init", "second-init"])
def test_a_saved_editions_site_lists_them_and_its_old_wording_gets_notes(name, tmp_path):
    folder = restore_saved(name, tmp_path / name)
    written = yaml.safe_dump([true_or_false(1, topic="money")])
    (folder / "content/cards/new.yaml").write_text(written, encoding="utf-8")
    options = ["--content", folder / "content", "--layouts", folder / "layouts"]
    run("fit", *options)
    said = run("build", "site", *options, "--output", tmp_path / "out").output
    html = (tmp_path / "out/site/c/t001/index.html").read_text(encoding="utf-8")
    assert re.findall(r'class="letter">(\w)', html) == ["B", "A", "B"]
    assert re.search(r"rules\.md.* says A–D, but some cards have fewer choices", said)
    assert re.search(r"labels\.yaml:\d+.* says A–D", said)


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_an_exported_sheet_reads_back_as_the_same_deck(allowing, suffix):
    own = allowing(MIXED)
    own.build("cards")
    before, sheet = own.manifest()["cards"], own.output / f"cards.{suffix}"
    run("export", "sheet", sheet, *own.options)
    (own.cards / "deck.yaml").unlink()
    sheet.rename(own.cards / sheet.name)
    own.build("cards")
    assert own.manifest()["cards"] == before


def test_a_table_needs_no_columns_c_and_d(allowing):
    own, text = allowing([]), io.StringIO()
    row = true_or_false(1, answer="false", sources="https://example.org/")
    csv.writer(text).writerows([row, row.values()])
    own.write("content/cards/deck.csv", text.getvalue())
    assert own.codes() == []
    own.build("cards")
    assert own.manifest()["cards"][0]["back"][3:5] == ["B", "False"]


def test_diff_and_reprint_see_a_choice_come_and_go(allowing):
    own = allowing([short(1, 2), short(2, 3), short(3, 2)])
    own.build("cards")
    code = own.manifest()["edition"]
    own.write_cards([short(1, 3), short(2, 2), short(3, 2)])
    changes = [(c["id"], c["before"], c["after"]) for c in diff(own, code)["cards"]]
    assert changes == [("T001", {"c": ""}, {"c": "Coral 1"}), ("T002", {"c": "Coral 2"}, {"c": ""})]
    assert "Coral 2" in page(own)
    assert "replace: T001, T002\n" in own.run("reprint", "--since", code).output


def test_a_translation_has_an_entry_for_each_choice_and_no_more(allowing):
    own = allowing([true_or_false(1)])
    run("translate", "de", "--content", own.content, "--layouts", own.layouts)
    file = polib.pofile(own.content / "translations/de.po")
    choices = [entry for entry in file if re.fullmatch(r"card T001 \w", entry.msgctxt)]
    assert "A: True / B: False ✓" in choices[0].comment
    for entry, word in zip(choices, ("Wahr", "Falsch"), strict=True):
        entry.msgstr = word
    file.save()
    own.build("cards", "--language", "de", "--base-url", BASE)
    assert own.manifest()["cards"][0]["front"][4:] == ["Wahr", "Falsch"]


def test_a_true_or_false_card_is_not_nagged_where_it_is_allowed(allowing):
    yes_or_no = short(2, 2, question="Is a whale a fish?", a="Yes", b="No")
    no_question = short(3, 2, question="The larger planet.")
    own = allowing([true_or_false(1, answer="A"), yes_or_no, no_question])
    assert [(found["card"], found["code"]) for found in own.findings()] == [
        ("T003", "needs-choices")
    ]
    own.edit("game.yaml", "min_choices: 2", "min_choices: 3")
    assert "yes-no-question" in own.codes()


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ({2: "A" * 14 + "B" * 6}, None),
        ({2: "A" * 15 + "B" * 5}, "A 75%, B 25%. Reorder choices until each letter has 30% to 70%"),
        ({3: "ABC" * 7}, None),
        ({3: "AB" * 10}, "A 50%, B 50%, C 0%. Reorder choices until each letter has 20% to 47%"),
        ({2: "AB" * 10, 4: "A"}, None),
        ({2: "AB" * 30, 4: "ABCD" * 5}, None),
        ({2: "AB" * 30, 4: "ABC" * 7}, "D 0% of the cards that have the letter"),
    ],
)
def test_letters_are_judged_against_chance(allowing, answers, words):
    keyed = [(count, letter) for count, letters in answers.items() for letter in letters]
    own = allowing([short(number, *key) for number, key in enumerate(keyed, 1)])
    said = [found["message"] for found in own.findings() if found["code"] in BIASES]
    assert [words in message for message in said] == ([True] if words else [])


@pytest.mark.parametrize(("longest", "codes"), [(14, []), (15, ["longest-bias"])])
def test_lengths_are_judged_against_chance(allowing, longest, codes):
    def longer(number):
        right, wrong = "ab" if number % 2 else "ba"
        lengthened = {right if number <= longest else wrong: "Driftwood"}
        return short(number, 2, right.upper(), **lengthened)

    own = allowing([longer(number) for number in range(1, 21)])
    assert [code for code in own.codes() if code in BIASES] == codes
