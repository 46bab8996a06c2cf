"""Odd editions that the second release passed and printed rightly still pass."""

import pytest
from support.editions import ROOT, cards, in_memory

from bitcoinlumbus_print import api

ENTRY = 'msgctxt "card T001 question"\nmsgid "What lies on isle1?"\nmsgstr "Was liegt dort?"\n'
ALL_CARDS_BY_TOPIC = b"""
{% for topic in topics %}{% for c in all_cards|sort(attribute="id") if c.topic == topic.id %}
<li><a href="{{ root }}{{ c.site_path }}">{{ c.id }}</a></li>
{% endfor %}{% endfor %}"""


@pytest.mark.parametrize(
    ("code", "rest"), [("de-einfachesprache", ""), ("de", '\n#~ msgid "a"\n"b"\n#~ msgstr "c"\n')]
)
def test_a_translation_that_was_named_or_edited_by_hand(code, rest):
    files = in_memory(cards(1)) | {f"content/translations/{code}.po": (ENTRY + rest).encode()}
    cards_pdf = api.render(files, ["cards"], language=code, draft=True)
    assert cards_pdf.kit.deck.quiz[0].fields["question"] == "Was liegt dort?"


def test_a_list_of_the_whole_deck_on_every_cards_page(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/card.html").write_bytes(ALL_CARDS_BY_TOPIC)
    outcome = api.check(content=ROOT / "content", layouts=tmp_path, strict=True)
    assert outcome.ok, outcome
