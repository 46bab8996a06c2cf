"""Read a card file that is YAML."""

from collections.abc import Iterator

from bitcoinlumbus_print.load.card_fields import EXTRA_CHOICE, PICTURE, Entry, id_for_findings
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.yaml_tree import (
    Mapping,
    Node,
    Scalar,
    Sequence,
    read_yaml,
    report_lost_text,
)
from bitcoinlumbus_print.model.card import FIELDS
from bitcoinlumbus_print.model.findings import ContentError, Findings, Where, quoted, suggestion
from bitcoinlumbus_print.model.text import Text, tidy

_KEYWORD_FIELDS = ("id", "level", "topic", "answer", "retired", "waive")
_CARD_SHAPE = 'Each card starts with "- id:", and its other fields line up under "id".'


def read_yaml_cards(file: File, encoding: str, findings: Findings) -> Iterator[Entry]:
    tree = read_yaml(file, findings, encoding)
    if tree == "":
        return
    if not isinstance(tree, Sequence):
        raise ContentError("syntax", f"This is not a list of cards. {_CARD_SHAPE}", tree.where)
    for node in tree.items:
        if isinstance(node, Mapping):
            yield _CardReader(node, findings).entry
        elif node != "":
            findings.add("syntax", f"This is not a card. {_CARD_SHAPE}", node.where)


class _CardReader:
    def __init__(self, card: Mapping, findings: Findings) -> None:
        self._findings = findings
        self._card_id = id_for_findings(card.entries.get("id"))
        self.entry = Entry(card.where)
        for name, node in self._known(card, FIELDS).items():
            if name == "sources":
                items = node.items if isinstance(node, Sequence) else [node]
                self.entry.fields[name] = [self._source(item) for item in items]
            elif name == "waive" and isinstance(node, Mapping):
                self.entry.fields[name] = [
                    Text(f"{code}: {tidy(self._text(reason, name))}", node.keys[code])
                    for code, reason in node.entries.items()
                ]
            else:
                self.entry.fields[name] = [self._text(node, name)]

    def _at(self, where: Where) -> Where:
        return where.on_card(self._card_id)

    def _known(self, block: Mapping, names: tuple[str, ...]) -> dict[str, Node]:
        for name, where in block.keys.items():
            if name not in names:
                hint = suggestion(name, names)
                if EXTRA_CHOICE.fullmatch(name):
                    hint = "A card has room for four choices. Keep the best four in a to d."
                elif PICTURE.fullmatch(name):
                    hint = "A card has no picture, as it is read aloud. Ask so that it needs none."
                message = f"Unknown field {quoted(name)}. {hint}"
                self._findings.add("unknown-field", message, self._at(where))
        return {name: node for name, node in block.entries.items() if name in names}

    def _text(self, node: Node | None, name: str) -> Text:
        if node is None:
            return Text()
        if not isinstance(node, Scalar):
            message = f'YAML reads "{name}" as a list or block. Put the text in double quotes.'
            self._findings.add("bad-value", message, self._at(node.where))
            self.entry.reported.add(name if name in FIELDS else "sources")
            return Text("", node.where)
        if name not in _KEYWORD_FIELDS:
            report_lost_text(node, self._at(node.where), self._findings)
        return node

    def _source(self, node: Node) -> Text:
        if not isinstance(node, Mapping):
            return self._text(node, "sources")
        parts = self._known(node, ("title", "url"))
        title, url = (tidy(self._text(parts.get(name), name)) for name in ("title", "url"))
        line = f"{title} | {url.replace('|', '%7C')}" if title or url else ""
        return Text(line, parts.get("url", node).where)
