"""A check sets only doubtful entries of the books, and finds exactly what setting all would."""

from hypothesis import example, given, settings
from hypothesis import strategies as st
from support.editions import card, in_memory

from bitcoinlumbus_print import api
from bitcoinlumbus_print.api.places import Call
from bitcoinlumbus_print.jobs.kits import open_kit

BOOKS = ("logbook", "key")
WORD = st.one_of(
    st.sampled_from(
        ["isle", "漢", "ᠮ", "שלום", "x\u0301", "a\xadb", "?", "«", "https://a.org/" * 9]
    ),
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
    for book in BOOKS:
        lay_out(kit, book)
    return list(findings), findings.notes


@settings(max_examples=30)
@example({"details": "W" * 70}, LAYOUTS[0], FEET[0], "standard")
@example({"b": "W" * 30}, LAYOUTS[0], FEET[0], "large")
@given(
    FIELDS, st.sampled_from(LAYOUTS), st.sampled_from(FEET), st.sampled_from(["standard", "large"])
)
def test_a_proof_finds_what_setting_the_whole_book_would(fields, layout, foot, size):
    files = in_memory([card(1, **fields), card(2)]) | {
        "layouts/layout.yaml": layout.encode(),
        "content/labels.yaml": f'logbook: {{foot: "{foot}"}}\nrules: {{foot: "{foot}"}}'.encode(),
    }
    proofed = findings_of(files, size, lambda kit, book: kit.proof(book))
    assert proofed == findings_of(files, size, lambda kit, book: kit.lay_out_part(book))


def test_the_proof_of_the_shipped_books_sets_no_entry():
    kit, _ = open_kit(Call(None).request())
    assert [len(kit.proof(book)[0].pages) for book in BOOKS] == [1, 1]


def test_check_reports_the_fault_of_one_entry_among_many():
    deck = [card(number) for number in range(1, 9)] + [card(9, details="W" * 70)]
    found = [f for f in api.check(in_memory(deck), draft=True).findings if f.code == "split-word"]
    assert [(f.where.card, "in the logbook" in f.message) for f in found] == [("T009", True)]
