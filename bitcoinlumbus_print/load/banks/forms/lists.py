"""Read a bank that is JSON or YAML: a list of questions, however deeply it lies."""

import json
import re
from collections import Counter
from collections.abc import Iterator

from bitcoinlumbus_print.load.banks.columns import Named
from bitcoinlumbus_print.load.banks.forms.items import (
    FAULT,
    Item,
    Value,
    is_question,
    record_of,
    scalar,
)
from bitcoinlumbus_print.load.banks.forms.open_trivia import decode_open_trivia
from bitcoinlumbus_print.load.banks.headers import read_header
from bitcoinlumbus_print.load.banks.question import Place
from bitcoinlumbus_print.load.banks.table import Record, Table, table_of
from bitcoinlumbus_print.load.banks.words import difficulty_of
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.yaml_tree import (
    MAX_DEPTH,
    Mapping,
    Node,
    Sequence,
    read_yaml,
    report_lost_text,
)
from bitcoinlumbus_print.model.findings import ContentError, Findings, Where, quoted

JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
YAML_SUFFIXES = (".yaml", ".yml")
_NOT_SPACE = re.compile(r"\S")


def parse_json(text: str, where: Where) -> Value:
    """Return a JSON file's value, or the list of its values, with numbers as they are written."""

    def block(pairs: list[tuple[str, Value]]) -> Item:
        item = dict(pairs)
        if len(item) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            message = (
                f"The key {quoted(key)} is given twice in one block, which drops one. Mend it."
            )
            raise ContentError("duplicate-key", message, where)
        return item

    decoder = json.JSONDecoder(
        object_pairs_hook=block, parse_float=str, parse_int=str, parse_constant=str, strict=False
    )
    values, at = [], 0
    try:
        while start := _NOT_SPACE.search(text, at):
            value, at = decoder.raw_decode(text, start.start())
            values.append(value)
    except (ValueError, RecursionError) as error:
        where = where._replace(line=getattr(error, "lineno", None))
        raise ContentError("syntax", f"This is not JSON: {error}.", where) from error
    return values[0] if len(values) == 1 else values


def parse_yaml(file: File, encoding: str, findings: Findings) -> Value:
    """Return a YAML file's value. A question of which YAML drops some text is marked as faulty."""
    found = Findings()
    tree = read_yaml(file, found, encoding)
    findings.notes += found.notes
    for finding in found:
        if finding.code == "duplicate-key":
            raise ContentError(finding.code, finding.message, finding.where)
    faulty_lines = {finding.where.line: finding.message for finding in found}

    def value_of(node: Node, faults: list[str]) -> Value:
        if node.where.line in faulty_lines:
            faults.append(faulty_lines[node.where.line])
        if isinstance(node, Sequence):
            return [value_of(item, faults) for item in node.items]
        if isinstance(node, Mapping):
            return item_of(node, faults)
        lost = Findings()
        report_lost_text(node, node.where, lost)
        faults += [finding.message for finding in lost]
        return str(node)

    def item_of(node: Mapping, outer_faults: list[str]) -> Item:
        faults: list[str] = []
        item = {key: value_of(value, faults) for key, value in node.entries.items()}
        outer_faults += faults
        return item | {FAULT: faults[0].rstrip(".")} if faults else item

    return value_of(tree, [])


def read_list(tree: Value, named: Named, where: Where) -> Table:
    items = list(items_in(tree, named))
    if not any(is_question(item, named) for item, _ in items):
        items = [(item, {}) for item in _longest_list(tree)]
    if not items:
        message = (
            'This file holds no list of questions. Each is a block such as {"question": "...", '
            '"options": ["...", "..."], "answer": "B"}, or as Open Trivia DB writes it.'
        )
        raise ContentError("syntax", message, where)
    numbered = enumerate(items, 1)
    records = [as_record(item, shared, Place("question", n)) for n, (item, shared) in numbered]
    return decode_open_trivia(table_of(records))


def as_record(item: Value, shared: dict[str, str], place: Place) -> Record:
    """Return an item as a record, with those of the `shared` fields that it has not itself."""
    if not isinstance(item, dict):
        return Record(place, fault="not a question with named fields")
    record = record_of({key: value for key, value in item.items() if key != FAULT}, place)
    record.fault = record.fault or scalar(item.get(FAULT))
    own = {read_header(header).field for header, text in record.cells.items() if text}
    # The innermost group comes last, and counts.
    nearest = {read_header(header).field: header for header in shared}
    record.cells |= {
        header: shared[header] for field, header in nearest.items() if field not in own
    }
    return record


def items_in(
    tree: Value, named: Named, shared: dict[str, str] | None = None, depth: int = 0
) -> Iterator[tuple[Value, dict[str, str]]]:
    """Yield each question and its neighbors, with the topic and level that its group names."""
    shared = shared or {}
    if depth > MAX_DEPTH or not isinstance(tree, list | dict):
        return
    if is_question(tree, named):
        yield tree, shared
    elif isinstance(tree, list):
        holds_questions = any(is_question(item, named) for item in tree)
        for item in tree:
            found = list(items_in(item, named, shared, depth + 1))
            is_meant = (holds_questions and item not in ([], {})) or _is_answered(item)
            yield from found or [(item, shared)] * is_meant
    else:
        shared = shared | group_fields(tree)
        groups = [key for key, value in tree.items() if isinstance(value, list | dict)]
        for key in groups:
            is_named = (
                len(groups) > 1 and isinstance(tree[key], list) and not read_header(key).field
            )
            field = "topic" if difficulty_of(key) is None else "level"
            own = shared | {field: key} if is_named else shared
            yield from items_in(tree[key], named, own, depth + 1)


def _is_answered(item: Value) -> bool:
    """Tell whether a block has an answer or choices, and so is meant as a question of some kind."""
    return isinstance(item, dict) and any(
        read_header(key).field in ("answer", "choices") for key in item
    )


def group_fields(group: Item) -> dict[str, str]:
    """Return the topic and level of a group of questions. Its title serves as a topic."""
    texts = {key: text for key, value in group.items() if (text := scalar(value))}
    fields = {
        key: own for key, own in texts.items() if read_header(key).field in ("topic", "level")
    }
    titles = [text for key, text in texts.items() if key.lower() in ("title", "name")]
    has_topic = any(read_header(key).field == "topic" for key in fields)
    return fields if has_topic or not titles else fields | {"topic": titles[0]}


def _longest_list(tree: Value, depth: int = 0) -> list[Value]:
    """Return the most blocks that are side by side: the questions, if no key is known."""
    if depth > MAX_DEPTH or not isinstance(tree, list | dict):
        return []
    values = tree if isinstance(tree, list) else list(tree.values())
    blocks: list[Value] = [value for value in values if isinstance(value, dict) and len(value) > 1]
    return blocks or max((_longest_list(value, depth + 1) for value in values), key=len, default=[])
