"""A key that reads two ways is settled by its file's other keys, or reported."""

import pytest
from support.editions import card

pytestmark = pytest.mark.short_rules

DIGITS = {"a": "2", "b": "3", "c": "4", "d": "5"}
LETTERS = {"a": "c", "b": "d", "c": "a", "d": "k"}
CAPITALS = {name: letter.upper() for name, letter in LETTERS.items()}


def deck(choices, key, others):
    rest = [card(n, answer=other.replace("#", str(n))) for n, other in enumerate(others, 2)]
    return [card(1, **choices, answer=key), *rest]


@pytest.mark.parametrize(
    ("choices", "key", "others", "letter", "noted"),
    [
        (DIGITS, "2", ["4", "1"], "B", True),
        (DIGITS, "2", ["Coral #"], "A", True),
        (DIGITS, "2", ["D"], "A", True),
        (DIGITS, "5", [], "D", False),
        ({"a": "1", "b": "2", "c": "3", "d": "4"}, "2", [], "B", False),
        (LETTERS, "c", ["b"], "C", True),
        (LETTERS, "c", ["Coral #"], "A", True),
        (CAPITALS, "C", [], "C", True),
        (CAPITALS, "C", ["B", "Coral #"], "C", True),
        (CAPITALS, "A)", ["Coral #"], "A", False),
    ],
)
def test_the_other_keys_settle_it(edition, choices, key, others, letter, noted):
    own = edition(deck(choices, key, others))
    assert bool(own.report()["notes"]) == noted
    own.build("cards")
    assert own.manifest()["cards"][0]["back"][3:5] == [letter, choices[letter.lower()]]


@pytest.mark.parametrize(
    ("choices", "key", "others", "words"),
    [
        (DIGITS, "2", [], "could mean A or B"),
        (DIGITS, "2", ["1", "3"], "could mean A or B"),
        (DIGITS, "2", ["4", "0"], "could mean A or B"),
        (DIGITS, "2", ["4", "Coral #"], "could mean A or B"),
        (DIGITS, "1", ["Coral #"], "from 0 or from 1"),
        (DIGITS, "0", ["1"], "--key index"),
        (CAPITALS, "C", ["Coral #"], 'Write "A)" or "C)"'),
    ],
)
def test_what_they_leave_open_is_an_error(edition, choices, key, others, words):
    found = edition(deck(choices, key, others)).findings()[0]
    assert (found["code"], found["card"]) == ("bad-answer", "T001")
    assert words in found["message"]


def test_another_file_settles_nothing(edition):
    own = edition(deck(DIGITS, "2", []))
    header = "id,level,topic,question,a,b,c,d,answer"
    own.write("content/cards/more.csv", f"{header}\nX,explorer,money,Why?,w,x,y,z,4\n")
    assert [f["card"] for f in own.findings() if f["code"] == "bad-answer"] == ["T001"]
