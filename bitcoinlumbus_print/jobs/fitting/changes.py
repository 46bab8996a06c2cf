"""Find the changes between two versions of a game, and make them in the text of game.yaml."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import fields

from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.model.game import Game, Level, Topic
from bitcoinlumbus_print.model.text import Record
from bitcoinlumbus_print.write import yaml_edit
from bitcoinlumbus_print.write.yaml_edit import Trail, as_yaml


class Change(Struct, frozen=True):
    """A changed key: dotted, with ids for list entries. A None value is not in the file."""

    key: str
    old: str | None
    new: str | None


class Rewrite(Struct, frozen=True):
    """A file's new text."""

    file: File
    text: str
    changes: list[Change]


def plain(value: Any) -> Any:
    """Return a value as a file would hold it, without the keys that are at their defaults."""
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    if not isinstance(value, Record):
        return value
    written = {}
    for field in fields(value):
        own = plain(getattr(value, field.name))
        at_default = not field.required and own in ({}, plain(field.default))
        if field.name in value.written_keys() and not at_default:
            written[field.name] = own
    return written


def rewritten(text: str, old: Game, new: Game) -> tuple[str, list[Change]]:
    """Return `text`, which `old` was read from, edited to say `new`, and the changes made."""
    editor = _Editor(text)
    editor.record(old, new, (), ())
    return editor.text, editor.changes


class _Editor:
    """An editor of YAML text. `trail` leads to a value, and `names` are its key as reported."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.changes: list[Change] = []

    def record(self, old: Record, new: Record, trail: Trail, names: Sequence[str]) -> None:
        for field in fields(old):
            if (key := field.name) not in old.written_keys():
                continue
            before, after = getattr(old, key), getattr(new, key)
            place = ([*trail, key], [*names, key])
            if isinstance(after, tuple):
                self._entries(before, after, *place)
            elif field.required and key not in old.places:
                self._value(None, after, *place)
            elif plain(before) == plain(after):
                continue
            elif plain(after) in ({}, ""):
                self._value(before, None, *place)
            elif isinstance(after, Record):
                self.record(before, after, *place)
            elif isinstance(after, Mapping):
                self._mapping(before, after, *place)
            else:
                self._value(before if key in old.places else None, after, *place)

    def _mapping(
        self, old: Mapping[str, Any], new: Mapping[str, Any], trail: Trail, names: Sequence[str]
    ) -> None:
        for key in {**new, **old}:
            if old.get(key) != new.get(key):
                self._value(old.get(key), new.get(key), [*trail, key], [*names, key])

    def _entries(
        self,
        old: Sequence[Level | Topic],
        new: Sequence[Level | Topic],
        trail: Trail,
        names: Sequence[str],
    ) -> None:
        """Edit a list of levels or topics. Additions come first, so that it is never empty."""
        listed, wanted = [entry.id for entry in old], [entry.id for entry in new]
        for rank, entry in enumerate(new):
            if entry.id in listed:
                before = next(own for own in old if own.id == entry.id)
                self.record(before, entry, [*trail, listed.index(entry.id)], [*names, entry.id])
                continue
            position = listed.index(wanted[rank - 1]) + 1 if rank else 0
            listed.insert(position, entry.id)
            self.text = yaml_edit.with_item(self.text, trail, position, as_yaml(plain(entry)))
            self._log([*names, entry.id], None, entry)
        for entry in old:
            if entry.id not in wanted:
                self._value(entry, None, [*trail, listed.index(entry.id)], [*names, entry.id])
                listed.remove(entry.id)

    def _value(self, old: object, new: object, trail: Trail, names: Sequence[str]) -> None:
        if new is None:
            self.text = yaml_edit.without(self.text, trail)
        else:
            self.text = yaml_edit.with_value(self.text, trail, as_yaml(plain(new)))
        self._log(names, old, new)

    def _log(self, names: Sequence[str], *values: object) -> None:
        old, new = (None if value is None else as_yaml(plain(value)) for value in values)
        self.changes.append(Change(".".join(names), old, new))
