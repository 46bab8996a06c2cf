"""Write YAML, and change values in a user's file while its comments and order stay."""

import json
import re
import textwrap
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import Any

import yaml
from yaml import CollectionNode, MappingNode, Node, ScalarNode

# Keys and list positions, from the top of the file.
Trail = Sequence[str | int]

_LINE_END = re.compile("[\n\x85\u2028\u2029]")
_PLAIN = re.compile(r"\w+(?:[ .-]\w+)*")
_COMMENT = re.compile(r"(?:^|\s)#")
_WIDTH = 100


def as_yaml(value: object) -> str:
    """Return a value as YAML on one line."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{as_yaml(k)}: {as_yaml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(as_yaml, value)) + "]"
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = str(value)
    return text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)


def yaml_text(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_WIDTH)


def with_values(text: str, values: Mapping[str, str]) -> str:
    """Set top-level keys to text that is already YAML. A key that is absent is added at the end."""
    for key, value in values.items():
        text = with_value(text, [key], value)
    return text.rstrip("\n") + "\n"


def with_value(text: str, trail: Trail, value: str) -> str:
    """Set one key to text that is already YAML. Absent keys on the way are added."""
    file = _File(text, trail)
    key, node, found = file.follow(trail)
    missing = trail[found:]
    for name in reversed(missing[1:]):
        value = f"{{{name}: {value}}}"
    if not missing:
        return file.replace(key, node, value)
    entry = f"{missing[0]}: {value}"
    if isinstance(node, MappingNode):
        return file.insert(node, len(node.value), entry)
    if key is None:
        return file.with_first_entry(entry)
    return file.replace(key, node, f"{{{entry}}}")


def with_item(text: str, trail: Trail, position: int, item: str) -> str:
    """Put text that is already YAML into a list."""
    file = _File(text, trail)
    _, node, found = file.follow(trail)
    if found == len(trail) and isinstance(node, CollectionNode):
        return file.insert(node, position, item)
    return with_value(text, trail, f"[{item}]")


def with_items(text: str, key: str, items: Mapping[str, str]) -> str:
    """Put lines of YAML in place of the blocks in a file's list, by their value under `key`."""
    return _File(text, ()).replace_items(key, items)


def only_items(text: str, key: str, kept: Container[str]) -> str:
    """Cut a file's list down to the items with these values under `key`. Return "" for none."""
    return _File(text, ()).keep_items(key, kept)


def without(text: str, trail: Trail, *, as_comment: bool = False) -> str:
    """Remove a key or a list item. Lines that hold a comment are kept, as comments."""
    file = _File(text, trail)
    _, parent, found = file.follow(trail[:-1])
    position = _position(parent, trail[-1]) if found == len(trail) - 1 else None
    if position is None or not isinstance(parent, CollectionNode):
        return text
    return file.remove(parent, position, as_comment)


def _entries(node: Node) -> list[tuple[Node, Node]]:
    """Return the first and last node of each entry: a key and its value, or an item twice."""
    if isinstance(node, MappingNode):
        return list(node.value)
    return [(item, item) for item in node.value] if isinstance(node, CollectionNode) else []


def _position(node: Node, step: str | int) -> int | None:
    if isinstance(step, int):
        return step
    keys = [str(key.value).strip().lower() for key, _ in _entries(node)]
    return keys.index(step) if step in keys else None


def _name_of(item: Node, key: str) -> str:
    """Return an item's text under `key`, or "" if it has none."""
    position = _position(item, key)
    name = None if position is None else _entries(item)[position][1].value
    return name if isinstance(name, str) else ""


def _all_nodes(node: Node) -> Iterator[Node]:
    yield node
    for entry in _entries(node):
        for child in dict.fromkeys(entry):
            yield from _all_nodes(child)


def _data(node: Node) -> object:
    if isinstance(node, MappingNode):
        return {key.value: _data(value) for key, value in node.value}
    return node.value if isinstance(node, ScalarNode) else [_data(item) for item in node.value]


class _File:
    """YAML text, and where its nodes lie in it. Each edit returns the new text."""

    def __init__(self, text: str, trail: Trail) -> None:
        self._read(text)
        # A change to what an alias shares would show in two places, so aliases are written out.
        nodes = list(_all_nodes(self._root))
        shared = {node for node in nodes if text.startswith("&", self._at(node.start_mark))}
        if shared and not shared.isdisjoint(_all_nodes(self.follow(trail[:1])[1])):
            self._read(self._without_aliases(nodes))

    def _read(self, text: str) -> None:
        self._text = text
        self._lines = [0, *(end.end() for end in _LINE_END.finditer(text)), len(text)]
        documents = yaml.compose_all(text, yaml.CBaseLoader)
        nothing = ScalarNode("", "", yaml.Mark("", 0, 0, 0, None, 0))
        self._root: Node = next((root for root in documents if root.value != ""), nothing)

    def _without_aliases(self, nodes: list[Node]) -> str:
        starting = {self._at(node.start_mark): node for node in nodes}
        anchors: dict[str, Node] = {}
        pieces, done = [], 0
        for token in yaml.scan(self._text, yaml.CBaseLoader):
            if isinstance(token, yaml.AnchorToken | yaml.AliasToken):
                start = self._at(token.start_mark)
                pieces.append(self._text[done:start])
                done = self._at(token.end_mark)
                if isinstance(token, yaml.AliasToken):
                    pieces.append(as_yaml(_data(anchors[token.value])))
                else:
                    anchors[token.value] = starting[start]
                    done += 1 if self._text.startswith(" ", done) else 0
        return "".join([*pieces, self._text[done:]])

    def follow(self, trail: Trail) -> tuple[Node | None, Node, int]:
        """Return the last key and value on the trail that exist, and how many steps led there."""
        key, node = None, self._root
        for found, step in enumerate(trail):
            if (position := _position(node, step)) is None:
                return key, node, found
            key, node = _entries(node)[position]
        return key, node, len(trail)

    def with_first_entry(self, entry: str) -> str:
        """Put an entry into a file that has none, inside its last document."""
        start = end = len(self._text)
        for event in yaml.parse(self._text, yaml.CBaseLoader):
            if isinstance(event, yaml.DocumentStartEvent):
                start = end = len(self._text)
            elif isinstance(event, yaml.ScalarEvent) and event.style:  # An empty text, such as "".
                start, end = self._at(event.start_mark), self._at(event.end_mark)
            elif isinstance(event, yaml.DocumentEndEvent) and event.explicit and start == end:
                start = end = self._at(event.start_mark)
        return f"{self._text[:start].rstrip()}\n{entry}\n{self._text[end:]}".lstrip("\n")

    def replace(self, key: Node | None, old: Node, new: str) -> str:
        if key is None or (isinstance(old, ScalarNode) and old.value):
            return self._splice(self._at(old.start_mark), self._end(old), new)
        return self._splice(self._end(key), self._end(old), f": {new}")

    def replace_items(self, key: str, items: Mapping[str, str]) -> str:
        """Replace whole items. An old line that holds a comment is kept, as a comment."""
        pieces, done = [], 0
        for item, _ in _entries(self._root):
            if (name := _name_of(item, key)) not in items:
                continue
            start = self._start_of_item(item)
            end = self._line_end(self._end(item)) + 1
            indent = " " * self._root.start_mark.column
            lines = [*self._commented_lines(item, start, end), items[name]]
            pieces += [self._text[done:start], textwrap.indent("".join(lines), indent)]
            done = end
        return "".join([*pieces, self._text[done:]])

    def keep_items(self, key: str, kept: Container[str]) -> str:
        """Remove the other items, each with the blank line after it."""
        items = [item for item, _ in _entries(self._root)]
        dropped = [item for item in items if _name_of(item, key) not in kept]
        if len(dropped) == len(items):
            return ""
        pieces, done = [], 0
        for item in dropped:
            pieces.append(self._text[done : self._start_of_item(item)])
            done = self._line_end(self._end(item)) + 1
            done += self._text.startswith("\n", done)
        return "".join([*pieces, self._text[done:]]).rstrip("\n") + "\n"

    def _start_of_item(self, item: Node) -> int:
        """Return the start of the line that holds a list item's dash."""
        number, start = item.start_mark.line, self._at(item.start_mark)
        while number and not self._text[self._lines[number] : start].lstrip(" ").startswith("-"):
            number -= 1
        return self._lines[number]

    def _commented_lines(self, item: Node, start: int, end: int) -> Iterator[str]:
        texts = [node for node in _all_nodes(item) if isinstance(node, ScalarNode)]
        for sign in _COMMENT.finditer(self._text, start, end):
            at = sign.end() - 1
            if not any(self._at(own.start_mark) <= at < self._end(own) for own in texts):
                line = self._text[self._text.rfind("\n", 0, at) + 1 : self._line_end(at)]
                yield f"# {line.strip().removeprefix('# ')}\n"

    def insert(self, parent: CollectionNode, position: int, entry: str) -> str:
        entries = _entries(parent)
        before = self._end(entries[position - 1][1]) if position else None
        if parent.flow_style:
            if before is not None:
                return self._splice(before, before, f", {entry}")
            inside = self._at(parent.start_mark) + 1
            return self._splice(inside, inside, f"{entry}, " if entries else entry)
        dash = "" if isinstance(parent, MappingNode) else "- "
        line = " " * parent.start_mark.column + dash + entry
        if before is not None:
            return self._splice(self._line_end(before), self._line_end(before), f"\n{line}")
        first = self._lines[parent.start_mark.line]
        return self._splice(first, first, f"{line}\n")

    def remove(self, parent: CollectionNode, position: int, as_comment: bool) -> str:
        text, (first, last) = self._text, _entries(parent)[position]
        start, end = self._at(first.start_mark), self._end(last)
        if parent.flow_style:
            if comma := re.match(r"\s*, *(\n *)?", text[end:]):
                return self._splice(start, end + comma.end(), "")
            if comments := re.match(r"((?:\s*#.*\n)+\s*),", text[end:]):
                return self._splice(start, end + comments.end(), comments[1])
            return re.sub(r", *\Z", "", text[:start]) + text[end:]
        line_start = self._lines[first.start_mark.line]
        if not isinstance(parent, MappingNode):
            line_start = self._start_of_item(first)
        elif text[line_start:start].strip():
            return self._splice(start, end, "")  # The line's dash has to stay.
        start, end = line_start, self._line_end(end) + 1
        if as_comment or _COMMENT.search(text[start:end]):
            indent = rf"(?m)^( {{0,{parent.start_mark.column}}})(?=.)"
            return self._splice(start, end, re.sub(indent, r"\1# ", text[start:end]))
        # A blank line between entries is not doubled.
        spaced = text.startswith("\n", end) and (start == 0 or text.endswith("\n\n", 0, start))
        return self._splice(start, end + 1 if spaced else end, "")

    def _at(self, mark: Any) -> int:
        return int(self._lines[mark.line] + mark.column)

    def _end(self, node: Node) -> int:
        """Return where a node's own text ends. PyYAML's end includes the comments after a block."""
        if isinstance(node, CollectionNode) and not node.flow_style:
            return self._end(_entries(node)[-1][1])
        end = self._at(node.end_mark)
        while end and self._text[end - 1].isspace():
            end -= 1
        return end

    def _line_end(self, offset: int) -> int:
        end = self._text.find("\n", offset)
        return len(self._text) if end < 0 else end

    def _splice(self, start: int, end: int, new: str) -> str:
        return self._text[:start] + new + self._text[end:]


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", str(text), style)

    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_multi_representer(str, _Dumper.represent_text)
