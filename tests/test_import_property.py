"""Random banks in every form, full of traps: each card is one of its bank's questions, whole."""

import io
import json
import random
from dataclasses import dataclass
from html import escape

import pytest
import yaml
from openpyxl import Workbook
from support.banks import Game, as_csv, choices
from support.editions import right_choice

from bitcoinlumbus_print import api

NOUNS = [
    "amber",
    "beryl",
    "coral",
    "delft",
    "ebony",
    "flint",
    "garnet",
    "hemp",
    "ivory",
    "jade",
    "kelp",
    "linen",
    "myrrh",
    "onyx",
]
STEMS = [
    "What lies on isle {}?",
    '"Fiat" is painted on which crate of isle {}?',
    "3. Oktober: was liegt auf Insel {}?",
    "Mia digs on isle {}.\nWhat does she find, at last?",
    "Co leży na wyspie {}?",
    "If x<y costs $5 and $10, what is on isle {}?",
]
# Choices that look like keys, labels, marks or markup.
ODD_CHOICES = [
    ["2", "1", "4", "3"],
    ["C", "D", "A", "K"],
    ["Vitamin C", "Vitamin A", "Vitamin D", "Vitamin B"],
    ["A*", "Dijkstra", "Prim", "Kruskal"],
    ["1. Mai", "2. Juni", "3. Oktober", "4. Juli"],
    ["E=mc2", "a~b", "50% off", "#1: gold"],
    ["True", "False"],
]
# Each is true of the choices only while they keep their places.
NAMING = ["Both b and c", "B und C", "B i C", "Las dos últimas", "Sólo B"]
POINTING = ["All of the above", "Toutes les réponses ci-dessus", "Wszystkie powyższe"]
EXPLAINING = ["Answer {} is right.", "Richtig ist {}.", "La respuesta es {}."]
HEADERS = [
    ("Question", "Option {}", "Correct answer", "Explanation", "Level", "Wrong {}"),
    ("Frage", "Antwort {}", "Lösung", "Erklärung", "Stufe", "Falsche Antwort {}"),
    ("Pregunta", "Opción {}", "Respuesta correcta", "Explicación", "Nivel", "Incorrecta {}"),
    ("Énoncé", "Choix {}", "Bonne réponse", "Explication", "Niveau", "Mauvaise réponse {}"),
    ("Pergunta", "Alternativa {}", "Gabarito", "Explicação", "Dificuldade", "Errada {}"),
    ("Domanda", "Risposta {}", "Risposta esatta", "Spiegazione", "Livello", "Errata {}"),
]


@dataclass
class Asked:
    text: str
    choices: list
    right: int
    explanation: str = ""
    is_plain: bool = False
    keeps_order: bool = False
    contradicts: bool = False

    @property
    def answer(self):
        return self.choices[self.right]

    @property
    def wrong(self):
        return [own for own in self.choices if own != self.answer]


def random_bank(rng):
    bank, is_always_first = [], rng.random() < 0.4
    for number in range(12):
        # The first rows are plain, so that a reader cannot pass by leaving all out.
        is_plain = number < 4
        words = [
            noun.title() for noun in rng.sample(NOUNS, 4 if is_plain else rng.choice([2, 3, 4, 4]))
        ]
        stem = STEMS[0] if is_plain else rng.choice(STEMS)
        asked = Asked(stem.format(100 + number), words, 0, is_plain=is_plain)
        trap = "" if is_plain else rng.choice(["odd", "naming", "pointing", "explaining", "wrong"])
        if trap == "odd":
            asked.choices = list(rng.choice(ODD_CHOICES))
        asked.right = 0 if is_always_first else number % len(asked.choices)
        if trap == "naming" and len(words) == 4:
            asked.choices[0], asked.keeps_order = rng.choice(NAMING), True
        if trap == "pointing":
            asked.choices[-1] = rng.choice(POINTING)
        if trap in ("explaining", "wrong"):
            asked.contradicts = trap == "wrong"
            letter = "ABCD"[(asked.right + asked.contradicts) % len(asked.choices)]
            asked.explanation = rng.choice(EXPLAINING).format(letter)
        bank.append(asked)
    rng.shuffle(bank)
    return bank


def keys_of(bank, rng, styles=("letter", "number", "index", "text", "mixed")):
    """Return the keys, and the answer to an import that asks how to read them."""
    style = rng.choice(styles)

    def key(asked):
        ways = {"letter": "ABCD", "number": "1234", "index": "0123", "text": asked.choices}
        return ways[rng.choice(["letter", "text"]) if style == "mixed" else style][asked.right]

    return [key(asked) for asked in bank], style


def padded(texts, count=4):
    return [*texts, *[""] * (count - len(texts))]


def keyed_rows(bank, rng):
    question, option, answer, explanation, level, _ = rng.choice(HEADERS)
    keys, style = keys_of(bank, rng)
    header = [
        level,
        question,
        *map(option.format, rng.choice(["ABCD", "1234"])),
        answer,
        explanation,
    ]
    rows = [
        [rng.randint(1, 4), own.text, *padded(own.choices), key, own.explanation]
        for own, key in zip(bank, keys, strict=True)
    ]
    return [["Our quiz"], header, *rows], style


def csv_form(bank, rng):
    rows, style = keyed_rows(bank, rng)
    return {"bank.csv": as_csv(*rows, delimiter=rng.choice(",;\t"))}, style


def xlsx_form(bank, rng):
    rows, style = keyed_rows(bank, rng)
    book, data = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(data)
    return {"bank.xlsx": data.getvalue()}, style


def right_and_wrong_form(bank, rng):
    question, _, answer, explanation, _, wrong = rng.choice(HEADERS)
    rows = [[own.text, own.answer, *padded(own.wrong, 3), own.explanation] for own in bank]
    header = [question, answer, *map(wrong.format, "123"), explanation]
    return {"bank.csv": as_csv(header, *rows)}, None


def marked_form(bank, rng):
    mark = rng.choice(["*{}", "{} *", "{} (correct)", "✓ {}", "{} (richtig)"])
    rows = [
        [
            own.text,
            *padded([mark.format(c) if c == own.answer else c for c in own.choices]),
            own.explanation,
        ]
        for own in bank
    ]
    return {"bank.csv": as_csv(["Question", *"ABCD", "Explanation"], *rows)}, None


def blooket_form(bank, _):
    header = ["Question #", "Question Text", *(f"Answer {n}\n(Optional)" for n in "1234")]
    header += ["Time Limit (sec)", "Correct Answer(s)\n(Only include Answer #)", "Explanation"]
    rows = [
        [n, q.text, *padded(q.choices), 20, q.right + 1, q.explanation]
        for n, q in enumerate(bank, 1)
    ]
    return {"bank.csv": as_csv(["Blooket\nImport Template"], header, *rows, [13])}, None


def items(bank, rng):
    keys, style = keys_of(bank, rng)
    shape = rng.choice(["list", "flags", "labels"])

    def item(own, key):
        flagged = [{"text": text, "isCorrect": text == own.answer} for text in own.choices]
        labeled = dict(reversed(list(zip("abcd", own.choices, strict=False))))
        return {"question": own.text, "explanation": own.explanation} | {
            "list": {"options": own.choices, "answer": key},
            "flags": {"answers": flagged},
            "labels": {"choices": labeled, "correct": "abcd"[own.right]},
        }[shape]

    return [item(*pair) for pair in zip(bank, keys, strict=True)], style


def json_form(bank, rng):
    listed, style = items(bank, rng)
    return {"bank.json": json.dumps(rng.choice([listed, {"quiz": {"questions": listed}}]))}, style


def script_form(bank, rng):
    listed, style = items(bank, rng)
    text = json.dumps(listed, indent=1).replace('"question":', "/* ] */ question:")
    return {"bank.js": f"// It's a quiz.\nconst quiz = {text};\nshow(quiz[0]);"}, style


def yaml_form(bank, rng):
    listed, style = items(bank, rng)
    return {"bank.yaml": yaml.dump(listed, allow_unicode=True, sort_keys=False)}, style


def right_and_wrong_folder(bank, _):
    files = {}
    for number, own in enumerate(bank):
        fields = {"question": own.text, "answer": own.answer, "wrong_answers": own.wrong}
        files[f"quiz/{number}/en.yml"] = yaml.dump(fields | {"explanation": own.explanation})
        files[f"quiz/{number}/fr.yml"] = yaml.dump(fields | {"question": "Quoi ?"})
    return files, None


def moodle_form(bank, _):
    def text(words):
        return f"<text><![CDATA[<p>{escape(words)}</p>]]></text>" if words else "<text/>"

    def question(own):
        answers = (
            f'<answer fraction="{100 * (c == own.answer)}">{text(c)}</answer>' for c in own.choices
        )
        return (
            f'<question type="multichoice"><questiontext>{text(own.text)}</questiontext>'
            f"<generalfeedback>{text(own.explanation)}</generalfeedback>{''.join(answers)}</question>"
        )

    return {"bank.xml": f"<quiz>{''.join(map(question, bank))}</quiz>"}, None


def gift_form(bank, rng):
    def hidden(text):
        return "".join(f"\\{sign}" if sign in "~=#{}:" else sign for sign in text)

    def question(own):
        answers = [f"{'=' if c == own.answer else '~'}{hidden(c)}" for c in own.choices]
        feedback = [f"####{own.explanation}"] if own.explanation else []
        return f"::Title:: {hidden(own.text)} {{{between.join([*answers, *feedback])}}}\n"

    between = rng.choice(" \n")
    return {rng.choice(["bank.txt", "bank.gift", "bank"]): "\n".join(map(question, bank))}, None


def text_form(bank, rng):
    numbering = rng.choice(["", "{}. ", "Q{}) ", "Question {}: ", "### {}. "])
    label = rng.choice(["{}. ", "{}) ", "({}) ", "- {}) "])
    word, gap = rng.choice(["Answer:", "Correct answer:", "Respuesta:"]), rng.choice(["", "\n"])
    lines = []
    for number, own in enumerate(bank, 1):
        lines.append(numbering.format(number) + own.text.replace("\n", rng.choice(["\n", "\n\n"])))
        lines += [label.format(letter) + c for letter, c in zip("ABCD", own.choices, strict=False)]
        explained = f"\nExplanation: {own.explanation}" if own.explanation else ""
        lines.append(f"{word} {'ABCD'[own.right]}{explained}{gap}")
    return {"bank.txt": "\n".join(lines)}, None


FORMS = [
    csv_form, xlsx_form, right_and_wrong_form, marked_form, blooket_form, json_form, script_form,
    yaml_form, right_and_wrong_folder, moodle_form, gift_form, text_form,
]  # fmt: skip


def check_card(card, asked, *, has_order):
    assert sorted(choices(card)) == sorted(asked.choices)
    assert right_choice(card) == asked.answer
    assert card.get("explanation", "") == asked.explanation
    if asked.explanation:
        assert card["answer"] == asked.explanation[-2] or f" {card['answer']} " in asked.explanation
        assert not (has_order and asked.contradicts)
    if asked.keeps_order:
        assert has_order and choices(card) == asked.choices
    if asked.choices[-1] in POINTING:
        assert choices(card)[-1] == asked.choices[-1]


@pytest.mark.parametrize("form", FORMS)
def test_each_card_has_its_banks_question_and_answer(form, seeds=range(8)):
    for seed in seeds:
        rng, game = random.Random(f"{form.__name__} {seed}"), Game()
        bank = random_bank(rng)
        files, style = form(bank, rng)
        try:
            game.take(files)
        except api.OptionNeededError:
            assert style, seed
            if style == "mixed":
                continue
            game.take(files, key=style)
        by_text = {" ".join(own.text.split()): own for own in bank}
        printed = [card["question"] for card in game.cards]
        assert set(printed) <= by_text.keys(), seed
        for card in game.cards:
            check_card(card, by_text[card["question"]], has_order="wrong" not in form.__name__)
        assert len(printed) + len(game.last.left_out) >= len(bank), seed
        plain = sum(by_text[text].is_plain for text in printed)
        assert plain == 4 or (form is text_form and plain), seed
