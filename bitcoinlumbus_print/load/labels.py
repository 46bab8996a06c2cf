"""Read labels.yaml: every printed word, by a dotted key such as "card.scan_site"."""

from collections.abc import Iterator

from bitcoinlumbus_print.load.settings_files import read_once, read_settings
from bitcoinlumbus_print.load.shipped_language import shipped_labels
from bitcoinlumbus_print.load.source import SHIPPED_CONTENT, File
from bitcoinlumbus_print.load.yaml_tree import Mapping, Node, Scalar, read_yaml, report_lost_text
from bitcoinlumbus_print.model.findings import Findings, quoted, suggestion
from bitcoinlumbus_print.model.text import Text, tidy


def load_labels(file: File, language: str, findings: Findings) -> dict[str, Text]:
    """Return all labels. An absent or faulty one is the shipped one, in this language if any."""
    own: dict[str, Text] = {}
    if file.exists():
        shipped = read_once(read_yaml, SHIPPED_CONTENT / "labels.yaml", findings)
        with findings.catching():
            own.update(_flatten(read_settings(file, findings), shipped, "", findings))
    english = labels_for("en", findings)
    # Reading a translation takes time, and a full copy of the labels needs none.
    return (english if english.keys() <= own.keys() else labels_for(language, findings)) | own


def labels_for(language: str, findings: Findings) -> dict[str, Text]:
    """Return the shipped labels: in this language if that is shipped, and else in English."""
    shipped = read_once(read_yaml, SHIPPED_CONTENT / "labels.yaml", findings)
    english = dict(_flatten(shipped, shipped, "", findings))
    return english | shipped_labels(language, english)


def _flatten(node: Node, model: Node, key: str, findings: Findings) -> Iterator[tuple[str, Text]]:
    if isinstance(node, Mapping) and isinstance(model, Mapping):
        for name, child in node.entries.items():
            if name in model.entries:
                yield from _flatten(
                    child, model.entries[name], f"{key}.{name}".strip("."), findings
                )
            else:
                message = f"Unknown label {quoted(name)}. {suggestion(name, model.entries)}"
                findings.add("unknown-field", message, node.keys[name])
    elif isinstance(model, Mapping):
        if node != "":
            message = f'{key or "The file"} must be a block of "key: text" lines.'
            findings.add("bad-value", message, node.where)
    elif isinstance(node, Scalar) and tidy(node):
        report_lost_text(node, node.where, findings)
        yield key, Text(tidy(node), node.where)
    else:
        message = f"{key} must be text, in double quotes if it starts with a brace."
        findings.add("bad-value", message, node.where)
