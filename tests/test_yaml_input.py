"""YAML as people type it."""

import pytest
from support.editions import cards
from support.paper import all_text

pytestmark = pytest.mark.short_rules

CARD = """\
- id: T001
  level: explorer
  topic: money
  question: What is it?
  a: No
  b: 010
  c: 12:30
  d: 0.00000001
  answer: A
  explanation: ~
  sources:
    - https://example.org/a#part
"""


def test_every_scalar_stays_text(edition):
    own = edition([])
    own.write("content/cards/deck.yaml", CARD)
    own.build("cards")
    [entry] = own.manifest()["cards"]
    assert entry["qr"] == "https://example.org/a#part"
    assert "A No B 010 C 12:30 D 0.00000001" in all_text(own.output / "cards.pdf")
    assert "A No ~" in all_text(own.output / "cards.pdf")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: f"---\n# A comment\n{text}...\n".encode(),
        lambda text: text.replace("answer: A", "Answer: a)  # checked").encode(),
        lambda text: text.replace("money", "Money ").encode(),
        lambda text: text.replace("  a: No", "  # a: Yes\n  a: No").encode(),
    ],
)
def test_the_same_deck_however_it_is_saved(edition, saved):
    own, text = edition([]), CARD.replace("What is it?", "What’s a café’s “fee” in €?")
    own.write("content/cards/deck.yaml", saved(text))
    own.build("cards")
    assert own.manifest()["cards"][0]["front"][3:5] == ["What’s a café’s “fee” in €?", "No"]


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("a: No", "a: Block #1", "comment-in-text", 5),
        ("a: No", "a: Block\n    #1 of all", "comment-in-text", 5),
        ("b: 010", "a: 010", "duplicate-key", 6),
        ("a: No", "a: Note: this", "syntax", 5),
        ("a: No", 'a: "Hi" there', "syntax", 5),
        ("a: No", 'a: "Hi', "syntax", 5),
        ("a: No", "a: {{ 1+1 }}", "syntax", 5),
        ("a: No", "a: !important thing", "syntax", 5),
        ("a: No", "a: &more thing", "syntax", 5),
        ("a: No", "a: *star", "syntax", 5),
        ("a: No", r'a: "C:\new"', "syntax", 5),
        ("a: No", "a: N\x00o", "syntax", 5),
        ("  level", "\tlevel", "syntax", 2),
        ("- id", "  id", "syntax", 1),
        ("#part\n", "#part\n---\n- id: T2\n", "syntax", 14),
    ],
)
def test_text_that_yaml_would_change_is_an_error_on_its_line(edition, old, new, code, line):
    own = edition([])
    own.write("content/cards/deck.yaml", CARD.replace(old, new))
    assert (code, line, "error") in [(f["code"], f["line"], f["severity"]) for f in own.findings()]


@pytest.mark.parametrize(
    ("opened", "later"),
    [
        ('"Hi', '"A title"'),
        ('"Hi', '"Chapter 2: Coins"'),
        ("'Tis", "Anna's book"),
        ('"Hi', 'A "b" c'),
    ],
)
def test_an_unclosed_quote_is_reported_where_it_opens(edition, opened, later):
    own = edition([])
    text = CARD.replace("a: No", f"a: {opened}") + CARD.replace("~", later)
    own.write("content/cards/deck.yaml", text)
    found = own.only_finding()
    assert (found["code"], found["line"]) == ("syntax", 5)


def test_a_card_file_is_read_in_the_editions_encoding(edition):
    own = edition([])
    own.edit("game.yaml", "format: 1", "encoding: windows-1250\nformat: 1")
    own.write("content/cards/deck.yaml", CARD.replace("a: No", "a: Łódź").encode("cp1250"))
    assert '"Łódź"' in own.report()["notes"][0]["message"]
    own.build("cards")
    assert "A Łódź B" in all_text(own.output / "cards.pdf")


def test_an_alias_can_share_a_source(edition):
    own = edition([])
    second = CARD.replace("T001", "T002").replace("What", "Who").partition("  sources")[0]
    own.write(
        "content/cards/deck.yaml",
        CARD.replace("sources:", "sources: &s") + second + "  sources: *s",
    )
    own.build("cards")
    assert [entry["qr"] for entry in own.manifest()["cards"]] == ["https://example.org/a#part"] * 2


@pytest.mark.parametrize(
    "text",
    [
        "- &a0 [x]\n" + "".join(f"- &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
        "[" * 100_000,
        "- {}\n" * 20_001,
        "#" * 20_000_001,
    ],
    ids=["aliases", "nesting", "cards", "size"],
)
def test_a_file_over_a_limit_is_refused(edition, text):
    own = edition([])
    own.write("content/cards/deck.yaml", text)
    assert own.codes() == ["over-limit"]


@pytest.mark.parametrize("title", ["Teë Dôrö-Façröfâ", "Größe", "€"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_few_accents_in_a_long_plain_file_are_read_right(edition, title, encoding):
    own = edition(cards(1))
    own.edit("game.yaml", "title: Bitcoinlumbus", f"title: {title}")
    own.write("content/game.yaml", (own.content / "game.yaml").read_text("utf-8").encode(encoding))
    own.build("cards")
    assert own.manifest()["extras"][0]["front"][0] == title


def test_a_no_break_space_in_the_indentation_is_named(edition):
    own = edition([])
    own.write("content/cards/deck.yaml", CARD.replace("  level", "\xa0\xa0level"))
    assert "no-break" in own.only_finding()["message"]
