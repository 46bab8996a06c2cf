"""What an import adds to an edition, and what it leaves alone."""

import pypdf
import pytest
from support.banks import HEADER, METALS, answers, as_csv, imported, keyed, run_import
from support.editions import ROOT, card, cards, run, snapshot

BANK = as_csv(HEADER, *keyed("B", "D", "A"))


def test_imported_cards_print_without_warnings(edition):
    own = edition([])
    own.cards.rmdir()
    said = run_import(
        own, BANK + as_csv(["Which of these is NOT gray?", "No", "010", "#1: a", "~", "C"])
    )
    assert "no-source 4" in said
    assert '"fit"' in said.splitlines()[-1]
    assert own.codes() == []
    own.build("cards")
    backs = pypdf.PdfReader(own.output / "cards.pdf").pages[1].extract_text()
    assert "#1: a" in backs
    assert "Copper" not in backs
    assert own.manifest()["cards"][3]["front"][-4:] == ["No", "010", "#1: a", "~"]


def test_other_files_stay_and_other_cards_are_still_warned_of(edition):
    own = edition([card(explanation=None)])
    own.write("content/cards/imported-bank.yaml", "[]\n")
    before = snapshot(own.content)
    run_import(own, BANK)
    after = snapshot(own.content)
    assert after.pop("cards/imported-bank-2.yaml")
    assert after == before
    assert [(found["code"], found["card"]) for found in own.findings()] == [
        ("no-explanation", "T001")
    ]


@pytest.mark.parametrize(("retired", "published"), [("q007", "Q003"), ("Q003", "Q7")])
def test_ids_pass_retired_and_published_ones(edition, retired, published):
    own = edition([card(id=retired, retired="yes")])
    own.write("content/published-ids.txt", published)
    run_import(own, BANK)
    assert [new["id"] for new in imported(own)] == ["Q008", "Q009", "Q010"]


def test_importing_again_adds_only_what_is_new(edition):
    own = edition([])
    run_import(own, BANK)
    own.edit("cards/imported-bank.yaml", "What is in chest 1?", "What lay in the first chest?")
    own.edit("cards/imported-bank.yaml", "c: Copper", "c: Bronze")
    before = snapshot(own.content)
    shuffled = as_csv(HEADER, *keyed("C", "A", "D", choices=METALS[::-1])[::-1])
    assert "has 3 questions of this bank already" in run_import(own, shuffled, name="copy.csv")
    assert snapshot(own.content) == before
    run_import(own, as_csv(HEADER, *keyed("B", "D", "A", "C")))
    assert answers(own) == ["Silver", "Tin", "Gold", "Copper"]
    assert imported(own)[-1]["id"] == "Q004"


def test_the_same_question_with_other_choices_is_kept(edition):
    own = edition([])
    run_import(own, as_csv(HEADER, *keyed("B"), *keyed("C", choices=["Oak", "Elm", "Ash", "Fir"])))
    assert answers(own) == ["Silver", "Ash"]
    assert own.codes() == []


def test_html_that_is_left_over_is_not_waived(edition):
    own = edition([])
    said = run_import(own, as_csv(HEADER, ["What shines?</span>", *METALS, "A"]))
    assert "still warn of html-markup" in said
    assert own.codes() == ["html-markup"]


def test_rows_that_cannot_be_cards_are_listed(edition):
    own = edition([])
    rows = {
        "an open question": ["Which is yellow?", "", "", "", "", "Gold"],
        "several right answers": ["Two right?", *METALS, "A, C"],
        "a key that names no choice": ["Fifth?", *METALS, "E"],
        "no right answer is given": ["Unknown?", *METALS, ""],
        "no question": ["", *METALS, "A"],
        "a picture": ['Who? <img src="x.png">', *METALS, "A"],
        "too long for a card": ["Why oh why? " * 120, *METALS, "A"],
        "characters that no font": ["What is \U00013000?", *METALS, "A"],
        "two choices that are the same": ["Twins?", "Tin", *METALS[1:], "B"],
        "garbled text": ["Which cafÃ©?", *METALS, "A"],
    }
    said = run_import(own, as_csv(HEADER, *rows.values(), *keyed("B")))
    for number, reason in enumerate(rows, 2):
        assert f"row {number}: {reason}" in said
    assert [new["id"] for new in imported(own)] == ["Q001"]
    assert own.codes() == []


def test_a_long_list_is_cut_short_but_kept_in_the_file(edition):
    own = edition([])
    said = run_import(own, as_csv(HEADER, *keyed("B", *["A,B"] * 40)))
    assert "and 28 more: several right answers" in said
    assert (own.cards / "imported-bank.yaml").read_text(encoding="utf-8").endswith("3-42\n")


def test_what_a_back_cannot_hold_moves_to_the_details(edition):
    own, story = edition([]), " ".join(["It was a long voyage."] * 60)
    first, second = keyed("B", "C")
    rows = [[*first, story, "example.org/x"], [*second, "It is red.", "https://example.org/y"]]
    run_import(own, as_csv([*HEADER, "Explanation", "Source"], *rows))
    moved, kept = imported(own)
    assert moved["details"] == f"{story}\nexample.org/x"
    assert (kept["explanation"], kept["sources"]) == ("It is red.", "https://example.org/y")
    assert own.codes() == []


def with_column(name, *values):
    rows = keyed(*"B" * len(values))
    return as_csv([*HEADER, name], *([*row, v] for row, v in zip(rows, values, strict=True)))


@pytest.mark.parametrize(
    ("values", "options", "levels"),
    [
        (["Hard", "easy", "medium"], [], "cen"),
        ([1, 2, 3], [], "enc"),
        ([1, 2], [], "en"),
        ([1, 3, 5], [], "enc"),
        (["Captain", "", "odd"], [], "cee"),
        (["easy", ""], ["--level", "navigator"], "en"),
    ],
)
def test_difficulties_become_levels(edition, values, options, levels):
    own = edition([])
    run_import(own, with_column("Difficulty", *values), *options)
    assert "".join(new["level"][0] for new in imported(own)) == levels


def test_difficulties_fit_an_edition_of_two_levels(edition):
    own = edition([])
    game = (own.content / "game.yaml").read_text(encoding="utf-8")
    own.edit("game.yaml", game[game.index("  - id: navigator") : game.index("  - id: captain")], "")
    own.edit("game.yaml", "answered: {navigator: 1}", "answered: {explorer: 1}")
    run_import(own, with_column("Difficulty", "easy", "medium", "hard"))
    assert [new["level"] for new in imported(own)] == ["explorer", "captain", "captain"]


def test_a_topic_is_never_guessed(edition):
    own, bank = edition(cards(12)), with_column("Category", "Keys", "Cooking")
    assert "--topic pioneers" in run_import(own, BANK, topic=None, expect=2)
    assert "row 3: no topic" in run_import(own, bank, topic=None)
    run_import(own, bank, topic="safety")
    assert [new["topic"] for new in imported(own)] == ["keys", "safety"]


def test_an_unreadable_card_file_stops_the_import(edition):
    own = edition([])
    own.write("content/cards/broken.yaml", "- id: [")
    assert "broken.yaml" in run_import(own, BANK, expect=1)
    assert imported(own) == []


def test_a_bank_among_the_cards_has_to_move(edition):
    assert "Move b.csv out" in run_import(edition([]), BANK, name="content/cards/b.csv", expect=2)


def test_the_shipped_game_is_never_changed(tmp_path):
    (tmp_path / "bank.csv").write_text(BANK, encoding="utf-8")
    before = snapshot(ROOT / "content")
    assert "init" in run("import", tmp_path / "bank.csv", "--topic", "money", expect=2).output
    assert snapshot(ROOT / "content") == before
