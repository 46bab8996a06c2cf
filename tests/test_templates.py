"""What is skipped or shared to make templates quick changes no result."""

from hypothesis import given, settings
from hypothesis import strategies as st
from support.editions import ROOT

from bitcoinlumbus_print.load.game import load_game
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.model.findings import ContentError, Findings, Where
from bitcoinlumbus_print.model.site_templates import SiteTemplates
from bitcoinlumbus_print.model.templates import fill
from bitcoinlumbus_print.model.text import Text

GAME = load_game(File(ROOT / "content/game.yaml"), None, Findings())
NAMES = (
    "title", "also", "seals", "players.max", "players", "players.__class__", "players.nope", "nope",
    "title.format", "title.where", "level_names.explorer", "none", "levels.0", "age",
)  # fmt: skip
PIECES = [*(f"{{{{ {name} }}}}" for name in NAMES), "{{cards}}", *"a <}%#{\n"]


def outcome(source):
    try:
        return fill(Text(source, Where("labels.yaml", 1)), GAME, {"also": "{{ a }} & b"})
    except ContentError as error:
        return error.code, str(error)


def test_a_plain_label_is_filled_in():
    assert (
        outcome("Also: {{ also }}, {{players.max}}") == f"Also: {{{{ a }}}} & b, {GAME.players.max}"
    )


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=4).map("".join))
def test_a_label_reads_the_same_whether_or_not_it_is_compiled(source):
    # A tag that writes nothing makes it no plain label.
    assert outcome(source) == outcome("{{ '' }}" + source)


def test_sites_share_compiled_templates_but_no_values_or_includes():
    def page(title, footer):
        sources = {"a": "{% import 'b' as b %}{{ b.m() }}{% include 'c' %}", "c": footer}
        sources["b"] = "{% macro m() %}{{ title }}{% endmacro %}"
        templates = SiteTemplates(lambda name: (sources[name], name))
        templates.values["title"] = title
        return templates.fill("a", Where("a"), {})

    assert [page("<1>", "x"), page("2", "y")] == ["&lt;1&gt;x", "2y"]
