"""An edition's own words and looks: what falls back, what is refused, and what is fenced in."""

import numpy as np
import pytest
from support.editions import ROOT, card, cards
from support.paper import all_text, pages

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">\n{}</svg>'


def colored(page, color):
    picture = np.asarray(page.page.render(2).to_pil().convert("RGB"))
    return (picture == color).all(axis=2)


def test_missing_labels_and_layouts_take_the_shipped_values(edition):
    own = edition([card(topic="money")])
    own.write("content/labels.yaml", "board:\n  harbor: Hafen\n")
    own.write(
        "layouts/layout.yaml", "topics:\n  money: {color: '#FF0000'}\ncolors: {leaf: '#00FF00'}"
    )
    own.build("board", "cards")
    assert {"Hafen", "Citadel"} <= set(all_text(own.output / "board-large.pdf").split())
    assert colored(pages(own.output / "cards.pdf")[0], (255, 0, 0)).sum() > 5000
    [board] = pages(own.output / "board-large.pdf")
    assert colored(board, (0, 255, 0)).any()
    assert not colored(board, (0x8D, 0xAE, 0x72)).any()


def test_renamed_topics_and_levels_need_no_change_to_the_layouts(edition):
    own = edition([card(topic="frogs", level="cadet")])
    own.edit("game.yaml", "{id: keys, name: Keys}", "{id: frogs, name: Frogs}")
    own.edit("game.yaml", "id: explorer\n    name: Explorer", "id: cadet\n    name: Cadet")
    own.build()
    assert {"Frogs", "Cadet"} <= set(pages(own.output / "cards.pdf")[0].text().split())


def test_an_editions_own_symbol_is_printed_at_the_right_size(edition):
    own = edition([card(topic="money")])
    drawing = (
        '<svg width="5mm" height="5mm" viewBox="10 10 20 20"><g transform="scale(2)">{}</g></svg>'
    )
    own.write(
        "layouts/symbols/seashell.svg", drawing.format('<rect x="5" y="5" width="10" height="5"/>')
    )
    own.write("layouts/layout.yaml", "topics:\n  money: {color: '#000000'}")
    own.build("cards")
    symbol = np.asarray(pages(own.output / "cards.pdf")[0].image(254))[205:285, 145:240] > 128
    assert (symbol.any(axis=0).sum(), symbol.any(axis=1).sum()) == pytest.approx((68, 34), abs=2)


def test_a_fallback_font_supplies_what_the_others_lack(edition):
    own = edition([card(a="ɸ")])
    serif = "SourceSerif4-SemiBold.ttf"
    own.write("layouts/layout.yaml", f"fonts: {{text: {serif}}}")
    assert own.codes() == ["missing-glyph"]
    own.write("layouts/fonts/Mine.ttf", (ROOT / "layouts/fonts/Inter-Regular.ttf").read_bytes())
    own.write("layouts/layout.yaml", f"fonts: {{text: {serif}, fallback: [Mine.ttf]}}")
    own.build("cards")
    assert "ɸ" in all_text(own.output / "cards.pdf")


@pytest.mark.parametrize(
    ("name", "text", "code", "line", "words"),
    [
        ("content/labels.yaml", "pass:\n  titel: X", "unknown-field", 2, '"title"'),
        ("content/labels.yaml", "pass:\n  title: 通行証", "missing-glyph", 2, "U+901A"),
        ("content/labels.yaml", "logbook:\n  title: 日誌", "missing-glyph", 2, "U+65E5"),
        ("content/labels.yaml", f"pass:\n  title: {'Pass ' * 60}", "text-overflow", 2, "Cut about"),
        (
            "content/labels.yaml",
            f"board:\n  harbor: {'Port ' * 40}",
            "text-overflow",
            2,
            "Cut about",
        ),
        ("content/labels.yaml", f"sheet:\n  how_fold: {'Fold ' * 60}", "text-overflow", 2, "Cut"),
        ("content/labels.yaml", "pass:\n  title: Pass #1", "comment-in-text", 2, "quotes"),
        ("content/labels.yaml", "pass:\n  title:", "bad-value", 2, "must be text"),
        ("content/labels.yaml", "site:\n  all: A {{ nope }}", "bad-template", 2, "nope"),
        (
            "content/rules.md",
            "# Rules\n\n{% if cards %}\nA\n{% endif %}\n\nB 日\n",
            "missing-glyph",
            7,
            "U+65E5",
        ),
        ("content/rules.md", "# Rules\n\n{% if %}", "bad-template", 3, "expression"),
        ("content/rules.md", "# Rules\n\n![x](/etc/passwd)", "bad-value", 3, "Unknown picture"),
        ("content/rules.md", "# R\n\n|a|\n|-|\n|" + "word " * 900 + "|", "no-room", 5, "table"),
        ("content/rules.md", "<!-- 日\n-->\n|a|\n|-|\n|b|c|", "bad-value", 5, "more cells"),
        ("layouts/layout.yml", "marker_size: 18", "unsupported-file", None, "layout.yaml"),
        (
            "content/labels.yaml",
            f"pass:\n  harbor_name: {'Lern' * 6}",
            "split-word",
            2,
            "soft hyphen",
        ),
        ("content/rules.md", "", "missing-field", 1, "empty"),
        ("layouts/layout.yaml", "card:\n  widht: 63", "unknown-field", 2, '"width"'),
        ("layouts/layout.yaml", "card:\n  min_size: 5", "bad-value", 2, "from 7"),
        ("layouts/layout.yaml", "colors:\n  ink: navy", "bad-value", 2, "#F7931A"),
        ("layouts/layout.yaml", "colors:\n  on_night: '#333333'", "low-contrast", 2, "on_night"),
        (
            "layouts/layout.yaml",
            "topics:\n  mony: {symbol: key, color: '#000000'}",
            "unknown-field",
            2,
            '"money"',
        ),
        ("layouts/layout.yaml", "bonus:\n  symbol: stra", "bad-artwork", 2, '"star"'),
        ("layouts/layout.yaml", "fonts:\n  text: None.ttf", "bad-font", 2, "cannot be read"),
        ("layouts/layout.yaml", "fonts:\n  text: Inter-OFL.txt", "bad-font", 2, "TrueType"),
        ("layouts/art/ship.svg", SVG.format("<text>Hi</text>"), "bad-artwork", 2, "<text>"),
        (
            "layouts/art/ship.svg",
            SVG.format('<circle r="5" opacity="0.5"/>'),
            "bad-artwork",
            2,
            "Opacity",
        ),
        ("layouts/art/ship.svg", SVG.format("<g>"), "bad-artwork", 2, "valid SVG"),
        ("layouts/art/ship.svg", "<svg/>", "bad-artwork", 1, "viewBox"),
        (
            "layouts/site/card.html",
            "<p>\n{{ card.nope }}",
            "bad-template",
            2,
            "no part named 'nope'",
        ),
        ("layouts/site/card.html", "{{ card.id + 1 }}", "bad-template", 1, "wrong kind"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_fault_outside_the_cards_names_its_file_and_line(edition, name, text, code, line, words):
    own = edition(cards(1))
    path = own.write(name, text)
    found = own.only_finding()
    assert (found["code"], found["file"], found["line"]) == (code, str(path), line)
    assert words in found["message"]


@pytest.mark.short_rules
@pytest.mark.parametrize("name", ["content/rules.md", "layouts/site/index.html"])
@pytest.mark.parametrize(
    "template",
    [
        "{{ title.__class__.__mro__ }}",
        "{{ players.at.__globals__ }}",
        "{{ victory.answered.clear() }}",
        "{% include '../../content/game.yaml' %}",
        "{{ 'x' | center(99999) }}",
        "{{ 'x'.ljust(99999) }}",
        "{{ '{:99999}'.format(1) }}",
    ],
)
def test_templates_are_fenced_in(edition, name, template):
    own = edition(cards(1))
    own.write(name, template)
    found = own.only_finding()
    assert found["code"] in ("bad-template", "unreadable-file")


def test_spaces_at_the_ends_of_the_rules_lines_change_nothing(edition):
    own = edition(cards(1))
    own.build("rules")
    clean = (own.output / "rules.pdf").read_bytes()
    rules = (own.content / "rules.md").read_text(encoding="utf-8")
    own.write("content/rules.md", rules.replace("\n", " \r\n"))
    own.build("rules")
    assert (own.output / "rules.pdf").read_bytes() == clean


@pytest.mark.short_rules
def test_a_file_that_was_read_before_shows_each_edit_and_repeats_its_fault(edition):
    own = edition(cards(1))
    for second_key, codes in (("citadel", []), ("harbor", ["duplicate-key"]), ("citadel", [])):
        own.write("content/labels.yaml", f"board:\n  harbor: Port\n  {second_key}: Fort\n")
        assert [own.codes(), own.codes()] == [codes, codes]
