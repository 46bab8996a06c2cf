"""A check sets only doubtful text, and finds exactly what setting all of it would."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from support.editions import card, in_memory

from bitcoinlumbus_print import api
from bitcoinlumbus_print.api.arguments import Call
from bitcoinlumbus_print.draw.typeset.estimates import estimated_words
from bitcoinlumbus_print.draw.typeset.setter import Style
from bitcoinlumbus_print.jobs.kits import open_kit
from bitcoinlumbus_print.kit.kit import Kit
from bitcoinlumbus_print.load.artwork import read_artwork
from bitcoinlumbus_print.load.proven import PROVEN_LIST, is_proven
from bitcoinlumbus_print.load.source import SHIPPED_CONTENT, SHIPPED_LAYOUTS

BOOKS = ("logbook", "key")
PROOFED = ("cards", *BOOKS)
WORD = st.one_of(
    st.sampled_from(
        ["isle", "漢", "ᠮ", "שלום", "x\u0301", "a\xadb", "?", "«", "https://a.org/" * 9]
    ),
    st.builds(str.__mul__, st.sampled_from(["Wm ", "il ", "word "]), st.integers(10, 90)),
    st.builds(str.__mul__, st.sampled_from(["W", "i", "Wi\xa0", "m-", "9"]), st.integers(1, 130)),
)
TEXT = st.lists(WORD, min_size=1, max_size=3).map(" ".join)
FIELDS = st.dictionaries(
    st.sampled_from(["question", "b", "also", "explanation", "details", "sources"]),
    TEXT,
    max_size=2,
)
LAYOUTS = [
    "{}",
    "styles: {entry_text: {size: 20}, entry_head: {size: 24}, key_text: {size: 22}}",
    "card: {question_size: 15, min_size: 9}",
    "styles: {foot: {size: 30}, entry_source: {font: italic}}",
]
FEET = [
    "{{ page }}",
    "{{ page }} 漢",
    "{{ page }} " + "long " * 40,
    "{% if page == 1 %}漢{% endif %}",
]


def findings_of(files, size, lay_out):
    kit, findings = open_kit(Call(files, draft=True, card_size=size).request())
    for part in PROOFED:
        lay_out(kit, part)
    return list(findings), findings.notes


@settings(max_examples=30)
@example({"details": "W" * 70}, LAYOUTS[0], FEET[0], "standard")
@example({"b": "W" * 30}, LAYOUTS[0], FEET[0], "large")
@given(
    FIELDS, st.sampled_from(LAYOUTS), st.sampled_from(FEET), st.sampled_from(["standard", "large"])
)
def test_a_proof_finds_what_setting_the_whole_part_would(fields, layout, foot, size):
    files = in_memory([card(1, **fields), card(2)]) | {
        "layouts/layout.yaml": layout.encode(),
        "content/labels.yaml": f'logbook: {{foot: "{foot}"}}\nrules: {{foot: "{foot}"}}'.encode(),
    }
    proofed = findings_of(files, size, Kit.proof)
    assert proofed == findings_of(files, size, Kit.lay_out_part)


def test_the_proof_of_the_shipped_books_sets_no_entry():
    kit, _ = open_kit(Call(None).request())
    assert [len(kit.proof(book)[0].pages) for book in BOOKS] == [1, 1]


def test_check_reports_the_fault_of_one_entry_among_many():
    deck = [card(number) for number in range(1, 9)] + [card(9, details="W" * 70)]
    found = [f for f in api.check(in_memory(deck), draft=True).findings if f.code == "split-word"]
    assert [(f.where.card, "in the logbook" in f.message) for f in found] == [("T009", True)]


@pytest.mark.parametrize("field", ["question", "b", "explanation"])
def test_around_the_length_that_overflows_a_card_both_agree(field):
    deck = [card(n, **{field: f"{n} " + "Wide warm meadow " * n + "?"}) for n in range(1, 45, 2)]
    proofed = findings_of(in_memory(deck), "standard", Kit.proof)
    assert proofed == findings_of(in_memory(deck), "standard", Kit.lay_out_part)
    assert 0 < sum(found.code == "text-overflow" for found in proofed[0]) < len(deck)


@pytest.mark.parametrize("face", ["text", "strong", "heading", "italic"])
def test_no_pair_of_letters_is_wider_than_its_estimate(face):
    setter, style = open_kit(Call(in_memory([card()])).request())[0].studio.setter, Style(face, 10)
    letters = "AfjTVWYrw1/(),.’“?ïľ"
    for pair in (one + other for one in letters for other in letters):
        [estimate] = estimated_words(setter, pair, style)
        assert estimate.width >= sum(word.width for word in setter.measure(pair, face)), pair


def test_the_proven_files_are_the_shipped_ones():
    names = [line.split()[1] for line in PROVEN_LIST.read_text(encoding="utf-8").splitlines()]
    files = {n: (SHIPPED_CONTENT if n == "rules.md" else SHIPPED_LAYOUTS) / n for n in names}
    stale = [name for name, file in files.items() if not is_proven(name, file.read())]
    assert (len(names) > 60, stale) == (True, []), 'Run "make proven".'


def test_a_proven_drawing_is_what_parsing_it_at_once_gives():
    for name, artwork in api.load().look.artwork.items():
        parsed = read_artwork(SHIPPED_LAYOUTS / f"{name}.svg", is_symbol=name.startswith("symbols"))
        assert artwork == parsed


@pytest.mark.parametrize("options", [{}, {"topics": ["money"], "levels": ["explorer"]}])
def test_proven_rules_and_templates_pass_the_proof_that_they_are_spared(options):
    files = dict(api.init({}, **options).files)
    touched = files | {
        name: files[name] + b"\n" for name in ("content/rules.md", "layouts/site/site.css")
    }
    assert api.check(touched, strict=True).ok
    proven, parsed = (api.load(own).rulebook for own in (files, touched))
    assert (proven.blocks, proven.pictures) == (parsed.blocks, parsed.pictures)
