"""Banks that are no spreadsheets: typed text, GIFT, Moodle XML, JSON and YAML."""

import json

import pytest
from support.banks import METALS, Game, as_csv, read

from bitcoinlumbus_print import api

CHOICES = "A. Gold\nB. Silver\nC. Copper\nD. Tin\n"
RED = ("Which is red?", METALS, "Copper")


def questions_in(text):
    cards, faults = read(text, "bank.txt")
    return [question for question, _, _ in cards], faults


@pytest.mark.parametrize(
    "text",
    [
        f"Q1. Which is red?\n{CHOICES}Ans. c",
        f"Frage 7: Which is red?\n{CHOICES}Lösung: C) Copper",
        f"1.\nMultiple Choice\nWhich is red?\n{CHOICES}Correct answer: Copper",
        f"# Quiz\n\n### **1️⃣ Which is red?**\n\n{CHOICES}\n✅ **Answer:** C\n\n---\n",
        "Which is red?\n- [ ] Gold\n- [ ] Silver\n- [x] Copper\n- [ ] Tin",
        "* **Q1:** Which is red?\n  a) Gold\n  b) Silver\n  **c) Copper**\n  d) Tin",
        "### Q1. Which is red?\n- [ ] Gold (wrong answer)\n- [ ] Silver\n- [x] Copper\n- [ ] Tin\n"
        "\n[Reference](https://example.org/)",
        "1) Which is red?\n(a) Gold\n(b) Silver\n*(c) Copper\n(d) Tin",
        "Question: Which is red?\nOption A: Gold\nOption B: Silver\nOption C: Copper\n"
        "Option D: Tin\nAnswer\nC",
        f"1. Which is red?\n{CHOICES}<details><summary>Answer</summary>\n\nC\n</details>",
    ],
)
def test_text_as_people_type_it(text):
    assert read(text, "bank.md") == ([RED], {})


def test_a_list_of_keys_at_the_end_counts():
    cards, _ = read(f"1. Which?\n{CHOICES}\n2. What?\n{CHOICES}\nAnswers:\n1. D\n2) a", "bank.txt")
    assert [answer for _, _, answer in cards] == ["Tin", "Gold"]


def test_a_number_keeps_a_question_whole_across_gaps_and_lists():
    text = f"1. Mia digs.\n\nWhat?\n{CHOICES}Answer: A\n\n"
    text += f"2. Read:\n1. It shines.\n2. It is soft.\n\nWhich?\n{CHOICES}Answer: B"
    assert questions_in(text) == (
        ["Mia digs. What?", "Read: 1. It shines. 2. It is soft. Which?"],
        {},
    )


def test_a_date_is_no_number():
    text = f"Which?\n{CHOICES}Answer: A\n\n2. Mai ist was?\n{CHOICES}Answer: B"
    assert questions_in(text) == (["Which?", "2. Mai ist was?"], {})


@pytest.mark.parametrize(
    ("between", "kept", "left_out"),
    [
        ("Explanation: It shines.\nAnna saves.\n", [], {1, 8}),
        ("Anna saves.\n\n", [], {1, 9}),
        ("\nAnna saves.\n\n", ["Which?"], {8}),
        ("Explanation: It shines.\n\nIt is soft.\n\n", [], {1, 9}),
        ("Explanation: It shines,\nand is soft.\n\n", ["Which?", "What?"], set()),
    ],
)
def test_lines_that_could_be_either_questions_leave_it_out(between, kept, left_out):
    printed, faults = questions_in(
        f"Which?\n{CHOICES}Answer: A\n{between}What?\n{CHOICES}Answer: B"
    )
    assert (printed, set(faults)) == (kept, left_out)


def test_an_open_question_is_not_glued_to_the_next():
    text = f"1. Which?\n{CHOICES}Answer: A\nQuestion 2: Explain gold.\n3. What?\n{CHOICES}Answer: B"
    printed, faults = questions_in(text)
    assert printed == ["Which?", "What?"]
    assert faults[7].startswith("an open question")


def test_headings_become_topics_and_a_list_stays_in_its_explanation():
    def asked(number):
        closing = "Answer: A\nExplanation: So:\n1. Hm.\n2. Oh.\n"
        return f"Question {number}: Chest {number}?\n{CHOICES}{closing}"

    game = Game()
    game.take(f"## Ores\n{asked(1)}{asked(2)}## Coins\n{asked(3)}{asked(4)}", "bank.md")
    assert [card["topic"] for card in game.cards] == ["Ores", "Ores", "Coins", "Coins"]
    assert {card["explanation"] for card in game.cards} == {"So: 1. Hm. 2. Oh."}


GIFT = """\
// A comment {=with ~braces}
$CATEGORY: $course$/top/Physics

::One:: [html]<p>Which holds\\: energy?</p> {
~E=mc#Nearly.
=E=mc2

####Einstein said so.
}

Gold is {~never =always} yellow.

Tin floats.{F}

Name a metal.{=Gold =Tin}

Match.{=a -> b =c -> d}

Which two?{~%50%Gold ~%50%Tin ~%-100%Wood}
"""


@pytest.mark.parametrize("name", ["bank.gift", "bank.txt", "bank.csv"])
def test_gift_whatever_its_suffix(name):
    game = Game()
    game.take(GIFT, name)
    assert read(GIFT, name)[0] == [
        ("Which holds: energy?", ["E=mc", "E=mc2"], "E=mc2"),
        ("Gold is _____ yellow.", ["never", "always"], "always"),
        ("Tin floats.", ["True", "False"], "False"),
    ]
    assert (game.cards[0]["topic"], game.cards[0]["explanation"]) == (
        "Physics",
        "Einstein said so.",
    )
    assert [fault[:14] for fault in game.faults.values()] == [
        "an open questi",
        "a question of ",
        "several right ",
    ]


def test_moodle_xml():
    def question(kind, text, *answers):
        listed = "".join(
            f'<answer fraction="{n}"><text>{own}</text></answer>' for own, n in answers
        )
        asked = f"<questiontext><text>{text}</text></questiontext>"
        return f'<question type="{kind}">{asked}{listed}</question>'

    bank = [
        question("truefalse", "Tin floats.", ("true", 0), ("false", 100)),
        question("multichoice", "Which?", ("Gold", "-33.3"), ("Tin", "100.0")),
        question("multichoice", "Which two?", ("Gold", 50), ("Tin", 50)),
        question("multichoice", '&lt;img src="a.png"&gt;', ("Gold", 100), ("Tin", 0)),
        question("essay", "Why?"),
    ]
    cards, faults = read(f'<?xml version="1.0"?>\n<quiz>{"".join(bank)}</quiz>', "export.xml")
    assert cards == [
        ("Tin floats.", ["True", "False"], "False"),
        ("Which?", ["Gold", "Tin"], "Tin"),
    ]
    assert [fault.split()[1] for fault in faults.values()] == ["right", "picture,", "open"]


@pytest.mark.parametrize(
    "fields",
    [
        {"options": METALS, "answer": "Copper"},
        {"answers": METALS, "correctAnswer": "c"},
        {"choices": METALS, "correct": ["Copper"]},
        {"antworten": [[own, own == "Copper"] for own in METALS]},
        {"a": [{"correct": own} if own == "Copper" else own for own in METALS]},
        {"options": {own: own == "Copper" for own in METALS}},
        {
            "options": [{"id": f"x{own}", "text": own} for own in METALS],
            "correct_option_id": "xCopper",
        },
        {
            "option1": "Gold",
            "option2": "Silver",
            "option3": "Copper",
            "option4": "Tin",
            "answer": "option3",
        },
        {"options": "Gold|Silver|Copper|Tin", "answer": "C"},
        {"options": str(METALS), "answer": "C"},
    ],
)
def test_the_shapes_of_a_json_question(fields):
    assert read(json.dumps([{"question": "Which is red?"} | fields]), "bank.json") == ([RED], {})


def test_groups_give_their_topic_and_numbers_stay_as_written():
    item = '{"text": "How much in %s?", "options": [1.50, 2.0, 1e3], "answer": "B"}'
    game = Game()
    game.take(f'{{"Ores": [{item % "ores"}], "Coins": [{item % "coins"}, 7]}}', "bank.json")
    assert [(card["topic"], card["a"], card["b"]) for card in game.cards] == [
        ("Ores", "1.50", "2.0"),
        ("Coins", "1.50", "2.0"),
    ]
    assert list(game.faults) == [3]


def test_text_that_yaml_would_drop_leaves_only_its_question_out():
    bank = "- {question: Which?, options: [No, 010], answer: A}\n"
    bank += "- question: Who mined block #1?\n  options: [Hal, Satoshi]\n  answer: B\n"
    cards, faults = read(bank, "bank.yml")
    assert cards == [("Which?", ["No", "010"], "No")]
    assert "YAML drops" in faults[2]


def test_a_folder_is_read_in_the_editions_language_with_the_level_beside_it():
    asked = "question: {}?\nanswer: Gold\nwrong_answers: [Tin]\n".format
    game = Game()
    files = {"q/1/en.yml": asked("Which"), "q/1/de.yml": asked("Welches"), "q/2/en.yml": "a: ["}
    imported = game.take(files | {"q/1/question.yml": "difficulty: hard\nchapter: 2\n"})
    assert [(own["question"], own["level"], own["topic"]) for own in game.cards] == [
        ("Which?", "captain", "chapter 2")
    ]
    assert [str(own.place) for own in imported.left_out] == ["file 2/en.yml"]


@pytest.mark.parametrize(
    ("name", "data", "kind"),
    [
        ("quiz.docx", b"PK\x03\x04", "a word processor's document. Copy"),
        ("quiz", b"%PDF-1.7", "a PDF. Copy"),
        ("quiz.csv", b"PK\x03\x04\0\0", "a workbook or an archive"),
        ("quiz.xml", b"<questestinterop/>", "a QTI file. Export"),
        ("quiz.txt", b"<!DOCTYPE html><p>a, b", "a web page"),
        ("quiz.js", b"const quiz = load([url]);", "a program. Save"),
        ("quiz.txt", b"What is gold?\nA metal.", "text without lettered choices"),
    ],
)
def test_a_file_that_is_no_bank_is_told_what_it_looks_like(name, data, kind):
    with pytest.raises(api.CannotRunError, match=f"looks like {kind}"):
        read(data, name)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (
            f"1. Which?\n{CHOICES}2. What?\n{CHOICES}Answers\n1. b\n2. b\n3. a",
            "a list of answers whose",
        ),
        (
            "1. Which?\nA. Gold\tC. Copper\nB. Silver\tD. Tin\nAnswer: A",
            "choices that are not lettered",
        ),
        ("1. Which?\na) Gold\nb) Silver c) Tin\nAnswer: a", "choices that are not lettered"),
        (
            f"1. Which?\n{CHOICES}Answer: A\nExplanation: It shines.\nSection B",
            "a line after the choices",
        ),
        (f"2. Where is Lima?\nPeru\n3. Which?\n{CHOICES}Answer: A", "it is unclear where"),
        ("Pi? {\n=pi is ~3.14\n~pi is 4\n}", 'a "~" that may be text'),
    ],
)
def test_text_that_would_make_a_wrong_card_is_left_out(text, reason):
    printed, faults = questions_in(text)
    assert (printed, next(iter(faults.values()))[: len(reason)]) == ([], reason)


def test_a_typed_statement_needs_only_its_answer():
    cards, _ = read(
        f"1. Tin floats.\nAnswer: False\n2. Which is red?\n{CHOICES}Answer: c) Copper - like rust",
        "bank.txt",
    )
    assert cards == [("Tin floats.", ["True", "False"], "False"), RED]


def test_a_script_loses_no_question_in_silence():
    asked = "{{question: {}, options: ['Gold', 'Tin'], answer: 'Tin',}}".format
    items = ", ".join(map(asked, ["'Which?'", "'Chest ' + n", "`Chest ${n}`"]))
    cards, faults = read(f"function quiz() {{ return [{items}]; }}", "bank.js")
    assert (cards, list(faults)) == ([("Which?", ["Gold", "Tin"], "Tin")], [2, 3])


def test_a_list_of_another_kind_is_named():
    red = {"question": "Which is red?", "options": METALS, "answer": "C"}
    bank = {
        "choice": [red],
        "gaps": [{"sentence": "Tin is _", "answer": "soft"}],
        "tags": [{"id": 1}],
    }
    assert read(json.dumps(bank), "bank.json") == ([RED], {2: "no question"})


@pytest.mark.parametrize(
    ("name", "bank"), [("a.json", '{"q": [], "q": []}'), ("a.yml", "q: []\nq: []")]
)
def test_a_repeated_key_would_drop_questions_and_is_an_error(name, bank):
    with pytest.raises(api.ContentError, match='"q" is'):
        read(bank, name)


@pytest.mark.parametrize(
    "ending", ["Answer: C\nExplanation: It is.\nGood luck!", "end of test", "Viel Erfolg!"]
)
def test_a_closing_line_is_never_glued_to_the_last_card(ending):
    starred = CHOICES.replace("C.", "*C.")
    questions, faults = questions_in(f"1. Which is red?\n{starred}\n2. And now?\n{starred}{ending}")
    assert questions == ["Which is red?"]
    assert "unclear" in faults[7]


def test_a_test_generators_points_after_the_key_are_no_key():
    assert read(f"1. Which is red?\n{CHOICES}ANS: C\tPTS: 1\tDIF: Easy", "bank.txt")[0] == [RED]


CAPITALS = "".join(
    f"{number}. Capital of {land}?\nA. Quito\nB. Lima\n\n"
    for number, land in enumerate(["Peru", "Ecuador"], 1)
)


@pytest.mark.parametrize(
    ("line", "explanation"),
    [
        ("1. **B**", None),
        ("1. **B. Lima**", None),
        ("1. B) Lima.", None),
        ("1. **B** – Lima is on the coast.", "Lima is on the coast."),
        ("**1. B) Lima** – It is on the coast.", "It is on the coast."),
        ("1. B (It is on the coast.)", "It is on the coast."),
        ("1. B) Lima\nExplanation: It is on the coast.", "It is on the coast."),
        ("1. b: Lima. It is on the coast.", "It is on the coast."),
    ],
)
def test_a_listed_key_may_repeat_its_choice_and_explain_it(line, explanation):
    game = Game()
    game.take(f"{CAPITALS}## Answer Key\n\n{line}\n2. A\n", "bank.md")
    assert [(own["answer"], own.get("explanation")) for own in game.cards] == [
        ("B", explanation),
        ("A", None),
    ]


@pytest.mark.parametrize(
    "line",
    [
        "1. B – Quito",
        "1. B) Quito: it is high up.",
        "1. B) Quito is it.",
        "1. A city",
        "1. B (or A)",
        "1. B – also accept Quito",
        "1. B) and A)",
    ],
)
def test_a_listed_key_whose_words_may_name_another_choice_makes_no_card(line):
    found, _ = read(f"{CAPITALS}Answers\n{line}\n2. A\n", "bank.txt")
    assert "Capital of Peru?" not in [question for question, _, _ in found]


@pytest.mark.parametrize("heading", ["Answers and Explanations", "🔑 Answer Key:"])
def test_a_farewell_after_the_listed_keys_is_named(heading):
    found, faults = read(
        f"{CAPITALS}{heading}\n1. B\n2. A\n\nLet me know if you want more!", "b.md"
    )
    assert ([right for _, _, right in found], list(faults)) == (["Lima", "Quito"], [13])


def test_a_line_below_a_short_choice_is_no_part_of_it():
    text = CAPITALS.replace("Lima\n", "Lima\nturn over\n", 1) + "Answers: 1b, 2a"
    found, faults = read(text, "bank.txt")
    assert (found, list(faults)) == ([("Capital of Ecuador?", ["Quito", "Lima"], "Quito")], [1])


@pytest.mark.parametrize(
    ("question", "choice", "reason"),
    [
        ("Add these:\n12\n345", "357", "lines of figures"),
        ("Solve:\nx + y = z\nx - y = 2", "4", "lines of figures"),
        ("Where is the stress?", "ba**na**na", "words about type"),
    ],
)
def test_what_plain_text_on_one_line_would_change_is_left_out(question, choice, reason):
    _, faults = read(as_csv(["Question", "A", "B", "Answer"], [question, choice, "5", "A"]))
    assert reason in faults[2]


def test_initials_and_words_for_true_and_false_may_be_mixed():
    keys = ["f", "w", "wahr", "FALSCH", "r"]
    rows = ([f"In Kiste {number} liegt Gold.", key] for number, key in enumerate(keys))
    found, _ = read(as_csv(["Frage", "Antwort"], *rows))
    assert [right for _, _, right in found] == ["Falsch", "Wahr", "Wahr", "Falsch", "Richtig"]


def test_a_programs_true_and_false_print_in_the_editions_language():
    game = Game()
    game.files = dict(api.init({}, empty=True, language="de").files)
    game.take('[{"question": "Gold rostet.", "answer": false}]', "bank.json")
    assert [(own["a"], own["b"], own["answer"]) for own in game.cards] == [("Wahr", "Falsch", "B")]
