"""What decides a card's answer is never guessed, and choices move only where that is safe."""

import io

import pytest
from openpyxl import Workbook
from support.banks import HEADER, METALS, Game, as_csv, keyed, read, run_import

from bitcoinlumbus_print import api

UNORDERED = ["Question", "Correct answer", "Wrong 1", "Wrong 2", "Wrong 3", "Explanation"]
EXPLAINED = [*HEADER, "Explanation"]
LEVELED = [[1, "Ne parlar?", *METALS, "C"], [2, "Ne erir?", *METALS, "D"], [4, "Ne?", *METALS, "A"]]


def answers_of(bank, **options):
    return [answer for _, _, answer in read(bank, **options)[0]]


@pytest.mark.parametrize(
    "header",
    [
        "Stufe;Frage;Antwort A;Antwort B;Antwort C;Antwort D;Loesung",
        "Dificultad;Pregunta;Opción 1;Opción 2;Opción 3;Opción 4;Respuesta correcta",
        "Niveau;Question;Réponse A;Réponse B;Réponse C;Réponse D;Bonne réponse",
        "Nível;Questão;Alternativa A;Alternativa B;Alternativa C;Alternativa D;Gabarito",
        "Difficoltà;Domanda;Opzione 1;Opzione 2;Opzione 3;Opzione 4;Risposta corretta",
    ],
)
def test_headers_are_known_in_six_languages(header):
    game = Game()
    game.take(as_csv(header.split(";"), *LEVELED, delimiter=";"))
    assert [(card["answer"], card["level"][0]) for card in game.cards] == [
        ("C", "e"),
        ("D", "n"),
        ("A", "c"),
    ]


def test_the_rules_own_words_for_explanations_are_headers():
    game = Game()
    game.take(
        as_csv(
            [*HEADER, "Detailed explanation", "Brief explanation"],
            [*keyed("A")[0], "Long.", "Short."],
        )
    )
    assert (game.cards[0]["explanation"], game.cards[0]["details"]) == ("Short.", "Long.")


def test_two_columns_that_could_be_the_key_are_shown_and_none_is_offered(edition):
    said = run_import(edition([]), as_csv(["Düzey", "Soru", *"WXYZ", "Cevap"], *LEVELED), expect=2)
    assert 'by column 1 "Düzey": "Gold"' in said
    assert 'by column 7 "Cevap": "Copper"' in said
    assert said.count("answer=") == said.count("answer=...") == 1


def test_numbers_under_an_unknown_header_are_never_offered_as_the_key(edition):
    bank = as_csv(["Düzey", "Soru", *"WXYZ"], *(row[:-1] for row in LEVELED))
    said = run_import(edition([]), bank, expect=2)
    assert said.count("answer=") == said.count("answer=...") == 1


def test_a_level_named_as_the_key_is_refused_beside_the_true_one():
    with pytest.raises(api.OptionNeededError, match="More than one column"):
        read(as_csv(["Level", *HEADER], *LEVELED), columns={"answer": "Level"})


def test_of_two_key_headers_the_one_that_names_choices_counts():
    rows = [[*row, "Because it shines."] for row in keyed("B", "D")]
    assert answers_of(as_csv([*HEADER[:5], "Answer", "Solution"], *rows)) == ["Silver", "Tin"]


def test_a_key_that_is_given_twice_settles_its_style_and_must_agree():
    rows = keyed(1, 2, 3, 1, 2, 3)
    texts = [*METALS[1:], *METALS[1:3], "Gold"]
    bank = as_csv(
        [*HEADER, "Answer text"], *([*row, text] for row, text in zip(rows, texts, strict=True))
    )
    cards, faults = read(bank)
    assert [answer for _, _, answer in cards] == texts[:5]
    assert faults == {7: "two columns with different right answers"}


def test_letters_beside_wrong_columns_do_not_print_as_a_choice():
    with pytest.raises(api.OptionNeededError, match="right choice itself"):
        read(as_csv(UNORDERED, ["Which?", "B", *METALS[1:]], ["What?", "C", *METALS[1:]]))


def test_mixed_keys_are_read_only_where_they_can_mean_one_choice():
    rows = [
        *keyed("B", "D", "Tin", "A"),
        ["Which vitamin?", "Vitamin C", "Vitamin D", "Vitamin K", "", "C"],
    ]
    cards, faults = read(as_csv(HEADER, *rows))
    assert [answer for _, _, answer in cards] == ["Silver", "Tin", "Tin", "Gold"]
    assert "could mean two choices" in faults[6]


def test_one_and_zero_beside_true_and_false_are_asked_about():
    bank = as_csv(HEADER, *keyed(1, 0, choices=["True", "False", "", ""]))
    with pytest.raises(api.OptionNeededError, match="more than one way"):
        read(bank)
    assert answers_of(bank, key="text") == ["True", "False"]
    assert answers_of(bank, key="index") == ["False", "True"]


def test_a_statement_with_only_a_key_gets_its_two_choices():
    cards, faults = read(
        as_csv(
            ["Question", "Answer"],
            ["Tin is soft.", "TRUE"],
            ["Gold rostet.", "falsch"],
            ["Why?", "So."],
        )
    )
    assert [card[1:] for card in cards] == [
        (["True", "False"], "True"),
        (["Wahr", "Falsch"], "Falsch"),
    ]
    assert faults[4].startswith("an open question")


@pytest.mark.parametrize("mark", ["*{}", "{}*", "{} (correct)", "{} ✓", "[x] {}", "**{}**"])
def test_a_mark_is_the_key_and_does_not_print(mark):
    rows = [["Which is red?", *METALS[:2], mark.format("Copper"), "Tin"]]
    assert read(as_csv(HEADER[:5], *rows))[0] == [("Which is red?", METALS, "Copper")]


def test_marks_need_no_header():
    rows = [["Was ist rot?", "Gold", "Kupfer*", "Zinn"], ["Was ist gelb?", "Gold*", "Blei", "Zinn"]]
    assert answers_of(as_csv(*rows)) == ["Kupfer", "Gold"]


def test_a_lone_star_is_text_or_in_doubt_and_a_mark_must_agree_with_the_key():
    searches = ["A*", "Prim", "Kruskal", "Dijkstra"]
    rows = [
        *keyed("B", "C", "D"),
        ["Who came first?", *searches, "D"],
        ["Which guesses?", *searches, "A"],
    ]
    cards, faults = read(as_csv(HEADER, *rows, ["Which?", "Gold (correct)", *METALS[1:], "B"]))
    assert cards[-1] == ("Who came first?", searches, "Dijkstra")
    assert "may be a mark" in faults[6]
    assert "a key that names another" in faults[7]


def test_choices_lettered_out_of_order_need_a_key_that_is_text():
    lettered = ["b) Wood", "a) Gold", "c) Glass", "d) Paper"]
    cards, faults = read(
        as_csv(HEADER, ["Which?", *lettered, "a"], ["What?", *lettered, "a) Gold"])
    )
    assert cards == [("What?", ["Gold", "Wood", "Glass", "Paper"], "Gold")]
    assert "letters of their own" in faults[2]


def test_initials_are_no_labels():
    species = ["A. thaliana", "B. subtilis", "C. elegans", "D. melanogaster"]
    assert (
        answers_of(as_csv(HEADER, *keyed("A", "B"), ["Which worm?", *species, "C"]))[-1]
        == "C. elegans"
    )


def test_a_header_in_an_unknown_language_is_no_card_and_a_question_no_header():
    columns = [("question", "1"), ("answer", "2"), *(("wrong", n) for n in "345")]
    rows = [
        ["Soru", "Doğru", "Yanlış 1", "Yanlış 2", "Yanlış 3"],
        ["What ends in ?", "Question", *METALS[1:]],
    ]
    cards, faults = read(as_csv(*rows), columns=columns)
    assert [answer for _, _, answer in cards] == ["Question"]
    assert faults == {1: "a header, by the look of it"}


@pytest.mark.parametrize(
    "choice",
    [
        "Both b and c",
        "B und C",
        "B ve C",
        "Only the last",
        "Les deux dernières",
        "2 and 3",
        "Οι δύο τελευταίες",
    ],
)
def test_a_row_that_may_name_a_choice_keeps_its_order(choice):
    question = "Ποια λάμπουν;" if choice[0] == "Ο" else "Which shine?"
    for extra in range(4):
        rows = [*keyed(*"A" * (8 + extra)), [question, choice, *METALS[1:], "A"]]
        cards, _ = read(as_csv(HEADER, *rows))
        assert cards[-1][1] == [choice, *METALS[1:]]
        assert len({own.index("Gold") for _, own, _ in cards[:-1]}) > 2


def test_an_unknown_language_moves_only_when_its_owner_says_so():
    rows = [[f"Co leży w skrzyni {n}?", "Stare złoto", "Sól", "Len", "Miód"] for n in range(8)]
    bank = as_csv(UNORDERED, *rows)
    for shuffle, places in ((False, {0}), (True, {0, 1, 2, 3})):
        assert {own.index(answer) for _, own, answer in read(bank, shuffle=shuffle)[0]} == places


@pytest.mark.parametrize(
    "explanation",
    [
        "Answer A is right.",
        "The answer is C.",
        "Option B is wrong.",
        "Richtig ist D.",
        "The first one is correct.",
    ],
)
def test_an_explanation_that_contradicts_the_key_leaves_the_row_out(explanation):
    _, faults = read(as_csv(EXPLAINED, [*keyed("B")[0], explanation]))
    assert faults == {2: "an explanation that names another answer than the key does"}


@pytest.mark.parametrize(
    ("question", "explanation"),
    [
        ("Which is false?", "Option B is false, and option A is correct."),
        ("Which shines?", "A correct guess is rare. The answer is a metal."),
        ("Which shines?", "Answer B is right, since option C is wrong."),
    ],
)
def test_an_explanation_that_agrees_with_the_key_does_not(question, explanation):
    assert answers_of(as_csv(EXPLAINED, [question, *METALS, "B", explanation])) == ["Silver"]


def test_without_an_order_the_answer_goes_where_the_explanation_says_and_is_warned_of():
    game = Game()
    rows = [["Which?", *METALS, "Answer C is right."], ["What?", *METALS, "Option B is dull."]]
    imported = game.take(as_csv(UNORDERED, *rows))
    assert [(card["answer"], card["c"]) for card in game.cards] == [("C", "Gold")]
    assert "names choices by their place" in game.faults[3]
    assert imported.warnings == {"names-letter": ["Q001"]}
    assert "names-letter" not in game.cards[0]["waive"]


def test_an_empty_choice_does_not_shift_letters_that_are_named():
    _, faults = read(as_csv(HEADER, ["Which?", "Gold", "", "Tin", "A and C", "D"]))
    assert "would shift the letters" in faults[2]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r"Is \(10^{-2}\) or $2 \times x_1$ more?", "Is 10⁻² or 2 × x₁ more?"),
        (
            "Which is **not** a `coin`, says [Ann](https://example.org)?",
            "Which is not a coin, says Ann?",
        ),
        ("{mlang de}Was?{mlang}{mlang en}What?{mlang}", "What?"),
        (r"What is it?\nPick one.", "What is it? Pick one."),
        *(
            (text, text)
            for text in (
                r"Is $5 or $10 in C:\new?",
                "Is 2**3**2 or 2 * 3 * 4 more?",
                "What is __init__?",
                "In Markdown, what is **x**?",
            )
        ),
    ],
)
def test_markup_becomes_text(written, meant):
    assert read(as_csv(HEADER, [written, *METALS, "A"]))[0][0][0] == meant


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        (r"What is $\frac{1}{8}$?", "a formula in LaTeX"),
        ("What prints?\n```\nif a:\n  b\n```", "a block of code"),
        ("{mlang de}Was?{mlang}", "several languages"),
    ],
)
def test_markup_that_no_card_can_show_is_left_out(written, reason):
    assert read(as_csv(HEADER, [written, *METALS, "A"]))[1][2].startswith(reason)


def test_the_summary_shows_three_cards_from_all_over_the_file(edition):
    said = run_import(edition([]), as_csv(HEADER, *keyed(*"ABCDABCDB")))
    assert [f"chest {n}?" in said for n in (1, 2, 5, 9)] == [True, False, True, True]
    assert (
        "chest 9?\n      A  Gold\n      B  Silver\n      C  Copper\n"
        "      D  Tin\n    Answer: B  Silver\n" in said
    )


def test_small_numbers_may_be_the_answers_themselves():
    rows = [["1+1?", 3, 4, 5, "", 2], ["1+2?", 1, 4, 5, "", 3], ["3-2?", 3, 4, 5, "", 1]]
    with pytest.raises(api.OptionNeededError, match="small numbers"):
        read(as_csv(HEADER, *rows))


def test_one_doubtful_key_costs_one_row_and_the_option_none():
    rows = [*keyed(*"ABCDAB", "Tin"), ["Which vitamin?", *"DCBA", "A"]]
    assert list(read(as_csv(HEADER, *rows))[1]) == [9]
    assert answers_of(as_csv(HEADER, *rows), key="letter")[-2:] == ["Tin", "D"]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        (["Which? (A)", *METALS], "a key at the end"),
        (["Which?", "Gold (X)", *METALS[1:]], 'with "(X)", which would give it away'),
        (["Which?", "Gold (V)", "Tin (F)", "Lead (F)", ""], 'with "(V)"'),
        (["Which?", "Gold CORRECT", *METALS[1:]], 'with "CORRECT"'),
        (["What is 1", "000 + 1?", "1001", "2", ""], "a first choice that ends the question"),
        (["What is the underlined word?", *METALS], "words about type"),
        (['What is 5<span style="vertical-align:super">2</span>?', *METALS], "a formula"),
    ],
)
def test_a_row_that_is_not_whole_or_gives_itself_away_is_left_out(row, reason):
    assert reason in read(as_csv(HEADER, [*row, "A"]))[1][2]


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        (["Volt (V)", "Watt (W)", "Ohm", "-"], ["Volt (V)", "Watt (W)", "Ohm"]),
        (["Malcolm X", "Rosa Parks", "n/a", "n/a"], ["Malcolm X", "Rosa Parks"]),
        (["+", "*", "/", "-"], ["+", "*", "/", "-"]),
        (["Gold - correct", "Tin (wrong)", "", ""], ["Gold", "Tin"]),
    ],
)
def test_only_marks_and_fillers_come_off(written, printed):
    assert read(as_csv(HEADER, ["Which?", *written, "A"]))[0][0][1] == printed


def test_a_numbered_list_in_html_keeps_its_numbers():
    row = ["Which?<ol><li>Tin floats</li><li>Gold sinks</li></ol>", "1 only", "2 only", "", "", "B"]
    assert read(as_csv(HEADER, row))[0][0][0] == "Which? 1. Tin floats 2. Gold sinks"


def test_each_worksheet_proves_its_own_keys():
    book, data = Workbook(), io.BytesIO()
    for row in (HEADER, *keyed(4, 2, 1, 3)):
        book.active.append(row)
    sums = book.create_sheet("Sums")
    for row in (HEADER, ["1 + 1?", 2, 1, 4, 3, 2], ["6 / 2?", 3, 4, 2, 1, 3]):
        sums.append(row)
    book.save(data)
    with pytest.raises(api.CannotRunError, match=r"more than one way. In .*Sums"):
        read(data.getvalue(), "bank.xlsx")


@pytest.mark.parametrize(
    ("keys", "answers"), [("TF", ["True", "False"]), ("fv", ["Falso", "Verdadero"])]
)
def test_initials_key_statements_that_have_no_choices(keys, answers):
    rows = [["Gold rusts.", keys[0]], ["Tin melts.", keys[1]]]
    assert answers_of(as_csv(["Question", "Answer"], *rows)) == answers


def test_a_question_about_its_own_bold_type_is_left_out():
    asked = (
        "Which is in bold: she <b>sings</b> well?",
        "Which **duke** fell?",
        "Who was the Bold?",
    )
    cards, faults = read(as_csv(HEADER, *([text, *METALS, "A"] for text in asked)))
    assert [text for text, _, _ in cards] == ["Which duke fell?", "Who was the Bold?"]
    assert "words about type" in faults[2]


@pytest.mark.parametrize("empty", ["<p></p>", "<p><br></p>", '<p dir="ltr"><br></p>'])
def test_an_editors_empty_paragraph_is_no_explanation(empty):
    game = Game()
    game.take(as_csv(EXPLAINED, ["Which is red?", *METALS, "C", empty]))
    assert "explanation" not in game.cards[0]
