"""Read the files that hold no cards, such as game.yaml, within limits far below a deck's.

Each of their values may be drawn, or compared with every card, so their number is limited too.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TypeVar, cast

from bitcoinlumbus_print.load.source import File, Source
from bitcoinlumbus_print.load.text import MAX_FIELD_LENGTH, read_bytes, read_text
from bitcoinlumbus_print.load.yaml_tree import Mapping, Node, Sequence, read_yaml
from bitcoinlumbus_print.model.findings import ContentError, Findings, Where

T = TypeVar("T")
_MAX_BYTES = 1_000_000
_MAX_VALUES = 10_000
_MAX_IDS = 100_000


def read_settings(file: File, findings: Findings) -> Node:
    """Return the tree of a YAML file of settings, labels or word lists."""
    _refuse_large(file)
    return read_once(_tree_within_limits, file, findings)


def read_once(read: Callable[[File, Findings], T], file: File, findings: Findings) -> T:
    """Return `read(file, findings)`, which is shared between calls and must not be changed.

    Many commands load an edition several times. A file is read anew only if its bytes differ or
    it has something to report.
    """
    return cast(T, _if_faultless(read, file.path, read_bytes(file))) or read(file, findings)


@lru_cache(maxsize=16)
def _if_faultless(read: Callable[[File, Findings], object], path: Path, data: bytes) -> object:
    findings = Findings()
    with findings.catching():
        result = read(File(path, Source({path: data}, on_disk=False)), findings)
    return None if findings.size else result


def _tree_within_limits(file: File, findings: Findings) -> Node:
    tree = read_yaml(file, findings)
    values = characters = 0
    for node in _nodes(tree):
        text = node if isinstance(node, str) else ""
        # A text with commas may stand for a list.
        values += 1 + text.count(",")
        characters += len(text)
        if len(text) > MAX_FIELD_LENGTH:
            raise _over(
                f"This text is over the limit of {MAX_FIELD_LENGTH:,} characters.", node.where
            )
        if values > _MAX_VALUES or characters > _MAX_BYTES:
            raise _over(
                f"This file is over the limit of {_MAX_VALUES:,} values or 1 MB.", node.where
            )
    return tree


def read_id_lines(file: File) -> list[str]:
    """Return the lines of a file that lists card ids."""
    _refuse_large(file)
    lines, ids = read_text(file).split("\n"), 0
    for number, line in enumerate(lines, 1):
        ids += len(line.partition("#")[0].replace(",", " ").split())
        if ids > _MAX_IDS:
            raise _over(
                f"This file is over the limit of {_MAX_IDS:,} ids.", Where(str(file), number)
            )
    return lines


def _refuse_large(file: File) -> None:
    with suppress(OSError):  # Reading it in earnest reports that.
        start = file.read(_MAX_BYTES + 1)
        if len(start) > _MAX_BYTES:
            where = Where(str(file), start.count(b"\n") + 1)
            raise _over("This file is over the limit of 1 MB.", where)


def _nodes(node: Node) -> Iterator[Node]:
    """Yield the node and all below it, with aliases written out."""
    yield node
    if isinstance(node, Mapping | Sequence):
        for child in node.entries.values() if isinstance(node, Mapping) else node.items:
            yield from _nodes(child)


def _over(message: str, where: Where) -> ContentError:
    return ContentError("over-limit", f"{message} Shorten it.", where)
