"""Read YAML as a tree in which every scalar is text and knows its line."""

import re
from contextlib import suppress

import yaml
from msgspec import Struct, field

from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.text import MAX_CARDS, MAX_FILE_BYTES, read_text, too_many_cards
from bitcoinlumbus_print.model.findings import ContentError, Findings, Where, quoted
from bitcoinlumbus_print.model.text import Text

MAX_DEPTH = 20
# What a node weighs besides its text, when the size of expanded aliases is added up.
_NODE_WEIGHT = 16
# What double quotes make of C:\new or \theta.
_EATEN_LETTER = re.compile(r"[\t\n\r\f\v][a-z]")
_QUOTE_IT = "If this is text, put it in double quotes."


class Scalar(Text):
    before_comment = False
    lost_backslash = False


class Sequence(Struct):
    where: Where
    items: list["Node"] = field(default_factory=list)


class Mapping(Struct):
    where: Where
    entries: dict[str, "Node"] = field(default_factory=dict)
    keys: dict[str, Where] = field(default_factory=dict)


Node = Scalar | Sequence | Mapping


def read_yaml(file: File, findings: Findings, encoding: str = "") -> Node:
    source = read_text(file, encoding, findings)
    try:
        return _TreeBuilder(source, str(file), findings).document()
    except yaml.MarkedYAMLError as error:
        if line := _runaway_quote(source, error):
            message = (
                "The quote that opens on this line is not closed. Close it where the text ends."
            )
            raise ContentError("syntax", message, Where(str(file), line)) from error
        if "flow level" in (error.context or ""):
            raise _too_deep(file.where) from error
        unclosed = "quoted scalar" in (error.context or "") or "simple key" in (error.context or "")
        mark = error.context_mark if unclosed else error.problem_mark
        advice = 'Indent with spaces, and quote text that holds ": " or starts with punctuation.'
        if re.search(r"(?m)^[ -]*(\w+:)?\xa0", source):
            advice = "Replace the no-break spaces in its indentation and after its colons."
        if source.lstrip().startswith("```"):
            advice = "Remove the ``` lines around it."
        message = f"This is not valid YAML ({error.problem}). {advice}"
        where = Where(str(file), mark.line + 1 if mark else None)
        raise ContentError("syntax", message, where) from error
    except yaml.reader.ReaderError as error:
        line = source.encode()[: error.position].count(b"\n") + 1
        message = "This line holds an invisible control character. Retype it."
        raise ContentError("syntax", message, Where(str(file), line)) from error


def _runaway_quote(source: str, error: yaml.MarkedYAMLError) -> int | None:
    """Return the line of an unclosed quote that caused this error, if one did.

    Such a quote runs on to the next one, and YAML stumbles only over what follows that.
    """
    opened = None
    with suppress(yaml.YAMLError):
        for event in yaml.parse(source, Loader=yaml.CBaseLoader):
            start, end, problem = event.start_mark, event.end_mark, error.problem_mark
            is_quoted = isinstance(event, yaml.ScalarEvent) and event.style in ("'", '"')
            if is_quoted and start and end and problem and start.line < end.line == problem.line:
                opened = start.line + 1
    return opened


def _too_deep(where: Where) -> ContentError:
    return ContentError("over-limit", f"Nested more than {MAX_DEPTH} deep. Flatten it.", where)


def report_lost_text(node: Node, where: Where, findings: Findings) -> None:
    """Report text that YAML dropped: the "#1" of `Block #1`, or a backslash in double quotes."""
    if isinstance(node, Scalar) and node.lost_backslash:
        message = "In double quotes, YAML drops a backslash and its letter. Use single quotes."
        findings.add("syntax", message, where)
    if isinstance(node, Scalar) and node.before_comment:
        message = (
            f'YAML drops everything from "#" on, which leaves {quoted(node)}. '
            "Put the text in double quotes, or the comment on a line of its own."
        )
        findings.add("comment-in-text", message, where)


class _TreeBuilder:
    def __init__(self, source: str, file: str, findings: Findings) -> None:
        self._events = yaml.parse(source, Loader=yaml.CBaseLoader)
        # YAML counts three more characters as line ends.
        for line_end in "\x85\u2028\u2029":
            source = source.replace(line_end, "\n")
        self._lines = source.split("\n")
        self._with_hash = {number for number, line in enumerate(self._lines) if "#" in line}
        self._file = file
        self._findings = findings
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._unused_anchors: dict[str, Where] = {}
        self._weight = 0

    def document(self) -> Node:
        roots = [
            self._node(event, 0, 0) for event in self._events if isinstance(event, yaml.NodeEvent)
        ]
        roots = [root for root in roots if root != ""]
        if len(roots) > 1:
            message = 'A second document starts here. Remove the "---" line.'
            raise ContentError("syntax", message, roots[1].where)
        for name, where in self._unused_anchors.items():
            self._findings.add("syntax", f'YAML drops "&{name}". {_QUOTE_IT}', where)
        return roots[0] if roots else Scalar("", Where(self._file, 1))

    def _where(self, event: yaml.Event) -> Where:
        return Where(self._file, event.start_mark.line + 1 if event.start_mark else None)

    def _node(self, event: yaml.Event, depth: int, indent: int) -> Node:
        where = self._where(event)
        if depth > MAX_DEPTH:
            raise _too_deep(where)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), where)
        if tag := getattr(event, "tag", None):
            self._findings.add("syntax", f"YAML drops the tag {quoted(tag)}. {_QUOTE_IT}", where)
        before = self._weight
        self._weight += _NODE_WEIGHT
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            self._weight += len(event.value)
            node = Scalar(event.value, where)
            if not event.style and self._comment_follows(event, indent):
                node.before_comment = True
            elif event.style == '"' and _EATEN_LETTER.search(event.value):
                node.lost_backslash = True
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self._sequence(where, depth + 1, indent)
        else:
            node = self._mapping(where, depth + 1)
        if self._weight > 2 * MAX_FILE_BYTES:
            message = "With its aliases written out, this file is too large. Split or simplify it."
            raise ContentError("over-limit", message, where)
        if anchor := getattr(event, "anchor", None):
            self._anchors[anchor] = (node, self._weight - before)
            self._unused_anchors[anchor] = where
        return node

    def _alias(self, name: str, where: Where) -> Node:
        if name not in self._anchors:
            raise ContentError("syntax", f'YAML takes "*{name}" for an alias. {_QUOTE_IT}', where)
        node, weight = self._anchors[name]
        self._unused_anchors.pop(name, None)
        self._weight += weight
        return node

    def _comment_follows(self, event: yaml.ScalarEvent, indent: int) -> bool:
        end = event.end_mark
        if end is None or self._with_hash.isdisjoint((end.line, end.line + 1)):
            return False
        if self._lines[end.line][end.column : end.column + 200].lstrip().startswith("#"):
            return True
        # A wrapped line that happens to start with "#1" is lost in the same way.
        following = "".join(self._lines[end.line + 1 : end.line + 2])
        return following[: indent + 1].isspace() and bool(re.match(r" +#\S", following))

    def _sequence(self, where: Where, depth: int, indent: int) -> Sequence:
        sequence = Sequence(where)
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            if len(sequence.items) == MAX_CARDS:
                raise too_many_cards(self._where(event))
            sequence.items.append(self._node(event, depth, indent))
        return sequence

    def _mapping(self, where: Where, depth: int) -> Mapping:
        mapping = Mapping(where)
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            indent = event.start_mark.column if event.start_mark else 0
            key = self._node(event, depth, indent)
            value = self._node(next(self._events), depth, indent)
            if not isinstance(key, Scalar):
                self._findings.add("syntax", f"YAML takes braces for a block. {_QUOTE_IT}", where)
            elif (name := key.strip().lower()) in mapping.entries:
                message = (
                    f"{quoted(key)} is already set on line {mapping.keys[name].line}. Remove one; "
                    'if a new list entry starts here, it needs "- " in front.'
                )
                self._findings.add("duplicate-key", message, key.where)
            else:
                mapping.entries[name] = value
                mapping.keys[name] = key.where
        return mapping


def overlay(shipped: Node, own: Node) -> Node:
    """Return `own`, with whatever key it lacks taken from `shipped`."""
    if not isinstance(shipped, Mapping):
        return own
    if not isinstance(own, Mapping):
        return shipped if own == "" else own
    entries = dict(shipped.entries)
    for key, value in own.entries.items():
        entries[key] = overlay(entries[key], value) if key in entries else value
    return Mapping(own.where, entries, shipped.keys | own.keys)


def as_data(node: Node) -> object:
    """Return a tree as plain lists, dicts and strings."""
    if isinstance(node, Mapping):
        return {key: as_data(value) for key, value in node.entries.items()}
    return [as_data(item) for item in node.items] if isinstance(node, Sequence) else str(node)
