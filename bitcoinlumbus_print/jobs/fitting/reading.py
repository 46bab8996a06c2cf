"""game.yaml as it is before a fit: numbers that follow from the cards may be missing."""

from bitcoinlumbus_print.load.schema import read_record
from bitcoinlumbus_print.load.source import (
    File,
)
from bitcoinlumbus_print.load.text import MAX_CARDS
from bitcoinlumbus_print.load.yaml_tree import Mapping, Node, Scalar, Sequence, read_yaml
from bitcoinlumbus_print.model.findings import Findings
from bitcoinlumbus_print.model.game import Game


def read_unfitted_game(file: File, findings: Findings) -> Game | None:
    """A key that is filled in here has no entry in `places`."""
    with findings.catching():
        tree = read_yaml(file, findings)
        if isinstance(tree, Mapping):
            _fill_in_counts(tree)
        return read_record(tree, Game, findings)
    return None


def _fill_in_counts(tree: Mapping) -> None:
    one = Scalar("1", tree.where)
    _fill_in(tree, cards=one, topic_count=one, topics=Sequence(tree.where))
    _fill_in(tree.entries.get("markers"), total=one)
    levels = tree.entries.get("levels")
    for level in levels.items if isinstance(levels, Sequence) else ():
        _fill_in(level, cards=one, per_topic=Mapping(level.where))
        if isinstance(level, Mapping):
            # Widened to hold the cards, this quota ends up as tight as it can be.
            _fill_in(level.entries["per_topic"], min=Scalar(str(MAX_CARDS)), max=Scalar("0"))


def _fill_in(block: Node | None, **values: Node) -> None:
    if isinstance(block, Mapping):
        for key, value in values.items():
            if block.entries.get(key, "") == "":
                block.entries[key] = value
                block.keys.pop(key, None)
