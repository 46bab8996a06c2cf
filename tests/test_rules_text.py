"""Names stay text in rules.md, and what people type there is not lost."""

import json

import pytest
from msgspec.structs import replace
from support.editions import ROOT, card
from support.paper import all_text, squeezed
from support.web import Html

from bitcoinlumbus_print.load.game import load_game
from bitcoinlumbus_print.load.rulebook import load_rulebook
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.model.findings import ContentError, Findings
from bitcoinlumbus_print.model.rulebook import Paragraph
from bitcoinlumbus_print.model.text import Text
from bitcoinlumbus_print.write.site.rules import rules_html

NAMES = ["21. Bitcoin-Quiz", "Q*bert_2*", "A | B", "<b>", "# 1", "[a](b)", "a\\*`b`", "&lt;", "---"]


@pytest.fixture(scope="module")
def game():
    return load_game(File(ROOT / "content/game.yaml"), None, Findings())


@pytest.fixture
def rules(tmp_path, game):
    def load(source, name="Quiz"):
        (tmp_path / "rules.md").write_text(source, encoding="utf-8")
        level = replace(game.levels[0], name=Text(name))
        named = replace(game, title=Text(name), levels=(level, *game.levels[1:]))
        findings = Findings()
        book = load_rulebook(File(tmp_path / "rules.md"), named, findings)
        assert list(findings) == []
        return book

    return load


def as_html(book):
    return str(rules_html(book.markdown, lambda _template, heading, body: heading + body))


def only_paragraph(book):
    [block] = book.blocks
    assert block == Paragraph(block.spans)
    text = "".join(span.text for span in block.spans)
    assert Html(as_html(book)).text == text
    return text


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "source",
    [
        "{{ title }}",
        "{{ level_names.explorer }}",
        "{{ '' ~ title ~ '' }}",
        "{{ '' + title + '' }}",
        "{% macro m(x) %} {{ x }} {% endmacro %}{{ m(title) | trim }}",
        "{% set x %}{{ title }}{% endset %}{{ x | string | default('') }}",
        "{% filter trim %}{{ title }}{% endfilter %}",
        "{{ levels[:1] | map(attribute='name') | join }}",
        "{{ levels[:1] | join(', ', attribute='name') }}",
        "{{ title.split(' ') | join(' ') }}",
        "{{ title.strip()[:50] | truncate(50) | e }}",
        "{{ title | reverse | reverse | list | join }}",
    ],
)
def test_a_name_stays_text(rules, source, name):
    assert only_paragraph(rules(source, name)) == name


@pytest.mark.parametrize(
    ("source", "name", "text"),
    [
        ("{{ title | upper }} {{ title.lower() }}", "Q*bert*", "Q*BERT* q*bert*"),
        ("{{ title | title }}", "*a*-b", "*a*-B"),
        ("{{ 1 | counted(title, 'x') }}", "*a*", "1 *a*"),
        ("{{ title }}. Go!", "21", "21. Go!"),
        ("`{{ title }}`", "a*`b", "a*`b"),
    ],
)
def test_a_changed_name_stays_text(rules, source, name, text):
    assert only_paragraph(rules(source, name)) == text


@pytest.mark.parametrize(
    "source",
    [
        "**{{ title }}**",
        "{{ ('**' ~ title ~ '**') | trim }}",
        "{% macro m() %}**{{ title }}**{% endmacro %}{{ m() }}",
    ],
)
def test_the_templates_own_markdown_works_around_a_name(rules, source):
    [block] = rules(source, "*Go!*").blocks
    assert [span for span in block.spans if span.text] == [("*Go!*", "strong")]


@pytest.mark.parametrize(
    "condition",
    [
        "title == 'Q*bert 2.'",
        "title | lower == 'q*bert 2.'",
        "title ~ '!' == 'Q*bert 2.!'",
        "'*' in title and title.startswith('Q*') and title | length == 9",
        "{'Q*bert 2.': true}[title]",
        "levels | selectattr('name', 'eq', 'Q*bert 2.') | list",
        "['Qa', title] | sort | first == title",
    ],
)
def test_a_template_sees_the_real_name(rules, condition):
    assert only_paragraph(rules(f"{{{{ 'yes' if {condition} else 'no' }}}}", "Q*bert 2.")) == "yes"


def test_a_name_can_be_part_of_an_address(rules):
    book = rules("[a](https://example.org/{{ title }}) <https://example.org/{{ title }}>", "a-1")
    assert Html(as_html(book)).links == ["https://example.org/a-1"] * 2


def test_names_reach_paper_and_site_as_typed(edition):
    own = edition([card()])
    title, level = "21. Bitcoin-Quiz", "Q*b_2*|<b>"
    own.edit("game.yaml", "title: Bitcoinlumbus", f"title: {json.dumps(title)}")
    own.edit("game.yaml", "name: Navigator", f"name: {json.dumps(level)}")
    own.write(
        "content/rules.md",
        "# R\n\n{{ title }} is fun.\n\n| A | B |\n|-|-|\n| **{{ levels[1].name }}** | end |",
    )
    own.build("rules", "site")
    page = Html((own.output / "site/rules.html").read_text(encoding="utf-8"))
    assert not {"ol", "b", "em"} & set(page.tags)
    for text in (all_text(own.output / "rules.pdf"), page.text):
        assert squeezed(f"{title} is fun. A B {level} end") in squeezed(text)


@pytest.mark.parametrize("space", ["\xa0", "\u202f", "\u3000"])
@pytest.mark.parametrize(
    "source", ["##_A", "2._A\n3)_B", "-_A\n__-_B", ">_A", ">_##_A\n>_-_1._B", "*__A"]
)
def test_any_space_after_a_mark_is_a_plain_one(rules, source, space):
    plain, odd = (rules(source.replace("_", gap)) for gap in (" ", space))
    assert odd.blocks == plain.blocks
    assert as_html(odd) == as_html(plain)


def test_a_no_break_space_in_the_text_stays(rules):
    [item] = rules("- 21\xa0million").blocks
    assert item.spans[0].text == "21\xa0million"


def nested(depth):
    return "".join(f"{'  ' * level}- item{level}\n" for level in range(depth)) + "\nThe end."


def test_a_deep_list_is_printed_with_all_that_follows(edition):
    own = edition([card()])
    own.write("content/rules.md", nested(20))
    own.build("rules", "site")
    page = Html((own.output / "site/rules.html").read_text(encoding="utf-8"))
    for text in (all_text(own.output / "rules.pdf"), page.text):
        assert "item19 The end." in text


@pytest.mark.parametrize(("source", "line"), [(nested(30), 21), ("A\n\n" + ">" * 50 + " B", 3)])
def test_what_is_deeper_still_is_an_error_with_its_line(rules, source, line):
    with pytest.raises(ContentError, match="levels deep") as refusal:
        rules(source)
    assert refusal.value.where.line == line
