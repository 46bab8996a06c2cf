"""The workshop's first step: which cards come of the choices, and what it asks about a sheet."""

import base64
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from support.banks import as_csv
from support.editions import SHIPPED_CARDS
from support.workshop import HEADER, ROWS, bank, call, edited, files_in, own_work

from bitcoinlumbus_print import api


def deck_of(work):
    return api.load(files_in(call("save", work))).deck


def answers_of(work):
    return {card.question: card.right_choice for card in deck_of(work)}


def corrected(rows, earlier=None, **options):
    earlier = [call("questions", earlier or own_work())["as_earlier"]]
    return own_work(bank(rows, **options), earlier=earlier)


def test_the_ticked_topics_and_levels_are_the_deck():
    others = sorted({card["topic"] for card in SHIPPED_CARDS} - {"keys", "money"})
    work = {"questions": {"without_topics": others, "without_levels": ["captain"]}}
    wanted = {
        card["id"]
        for card in SHIPPED_CARDS
        if card["topic"] not in others and card["level"] != "captain"
    }
    assert call("questions", work)["cards"] == len(wanted)
    saved = files_in(call("save", work))
    assert {card.id for card in api.load(saved).deck} == wanted
    assert api.check(saved, strict=True).ok


def test_without_cards_the_later_steps_send_back_to_the_first():
    work = {"questions": {"source": "own"}}
    assert call("questions", work)["cards"] == 0
    for name in ("game", "look", "print", "download", "save"):
        assert call(name, work)["refused"]["say"] == "refused.no_cards"


def test_a_sample_has_its_row_and_a_picture():
    reply = call("questions", own_work())
    assert [topic["name"] for topic in reply["topics"]] == ["Rivers", "Peaks", "Maps"]
    assert [item["place"]["values"]["number"] for item in reply["items"]] == [2, 6, 10]
    digest = reply["items"][0]["faces"][0]["picture"]
    for is_large, width in ((False, 560), (True, 1120)):
        png = base64.b64decode(call("picture", picture=digest, large=is_large)["png"])
        assert Image.open(io.BytesIO(png)).width == width
    assert call("picture", picture="unknown") == {"png": None}


def test_rows_that_are_left_out_are_listed_and_later_steps_count_them():
    rows = [*edited(1, Answer=""), ["Maps", "Which is a 🧭?", "a", "b", "c", "d", "A", ""]]
    work = own_work(bank(rows))
    listed = call("questions", work)["sheet"]["left_out"]
    assert [(own["place"]["values"]["number"], own["reason"]["say"]) for own in listed] == [
        (3, "row.no_key"),
        (11, "row.no_glyph"),
    ]
    assert call("look", work)["left_out"] == call("print", work)["left_out"] == 2


def test_a_corrected_sheet_shows_changed_answers_first_and_keeps_the_ids():
    before = {card.question: card.id for card in deck_of(own_work())}
    rows = edited(7, Answer="C")
    rows[0] = [*ROWS[0][:-1], "It runs to the north."]
    rows = [["Maps", "Which way is up on most maps?", "North", "South", "", "", "A", ""], *rows]
    del rows[5]
    work = corrected(rows)
    reply = call("questions", work)
    changes = reply["sheet"]["changes"]
    [answer] = changes["answers"]
    assert (answer["was"], answer["now"], answer["place"]["values"]) == (
        "North",
        "West",
        {"number": 9},
    )
    assert (changes["reworded"], changes["added"], changes["removed"]) == (1, 1, [ROWS[4][1]])
    assert [item["name"] for item in reply["items"]] == ["Q008", "Q001", "Q010"]
    after = {card.question: card.id for card in deck_of(work)}
    assert {q: own for q, own in after.items() if q in before}.items() < before.items()


def test_ids_survive_another_quiz_in_between():
    first = corrected(ROWS[3:])
    other = [
        [row[0], f"What is number {at}?", "a", "b", "c", "d", "A", ""]
        for at, row in enumerate(ROWS)
    ]
    earlier = [call("questions", own)["as_earlier"] for own in (own_work(bank(other)), first)]
    deck = deck_of(own_work(bank(ROWS[3:]), earlier=earlier))
    assert [card.id for card in deck] == [f"Q00{number}" for number in range(4, 10)]


def test_a_corrected_sheet_under_another_name_keeps_the_title():
    work = own_work()
    for name in ("geography (1).csv", "final.csv"):
        work = own_work(name=name, earlier=[call("questions", work)["as_earlier"]])
        assert call("game", work)["title"] == "Geography"


def test_a_first_row_that_asks_something_is_not_taken_for_headings():
    rows = [[f"Which tree has number {n}?", f"Oak {n}", f"Elm {n}", f"Ash {n}"] for n in range(3)]
    data = as_csv(*rows).encode()
    picks = call("questions", own_work(data))["sheet"]["picks"]
    picks["fields"] = ["question", "answer", "wrong", "wrong"]
    assert call("questions", own_work(data, columns=picks))["cards"] == 3
    reply = call("questions", own_work(data, columns=picks | {"has_header": True}))
    assert (reply["cards"], reply["sheet"]["notes"][0]["said"]["say"]) == (2, "note.first_row")


def test_a_bank_without_a_column_of_keys_offers_no_columns_to_pick():
    reply = call("questions", own_work(b"Which is a tree? {=Oak ~Tin ~Owl}", "quiz.gift"))
    assert (reply["cards"], reply["sheet"]["rows"]) == (1, [])


def test_choices_that_were_spread_stay_where_they_are():
    header = ["Question", "Correct answer", "Wrong 1", "Wrong 2", "Wrong 3"]
    rows = [[f"Which word follows word {n}?", *(f"{w} {n}" for w in "WXYZ")] for n in range(12)]
    first = own_work(bank(rows, header))
    before = {card.id: card.choices for card in deck_of(first)}
    after = {card.id: card.choices for card in deck_of(corrected(rows[3:], first, header=header))}
    assert len({choices.index(min(choices)) for choices in before.values()}) == 4
    assert len(after) == 9 and after.items() < before.items()


EDITS = st.lists(
    st.tuples(
        st.integers(0, len(ROWS) - 1),
        st.sampled_from(["delete", "key", "topic", "no topic", "reword"]),
    ),
    min_size=1,
    max_size=5,
)


@settings(max_examples=12)
@given(EDITS)
def test_after_any_correction_the_cards_are_those_of_the_sheet_alone(edits):
    rows = [list(row) for row in ROWS]
    for at, edit in edits:
        row = rows[at % len(rows)]
        if edit == "delete":
            rows.remove(row)
        elif edit == "reword":
            row[1] = f"Now then: {row[1]}"
        else:
            cell, text = {"key": (6, "A"), "topic": (0, row[0].upper()), "no topic": (0, "")}[edit]
            row[cell] = text

    def stated(work):
        edition = api.load(files_in(call("save", work)))
        return sorted(
            (card.question, card.choices, card.answer, edition.game.topic(card.topic).name)
            for card in edition.deck
        )

    assert stated(corrected(rows)) == stated(own_work(bank(rows)))


UNKNOWN = ["Kind", "Prompt text here", "P", "Q", "R", "S", "Pick", "Why"]
FIELDS = ["topic", "question", "a", "b", "c", "d", "answer", "explanation"]


def test_unknown_columns_are_asked_for_and_then_read_as_picked():
    data = bank(header=UNKNOWN)
    asked = call("questions", own_work(data))
    assert (asked["cards"], asked["sheet"]["ask"]["say"]) == (0, "ask.columns")
    assert asked["sheet"]["rows"][:2] == [UNKNOWN, ROWS[0]]
    work = own_work(data, columns={"fields": FIELDS, "first_row": UNKNOWN})
    assert call("questions", work)["sheet"]["left_out"] == []
    assert answers_of(work) == answers_of(own_work())


def test_a_sheet_without_headings_keeps_its_first_row():
    picks = {"fields": FIELDS, "first_row": ROWS[0], "has_header": False}
    assert answers_of(own_work(as_csv(*ROWS).encode(), columns=picks)) == answers_of(own_work())


@pytest.mark.parametrize(
    "fields",
    [
        ["", "question", "a", "b", "c", "d", "", ""],
        ["", "question", "a", "", "c", "d", "answer", ""],
        ["", "question", "a", "b", "wrong", "", "answer", ""],
    ],
)
def test_incomplete_picks_make_no_cards(fields):
    reply = call("questions", own_work(columns={"fields": fields, "first_row": HEADER}))
    assert (reply["cards"], reply["sheet"]["ask"]["say"]) == (0, "ask.incomplete")


def test_a_column_that_is_picked_as_unused_is_not_read():
    fields = ["", "question", "a", "b", "c", "", "answer", ""]
    deck = deck_of(own_work(columns={"fields": fields, "first_row": HEADER}))
    assert max(len(card.choices) for card in deck) == 3
    assert not any(card.explanation for card in deck) and len({card.topic for card in deck}) == 1


def test_picks_do_not_outlive_the_columns_they_were_made_for():
    moved = [[row[1], row[0], *row[2:]] for row in (UNKNOWN, *ROWS)]
    work = own_work(as_csv(*moved).encode(), columns={"fields": FIELDS, "first_row": UNKNOWN})
    assert call("questions", work)["sheet"]["ask"]["say"] == "ask.columns"


def test_of_two_columns_that_could_be_the_key_neither_is_suggested():
    rows = [[*row[:6], "AB"[at % 2], "BA"[at % 2]] for at, row in enumerate(ROWS)]
    sheet = call("questions", own_work(bank(rows, [*HEADER[:6], "Answer", "Solution"])))["sheet"]
    assert sheet["ask"]["say"] == "ask.key_column" and sheet["lacking"] == ["answer"]
    assert sheet["picks"]["fields"] == [*FIELDS[:6], "", ""]


def test_keys_that_read_two_ways_are_asked_for_with_the_answer_of_each():
    rows = [
        [*row[:2], "Oak", "Elm", "Ash", "Fir", str(1 + at % 3), ""] for at, row in enumerate(ROWS)
    ]
    asked = call("questions", own_work(bank(rows)))
    assert asked["cards"] == 0
    assert asked["sheet"]["key_styles"] == {"number": '"Oak"', "index": '"Elm"'}
    for style, right in (("number", "Oak"), ("index", "Elm")):
        work = own_work(bank(rows), key=style)
        reply = call("questions", work)
        assert reply["sheet"]["key_styles"] == asked["sheet"]["key_styles"]
        assert answers_of(work)[asked["sheet"]["key_doubt"]["values"]["question"]] == right


def test_a_key_style_counts_only_while_the_keys_are_in_doubt():
    assert answers_of(own_work(key="index")) == answers_of(own_work())


def test_beside_twelve_topics_a_sheet_needs_one_of_them_or_room():
    work = own_work(source="both")
    sheet = call("questions", work)["sheet"]
    assert (sheet["ask"]["say"], len(sheet["topics"])) == ("ask.topic", 12)
    reply = call("questions", own_work(source="both", topic="history"))
    assert (reply["cards"], len(reply["topics"])) == (158 + 9, 12)
    work["questions"]["without_topics"] = ["keys", "mining", "supply"]
    names = [topic["name"] for topic in call("questions", work)["topics"]]
    assert len(names) == 12 and names[-3:] == ["Rivers", "Peaks", "Maps"]


def test_a_picked_topic_is_forgotten_with_the_bitcoin_cards():
    assert len(call("questions", own_work(topic="history"))["topics"]) == 3


@pytest.mark.parametrize(
    ("name", "data", "key"),
    [
        ("quiz.docx", b"PK\x03\x04", "file.document"),
        ("quiz.xlsx", b"not a workbook", "file.workbook"),
        ("quiz.png", b"\x89PNG", "file.other_kind"),
        ("quiz.json", b'[{"question": ', "file.damaged"),
        ("quiz.csv", bank(ROWS * 250), "file.too_many"),
        ("quiz.csv", b"a,b\n" * 5_000_001, "file.too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_sheet_is_refused_by_its_cause(name, data, key):
    reply = call("questions", own_work(data, name))
    assert (reply["about"], reply["refused"]["say"]) == ("sheet", key)


@pytest.mark.parametrize(
    "name", ["content/game.yaml", "../x.csv", "/etc/x.csv", "a\nb: {{ 1 }}.csv"]
)
def test_a_files_name_changes_nothing_but_the_title(name):
    work = own_work(name=f"{name}.csv")
    assert answers_of(work) == answers_of(own_work())
    assert all(".." not in own.split("/") for own in files_in(call("save", work)))
