"""The bank stays the master: its corrections reach the cards, and no twin is ever added."""

import json
from pathlib import Path

import pytest
from support.banks import METALS, Game, as_csv, choices
from support.editions import restore_saved, right_choice, run, snapshot
from support.paper import all_text

from bitcoinlumbus_print import api

HEADER = ["Question", *"ABCD", "Answer", "Explanation"]
CENTS = ["How many cents make one euro?", "10", "50", "200", "1000", "C", "A cent is a hundredth."]
METAL = ["Which is a metal?", "Wood", "Gold", "Glass", "Paper", "B", "Gold is a gas."]
MOSS = ["Moss makes flowers.", "True", "False", "", "", "B", ""]
FERNS = ["Which plants have fronds?", "Ferns", "Oaks", "Roses", "", "A", ""]


def changed(row, **cells):
    names = ["question", *"abcd", "answer", "explanation"]
    return [cells.get(name, cell) for name, cell in zip(names, row, strict=True)]


def sheet(*rows):
    return as_csv(HEADER, *rows)


def ids(differences):
    return [own.card.id for own in differences]


@pytest.fixture
def game():
    started = Game()
    started.take(sheet(CENTS, METAL, MOSS), "v1.csv")
    return started


@pytest.mark.parametrize(
    "row",
    [
        changed(CENTS, c="100"),
        changed(CENTS, answer="D"),
        changed(CENTS, question="One euro is how many cents?"),
        changed(CENTS, question="How many cents are in a euro?", c="100"),
        changed(CENTS, explanation="Centum is a hundred."),
    ],
)
def test_a_correction_is_named_and_with_update_applied(game, row):
    before, bank = dict(game.files), sheet(MOSS, METAL, row)
    plain = game.take(bank, "v2.csv")
    assert (game.files, ids(plain.kept)) == (before, ["Q001"])
    assert "--update" in game.faults[4]
    assert ids(game.take(bank, "v2.csv", update=True).updated) == ["Q001"]
    first, *others = game.cards
    assert [first[name] for name in ("id", "question", *"abcd", "answer", "explanation")] == [
        "Q001",
        *row,
    ]
    assert len(others) == 2
    assert not game.take(bank, "v2.csv", update=True).files


def test_new_rows_are_added_and_those_that_are_gone_named_then_retired_and_back(game):
    imported = game.take(sheet(FERNS, CENTS, MOSS), update=True)
    assert ([own.id for own in imported.cards], [own.id for own in imported.gone]) == (
        ["Q004"],
        ["Q002"],
    )
    assert "retired" not in game.cards[1]
    game.take(sheet(FERNS, CENTS, MOSS), update=True, retire=True)
    assert game.cards[1]["retired"] == "yes"
    game.take(sheet(FERNS, CENTS, METAL, MOSS), update=True)
    assert [card.get("retired") for card in game.cards] == [None] * 4


def test_another_bank_takes_nothing_from_this_one(game):
    alike = changed(MOSS, question="Moss makes spores.", answer="A")
    imported = game.take(sheet(FERNS, alike), "other.csv", update=True)
    assert (len(imported.cards), imported.updated, imported.gone) == (2, [], [])


def test_a_row_that_has_turned_faulty_names_its_card_and_is_not_gone(game):
    imported = game.take(sheet(changed(CENTS, answer=""), METAL, MOSS), update=True, retire=True)
    assert ([own.id for own in imported.left_out], imported.gone, imported.files) == (
        ["Q001"],
        [],
        {},
    )


def test_a_card_edited_by_hand_is_kept_until_the_bank_agrees_or_forces(game):
    game.edit("Gold is a gas.", "Gold is an element.")
    assert [own.id for own in game.take(sheet(CENTS, METAL, MOSS), update=True).edited] == ["Q002"]
    corrected = sheet(CENTS, changed(METAL, explanation="Gold is a metal."), MOSS)
    assert ids(game.take(corrected, update=True).kept) == ["Q002"]
    assert game.cards[1]["explanation"] == "Gold is an element."
    game.take(sheet(CENTS, changed(METAL, explanation="Gold is an element."), MOSS), update=True)
    assert ids(game.take(corrected, update=True).updated) == ["Q002"]
    game.edit("Gold is a metal.", "Gold shines.")
    game.take(corrected, update=True, force=True)
    assert game.cards[1]["explanation"] == "Gold is a metal."


def test_comments_and_other_cards_stay_as_they_are(game):
    game.edit("  answer: C\n", "  answer: C  # Ask Ann.\n")
    [name] = game.last.files
    before = game.files[name].decode()
    game.take(sheet(changed(CENTS, c="100"), METAL, MOSS), update=True)
    after = game.files[name].decode()
    assert "# Ask Ann." in after
    assert after[after.index("- id: Q002") :] == before[before.index("- id: Q002") :]


def test_spread_choices_stay_in_their_places():
    header, game = ["Question", "Correct", "Wrong 1", "Wrong 2", "Wrong 3"], Game()
    rows = [[f"What is in chest {n}?", *METALS] for n in range(4)]
    game.take(as_csv(header, *rows))
    before = [choices(card) for card in game.cards]
    game.take(as_csv(header, *([*row[:3], "Brass", row[4]] for row in rows)), update=True)
    assert [choices(card) for card in game.cards] == [
        [c.replace("Copper", "Brass") for c in own] for own in before
    ]


def test_a_banks_own_ids_are_kept_and_tie_a_row_to_its_card():
    def bank(*rows):
        return as_csv(
            ["ID", *HEADER],
            *([own, *row] for own, row in zip(["bio-1", "bio_2", "con"], rows, strict=True)),
        )

    game = Game()
    game.take(bank(CENTS, METAL, MOSS))
    game.take(bank(CENTS, FERNS, MOSS), update=True)
    assert [(card["id"], right_choice(card)) for card in game.cards] == [
        ("bio-1", "200"),
        ("Q001", "Ferns"),
        ("Q002", "False"),
    ]


def test_ids_that_count_the_rows_do_not_move_cards():
    def bank(*rows):
        return as_csv(["id", *HEADER], *([n, *row] for n, row in enumerate(rows, 1)))

    game = Game()
    game.take(bank(CENTS, METAL))
    game.take(bank(FERNS, CENTS, changed(METAL, a="Wool")), update=True)
    assert [(card["id"], card["a"]) for card in game.cards] == [
        ("1", "10"),
        ("2", "Wool"),
        ("Q001", "Ferns"),
    ]


def test_rows_follow_the_topic_that_their_category_was_given():
    game, header = Game(), ["Topic", *HEADER]
    game.take(as_csv(header, ["Coins", *CENTS], ["Coins", *METAL]), topic="money")
    game.take(
        as_csv(
            header,
            ["Coins", *changed(CENTS, c="100")],
            ["Coins", *METAL],
            ["Coins", *FERNS],
            ["Plants", *MOSS],
        ),
        update=True,
    )
    assert [card["topic"] for card in game.cards] == ["money", "money", "money", "Plants"]


def test_changed_answers_come_first_and_reprint_prints_just_the_corrected(monkeypatch):
    Path("v1.csv").write_text(sheet(METAL, CENTS, MOSS, FERNS), encoding="utf-8")
    run("init", "own", "--from", "v1.csv")
    monkeypatch.chdir("own")
    run("build", "cards")
    code = json.loads(Path("output/manifest.json").read_text(encoding="utf-8"))["edition"]
    rows = [changed(METAL, explanation="Gold is a metal."), changed(CENTS, c="100"), MOSS]
    Path("v2.csv").write_text(
        sheet(*rows, changed(FERNS, question="Why?", answer="", a="x", b="y", c="z")),
        encoding="utf-8",
    )
    before = snapshot(Path("content"))
    said = run("import", "v2.csv").output
    assert ("Q001" in said, "Q002" in said, snapshot(Path("content"))) == (True, True, before)
    said = run("import", "v2.csv", "--update").output.splitlines()
    assert said[:2] == [
        "Changed the right answer of 1 card:",
        '  Q002 "How many cents make one euro?" "200" -> "100"',
    ]
    assert "and replace: Q001, Q002\n" in run("reprint", "--since", code).output
    assert "Gold is a metal." in all_text(Path("output/reprint.pdf"))
    report = json.loads(run("import", "../v1.csv", "--update", "--format", "json").stdout)
    assert (report["added"], report["updated"], report["changed_answers"]) == (
        [],
        ["Q002", "Q001"],
        ["Q002"],
    )
    report = json.loads(run("import", "v2.csv", "--update", "--format", "json").stdout)
    assert report["gone"] == ["Q004"]
    assert [(own["row"], own["reason"]) for own in report["left_out"]] == [
        (5, "no right answer is given")
    ]


def test_cards_of_the_last_release_follow_as_far_as_their_fingerprint_vouches(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(restore_saved("second-init", tmp_path / "edition"))
    bank, cards = Path("bank.csv"), Path("content/cards/imported-bank.yaml")
    first = bank.read_text(encoding="utf-8").splitlines()[1].split(",")[0]
    bank.write_text(
        bank.read_text(encoding="utf-8").replace(first, f"Now: {first}"), encoding="utf-8"
    )
    report = json.loads(run("import", bank, "--update", "--format", "json").stdout)
    assert (report["added"], report["updated"]) == ([], ["Q001"])
    assert f"Now: {first}" in cards.read_text(encoding="utf-8")


def test_a_statement_reworded_where_it_stands_leaves_no_twin():
    bats = changed(MOSS, question="Bats are birds.")
    whales = changed(MOSS, question="Whales are fish.")
    game = Game()
    game.take(sheet(whales, CENTS, bats, MOSS))
    rows = [
        changed(whales, question="A whale is a mammal.", answer="A"),
        CENTS,
        changed(bats, question="A bat is a kind of bird."),
        FERNS,
    ]
    imported = game.take(sheet(*rows), update=True)
    assert (ids(imported.updated), [own.id for own in imported.gone]) == (
        ["Q001", "Q003"],
        ["Q004"],
    )
    assert [own.text for own in imported.cards] == [FERNS[0]]


@pytest.mark.parametrize("others", [0, 1, 11])
@pytest.mark.parametrize("name", ["Photosynthesis", "pH and light"])
def test_a_topic_that_every_row_renames_is_renamed(monkeypatch, others, name):
    def write(topic, answer):
        rest = [
            [f"Unit {n}", *changed(METAL, question=f"Which is in chest {n}?")]
            for n in range(others)
        ]
        rows = [[topic, *FERNS], [topic, *changed(MOSS, answer=answer)], *rest]
        Path("../bank.csv").write_text(as_csv(["Topic", *HEADER], *rows), encoding="utf-8")

    Path("own").mkdir()
    monkeypatch.chdir("own")
    write("Photosynthisis", "A")
    run("init", ".", "--from", "../bank.csv")
    write(name, "B")
    report = json.loads(run("import", "../bank.csv", "--update", "--format", "json").stdout)
    assert (report["updated"], report["left_out"]) == (["Q002", "Q001"], [])
    assert "playing-time" not in report["warnings"]
    run("fit")
    run("build", "cards")
    printed = all_text(Path("output/cards.pdf"))
    assert (name in printed, "Photosynthisis" in printed) == (True, False)


def test_a_topic_misspelled_in_one_row_is_named_and_stops_nothing():
    game, header = Game(), ["Topic", *HEADER]
    game.take(as_csv(header, ["Plants", *FERNS], ["Plants", *MOSS]))
    game.files |= api.fit(game.files).files
    game.take(as_csv(header, ["Plants", *FERNS], ["Plnats", *MOSS]), update=True)
    assert 'a slip for "Plants"' in game.faults[3]


@pytest.mark.parametrize("second_name", ["v1.csv", "v2.csv"])
def test_a_bank_saved_under_new_names_keeps_the_cards_of_every_import(game, second_name):
    game.take(sheet(CENTS, METAL, MOSS, FERNS), second_name, update=True)
    corrected = changed(FERNS, question="Which plants have thorns?", answer="C")
    imported = game.take(sheet(CENTS, METAL, MOSS, corrected), "v3.csv", update=True)
    assert (ids(imported.updated), imported.cards) == (["Q004"], [])
    imported = game.take(sheet(CENTS, METAL, MOSS), "v4.csv", update=True)
    assert [own.id for own in imported.gone] == ["Q004"]


def test_a_topic_whose_symbol_retired_cards_hold_is_told_so():
    def bank(*units):
        rows = ([f"Unit {n}", *changed(METAL, question=f"What is in chest {n}?")] for n in units)
        return as_csv(["Topic", *HEADER], *rows)

    game = Game()
    game.take(bank(*range(12)))
    game.take(bank(*range(11)), update=True, retire=True)
    game.take(bank(*range(11)) + as_csv(["Unit 20", *FERNS]), update=True)
    assert "Delete the retired cards" in game.faults[13]
