"""An edition made from someone's own questions says nothing of what it lacks."""

import re
from functools import cache

import polib
import pytest
import yaml
from support.editions import BASE, card, in_memory, restore_saved, run, snapshot
from support.paper import all_text, decode, pages

from bitcoinlumbus_print import api

BARE = {"topic": "money", "explanation": None, "details": None, "sources": None}
# What an edition of one topic and one level, with bare cards of two choices, must not speak of.
LACKING = {
    "en": r"QR|scan|logbook|explanation|source|story|A–D|invest|variant|each (topic|deck)",
    "de": r"QR|scann|Logbuch|Erklärung|Quelle|Hintergrund|A–D|Anlage|Variante|je Thema",
    "es": r"QR|escane|Bitácora|explicaci|fuente|historia|A–D|inversión|variante|cada (tema|mazo)",
}
TRUE_OR_FALSE = {
    "en": "Advice: true or false.",
    "de": "Tipp: wahr oder falsch.",
    "es": "Consejo: verdadero o falso.",
}


def words_of(pdf):
    return " ".join(all_text(pdf).split())


@cache
def rules_with(*changes, base_url=None):
    """The rules for a deck with one card for each tuple of fields to leave out."""
    deck = [card(n, answer="A", **dict.fromkeys(gone)) for n, gone in enumerate(changes, 1)]
    files = in_memory(deck)
    files |= api.fit(files).files
    built = api.render(files, ["site"], base_url=base_url)
    return " ".join(built.files["site/rules.html"].decode().split())


@pytest.mark.parametrize("language", LACKING)
def test_no_part_speaks_of_what_the_edition_lacks(language, tmp_path):
    run("init", "own", "--empty", *["--language", language] * (language != "en"))
    content, output = tmp_path / "here/own/content", tmp_path / "output"
    deck = [card(n, **BARE, c=None, d=None, answer="A") for n in (1, 2, 3)]
    (content / "cards/cards.yaml").write_text(yaml.safe_dump(deck), encoding="utf-8")
    game = (content / "game.yaml").read_text(encoding="utf-8")
    game = game.replace("title: Bitcoinlumbus", "title: Isles")
    (content / "game.yaml").write_text(game, encoding="utf-8")
    run("fit", "--content", content)
    said = run("build", "--content", content, "--output", output).output
    assert not re.search("QR|logbook", said[said.index("Print on") :])
    printed = {pdf.name: words_of(pdf) for pdf in output.glob("*.pdf")}
    for html in (output / "site").rglob("*.html"):
        markup = html.read_text(encoding="utf-8")
        printed[str(html)] = re.sub(r"(?s)<(script|style).*?</\1>|<.*?>", " ", markup)
    assert "logbook.pdf" not in printed
    for name, words in printed.items():
        assert not re.search(LACKING[language], words, re.IGNORECASE), name
    assert TRUE_OR_FALSE[language] in printed["rules.pdf"]
    [example] = [page for page in pages(output / "rules.pdf") if "000" in page.text()]
    assert not decode(example.image(300))
    assert not re.search(r"\b[CD]\b", example.text())


@pytest.mark.parametrize(
    ("changes", "base_url", "said", "unsaid"),
    [
        ([(), ("sources",)], None, "Some cards have a QR code", "a card’s QR code"),
        ([("details",)], None, "a card’s QR code opens its first source.", "Logbook"),
        ([("sources",)], None, "has the detailed explanations.", "QR"),
        ([("sources", "details")], BASE, "its page on the game’s website.", "sources"),
        ([(), ("details",)], BASE, "website, which may tell you more.", "detailed"),
        ([(), ("explanation",)], None, "and any explanation", "its explanation"),
        ([(), ("d",)], None, "ask to hear the choices", "true or false"),
    ],
)
def test_the_rules_follow_what_some_cards_have(changes, base_url, said, unsaid):
    rules = rules_with(*changes, base_url=base_url)
    assert said in rules
    assert unsaid not in rules


@pytest.mark.short_rules
def test_without_details_the_logbook_comes_only_by_name_or_if_the_rules_name_it(edition):
    own = edition([card(1, **BARE)])
    own.run("export", "site")
    assert not [name for name in snapshot(own.output) if "logbook" in name]
    own.build("logbook")
    assert "The answer to every card. Find" in words_of(own.output / "logbook.pdf")
    (own.output / "logbook.pdf").unlink()
    own.write("content/rules.md", "See logbook.pdf.")
    own.build()
    assert (own.output / "logbook.pdf").exists()


@pytest.mark.short_rules
def test_an_unchanged_page_follows_a_change_in_another_card(edition):
    own = edition([card(1), card(2)])

    def disclaims():
        own.build("site")
        return "investment" in (own.output / "site/c/t001/index.html").read_text(encoding="utf-8")

    assert not disclaims()
    own.write_cards([card(1), card(2, question="Who made Bitcoin?")])
    assert disclaims()


@pytest.mark.parametrize(
    ("title", "variant"),
    [("Bitcoinlumbus", True), ("Isles", None), ("Isles\nvariant: yes", True)],
)
def test_only_a_game_with_the_shipped_title_becomes_a_variant(title, variant):
    files = in_memory([card(1)])
    game = files["content/game.yaml"].replace(b"title: Bitcoinlumbus", f"title: {title}".encode())
    fitted = api.fit(files | {"content/game.yaml": game}).files["content/game.yaml"]
    assert yaml.safe_load(fitted).get("variant") == variant


def test_a_translation_of_inherited_labels_outlives_their_rewording(tmp_path):
    content = restore_saved("second-init", tmp_path / "saved") / "content"
    (content / "labels.yaml").unlink()
    said = run("check", "--language", "de", "--content", content, expect=None).output
    assert "label" not in said


def test_translate_still_fills_in_the_rules_and_labels_of_the_last_release(tmp_path):
    content = restore_saved("second-init", tmp_path / "saved") / "content"
    run("translate", "es", "--content", content)
    file = polib.pofile(content / "translations/es.po")
    empty = [entry.msgctxt for entry in file.untranslated_entries()]
    assert not [context for context in empty if context.startswith(("rules", "label"))]
