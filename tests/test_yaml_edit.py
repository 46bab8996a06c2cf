"""An edit to a YAML file changes one value in place, however the file is written."""

import pytest
import yaml

from bitcoinlumbus_print.write.yaml_edit import with_item, with_value, with_values, without

OPENINGS = ["---\n", "--- # a\n", "%YAML 1.1\n%TAG ! x:\n---\n", "---\n...\n---\n", "---\n---\n"]
CLOSINGS = ["", "...", "... # z\n# zz\n", "...\n...\n", "---\n", "...\n%YAML 1.1\n---\n...\n"]
BODIES = ["", "# x\n", '""\n', "|\n", "{}\n", "paper:\n", "  paper: a5\n", "paper: |+\n a5\n\n"]


def data(text):
    (document,) = filter(None, yaml.load_all(text, yaml.CBaseLoader))
    return document


@pytest.mark.parametrize("body", BODIES)
def test_values_are_saved_between_any_document_markers(body):
    for source in (opening + body + closing for opening in OPENINGS for closing in CLOSINGS):
        saved = with_values(source, {"paper": "a4", "sides": "one"})
        assert data(saved) == {"paper": "a4", "sides": "one"}, source
        assert [saved.count(mark) for mark in "#%.-"] == [source.count(mark) for mark in "#%.-"]


def test_lists_and_nested_keys_are_edited_between_any_document_markers():
    for opening in OPENINGS:
        for closing in CLOSINGS:
            text = with_item(f"{opening}a:\n- x\n- y\n{closing}", ["a"], 2, "z")
            text = with_value(without(text, ["a", 0]), ["b", "c"], "d")
            assert data(text) == {"a": ["y", "z"], "b": {"c": "d"}}
            emptied = without(without(text, ["a"]), ["b"])
            assert data(with_item(emptied, ["e"], 0, "f")) == {"e": ["f"]}


@pytest.mark.parametrize(
    ("source", "edit", "arguments", "result"),
    [
        ("a:\n  b: 1 # c\n# d\n", with_value, (["a", "e"], "2"), "a:\n  b: 1 # c\n  e: 2\n# d\n"),
        ("a: # c\nz: 1", with_value, (["a", "b", "c"], "2"), "a: {b: {c: 2}} # c\nz: 1"),
        ("a: {}\n...\n", with_value, (["b"], "2"), "a: {}\nb: 2\n...\n"),
        ("{a: 1,}", with_value, (["b"], "2"), "{a: 1, b: 2,}"),
        ("a: >-\n  long\n\nb: 1\n", with_value, (["a"], "2"), "a: 2\n\nb: 1\n"),
        ("a: &q {b: 1}\nc: *q\n", with_value, (["c", "b"], "2"), "a: {b: 1}\nc: {b: 2}\n"),
        ("a: &q\n  b: 1\nc: *q\n", with_value, (["a", "b"], "2"), "a: \n  b: 2\nc: {b: 1}\n"),
        ("a: &q 1\nb: *q\nc: 1\n", with_value, (["c"], "2"), "a: &q 1\nb: *q\nc: 2\n"),
        ("a:\n- x\n", with_item, (["a"], 0, "y"), "a:\n- y\n- x\n"),
        ("a: []\n", with_item, (["a"], 0, "y"), "a: [y]\n"),
        ("a:\n  -\n    b: 1\n  # c\n  - x\n", without, (["a", 0],), "a:\n  # c\n  - x\n"),
        ("a:\n  - x  # mine\n  - y\n", without, (["a", 0],), "a:\n  # - x  # mine\n  - y\n"),
        ("- a: 1\n  b: 2\n", without, ([0, "a"],), "- \n  b: 2\n"),
        ("a: [x, # c\n  y]\n", without, (["a", 1],), "a: [x, # c\n  ]\n"),
        ("a: [x, y, z]\n", without, (["a", 1],), "a: [x, z]\n"),
        ("a: [x # c\n  , y]\n", without, (["a", 0],), "a: [ # c\n   y]\n"),
    ],
)
def test_yaml_as_people_write_it_is_edited_in_place(source, edit, arguments, result):
    assert edit(source, *arguments) == result
