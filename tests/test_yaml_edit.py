"""An edit to a YAML file lands inside its document, whatever marks stand around that."""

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
