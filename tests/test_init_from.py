"""init --from: a finished game from one question bank."""

from pathlib import Path

import pytest
from support.banks import HEADER, METALS, Game, as_csv, keyed
from support.editions import run
from support.paper import all_text

from bitcoinlumbus_print import api

BIOLOGY = as_csv(
    ["Topic", "Level", "Question", *"ABCD", "Answer"],
    ["Cells", "easy", "What holds a cell's genes?", "The wall", "The nucleus", "Sap", "Air", "B"],
    ["Cells", "hard", "A cell can divide.", "True", "False", "", "", "True"],
    ["Monkeys", "easy", "How many thumbs has a baboon?", "None", "Two", "Four", "", "C"],
    ["Genetics", "hard", "When was the helix found?", "1866", "1915", "1953", "2003", "1953"],
)


def start(bank, **options):
    return api.init({}, bank={"my-quiz.csv": bank.encode()}, **options)


def with_topics(*topics):
    rows = keyed(*"B" * len(topics))
    return as_csv([*HEADER, "Topic"], *([*row, own] for row, own in zip(rows, topics, strict=True)))


def test_one_step_gives_a_game_that_says_only_what_is_true_of_it(monkeypatch):
    Path("bio.csv").write_text(BIOLOGY, encoding="utf-8")
    said = run("init", "own", "--from", "bio.csv", "--title", "Life: #1").output
    assert "bitcoinlumbus-print import ../bio.csv --update" in said
    assert "github" not in said.lower()
    assert sorted(path.name for path in Path("own").iterdir()) == ["content", "layouts"]
    monkeypatch.chdir("own")
    run("check", "--strict")
    game = api.load().game
    assert [topic.name for topic in game.topics] == ["Cells", "Monkeys", "Genetics"]
    assert [level.id for level in game.levels] == ["explorer", "captain"]
    run("build")
    assert "4 cards" in run("verify").output
    rules = all_text(Path("output/rules.pdf"))
    assert "Life: #1" in rules
    assert [
        word for word in ("QR", "ogbook", "variant", "A–D", "Ages", "Bitcoin") if word in rules
    ] == []
    assert not Path("output/logbook.pdf").exists()


def test_a_bank_without_topics_gets_one_and_a_short_game():
    started = start(as_csv(HEADER, *keyed(*"ABCD" * 3)))
    game = started.edition.game
    assert (game.title, [topic.name for topic in game.topics], game.minutes) == (
        "My quiz",
        ["Quiz"],
        20,
    )
    assert any("has no topics" in note for note in started.imported.notes)


def test_of_too_many_topics_the_largest_stay_in_the_editions_language():
    started = start(
        with_topics(*(f"Insel {n}" for n in [*range(15), *range(4, 15)])), language="de", minutes=30
    )
    names = [topic.name for topic in started.edition.game.topics]
    assert sorted(names) == sorted([*(f"Insel {n}" for n in range(4, 15)), "Sonstiges"])
    assert (len(started.edition.deck), started.edition.game.minutes) == (26, 30)
    assert any("15 topics" in note for note in started.imported.notes)


def test_long_names_of_topics_are_shortened_and_stay_apart():
    topics = [
        "Science: 2.3 Searching and extracting data",
        "Wonders of the ancient world",
        "Wonders of the ancient seas",
    ]
    names = [topic.name for topic in start(with_topics(*topics)).edition.game.topics]
    assert names == [
        "Searching and extracting",
        "Wonders of the ancient",
        "Wonders of the ancient 2",
    ]


def test_an_empty_edition_keeps_a_banks_topics_unless_told_otherwise():
    game = Game()
    game.take(BIOLOGY)
    assert [topic.name for topic in api.fit(game.files).edition.game.topics] == [
        "Cells",
        "Monkeys",
        "Genetics",
    ]
    notes = Game().take(BIOLOGY, topic="money").notes
    assert any("all went to the topic money. Without --topic" in note for note in notes)


@pytest.mark.parametrize(
    ("bank", "options", "code", "said"),
    [
        (as_csv(HEADER, ["Which?", *METALS, "A, B"]), [], 1, "row 2: several right answers"),
        (
            as_csv(HEADER, *keyed(1, 2)),
            ["--title", "Our quiz"],
            2,
            "init own --from bank.csv --title 'Our quiz' --key index",
        ),
        (BIOLOGY, ["--empty"], 2, "does not go with"),
    ],
)
def test_without_cards_nothing_is_written(bank, options, code, said):
    Path("bank.csv").write_text(bank, encoding="utf-8")
    assert said in run("init", "own", "--from", "bank.csv", *options, expect=code).output
    assert not Path("own").exists()


def test_a_title_alone_renames_the_shipped_game_and_nobody_hears_of_github():
    said = run("init", "own", "--title", "Satoshi’s Sea", "--topics", "keys,money").output
    game = api.load("own").game
    assert (game.title, game.variant, "github" in said.lower()) == ("Satoshi’s Sea", False, False)
    assert Path("own/.github/workflows/cards.yml").exists()
