"""Spread one question of a JSON or YAML bank over columns, whatever shape its choices have."""

import ast
import re
from contextlib import suppress
from string import ascii_lowercase, digits

from bitcoinlumbus_print.load.banks.columns import Named
from bitcoinlumbus_print.load.banks.headers import means, read_header
from bitcoinlumbus_print.load.banks.question import PICTURE, Place
from bitcoinlumbus_print.load.banks.table import MOST_HEADED, Record
from bitcoinlumbus_print.load.banks.words import truth_of
from bitcoinlumbus_print.load.text import MAX_FIELD_LENGTH

Value = str | bool | None | list["Value"] | dict[str, "Value"]
Item = dict[str, Value]

# A key that no file has, under which an item keeps its fault.
FAULT = "\0"
# The keys of a choice that is a block: those of its text, the likeliest first, and of its label.
_TEXT_KEYS = ("text", "content", "answer", "choice", "value", "title", "label", "name")
_LABEL_KEYS = ("id", "key", "letter", "label", "value", "option", "choice")


def scalar(value: Value) -> str:
    """Return a single value as text, or "" for any other."""
    if isinstance(value, bool):
        return str(value)
    # JSON can hold half of a surrogate pair, which no file can.
    return (
        value.encode(errors="surrogatepass").decode(errors="replace")
        if isinstance(value, str)
        else ""
    )


def is_question(item: Value, named: Named) -> bool:
    if not isinstance(item, dict):
        return False
    given = [header.casefold() for field, header in named if field == "question"]
    fields = {read_header(key).field for key in item}
    return (
        bool(_question_key(item))
        or any(key.casefold() in given for key in item)
        or (
            "question" in fields
            and "answer" in fields
            and not any(map(_holds_blocks, item.values()))
        )
    )


def _holds_blocks(value: Value) -> bool:
    return isinstance(value, list) and any(isinstance(own, dict) for own in value)


def _question_key(item: Item) -> str:
    """Return the key of the question's text. Beside choices, a mere "text" or "title" is it."""
    texts = [key for key, value in item.items() if _text_of(value)]
    if own := [key for key in texts if read_header(key).field == "question"]:
        return own[0]
    lists = [key for key, value in item.items() if isinstance(value, list | dict | bool)]
    if not any(read_header(key).field in ("choices", "answer", "wrong") for key in lists):
        return ""
    return next(
        (key for name in ("text", "statement", "title") for key in texts if key.lower() == name), ""
    )


def record_of(item: Item, place: Place) -> Record:
    record, question_key = Record(place), _question_key(item)
    choices_key = _choices_key(item)
    for key, value in item.items():
        if key == question_key and not read_header(key).field:
            record.cells["question"] = _text_of(value)
        elif key == choices_key:
            continue
        elif not isinstance(value, list | dict):
            record.cells[key] = scalar(value)
        else:
            record.cells |= _cells_of(key, value)
    if choices_key:
        _add_choices(record, choices_key, item[choices_key])
    return record


def _choices_key(item: Item) -> str:
    """Return the key of the choices: "options" or, where there are none, "answers"."""
    groups = {
        read_header(key).field: key
        for key, value in item.items()
        if isinstance(value, list | dict) and value and not means(key, "right")
    }
    has_wrong = any(read_header(key).field == "wrong" for key in item)
    others = "" if has_wrong else groups.get("answer") or groups.get("choice", "")
    return groups.get("choices") or others


def _cells_of(key: str, group: list[Value] | Item) -> dict[str, str]:
    """Return the cells for a list or block that does not hold the choices."""
    field = read_header(key).field
    if isinstance(group, dict):
        if field and (text := _text_of(group)):
            return {key: text}
        cells: dict[str, str] = {}
        for name, value in group.items():
            own = name if read_header(name).field in ("answer", "wrong") else f"{key} {name}"
            cells |= _cells_of(own, value) if isinstance(value, list) else {own: scalar(value)}
        return cells
    texts = list(map(_text_of, group))
    if field in ("wrong", ""):
        return {f"{key} {number}": text for number, text in enumerate(texts[:MOST_HEADED], 1)}
    return {key: "\n".join(texts[:1] if field == "topic" else texts)}


def _add_choices(record: Record, key: str, group: Value) -> None:
    """Add the choices in the order of their labels, and put a key that is a label as a letter."""
    assert isinstance(group, list | dict)
    if isinstance(group, dict) and any(means(name, "right") for name in group):
        record.cells |= _cells_of(key, group)
        return
    if isinstance(group, list):
        labeled = [(_label_of(choice), choice) for choice in map(_as_block, group)]
    elif all(isinstance(value, bool) for value in group.values()):
        labeled = [("", {"text": text, "correct": right}) for text, right in group.items()]
    else:
        labeled = list(group.items())
    short_labels = "".join(sorted(read_header(label).label or "?" for label, _ in labeled))
    if any(run.startswith(short_labels) for run in (ascii_lowercase, digits, digits[1:])):
        labeled.sort(key=lambda pair: read_header(pair[0]).label)
    for _, choice in labeled:
        record.add_choice(_text_of(choice), right=_is_right(choice))
        if isinstance(choice, dict) and any(map(_is_picture, choice.items())):
            record.fault = PICTURE
        elif isinstance(choice, list | dict) and choice and not _text_of(choice):
            record.fault = 'a choice that is no text. In YAML, put one that holds ": " in quotes'
    labels = [label for label, _ in labeled]
    for header, text in record.cells.items():
        # A mere number may be a label or a place; the file's other keys settle that.
        is_label = text and labels.count(text) == 1 and not (len(text) == 1 and text.isdigit())
        if is_label and read_header(header).field == "answer":
            record.cells[header] = f"option {ascii_lowercase[min(labels.index(text), MOST_HEADED)]}"


def _as_block(choice: Value) -> Value:
    """Return a choice such as ["Gold", true] or {"correct": "Gold"} as its text and its flag."""
    if isinstance(choice, list) and len(choice) == 2 and isinstance(choice[1], bool):
        return {"text": choice[0], "correct": choice[1]}
    if isinstance(choice, dict) and len(choice) == 1:
        [(key, value)] = choice.items()
        if isinstance(value, bool):
            return {"text": key, "correct": value}
        if means(key, "right") or means(key, "wrong"):
            return {"text": value, "correct": means(key, "right")}
        if read_header(key).field == "choice":
            return {"label": key, "text": value}
    return choice


def _is_picture(entry: tuple[str, Value]) -> bool:
    return read_header(entry[0]).field == "picture" and bool(entry[1])


def _text_of(value: Value) -> str:
    """Return a value's text. A block has it under a key such as "text"."""
    if not isinstance(value, dict):
        return scalar(value)
    texts = {key: scalar(own) for key, own in value.items() if isinstance(own, str)}
    for name in _TEXT_KEYS:
        for key, text in texts.items():
            is_named = name in key.lower() or means(key, name)
            if is_named and not any(means(key, other) for other in ("id", "right", "number")):
                return text
    return ""


def _label_of(choice: Value) -> str:
    if not isinstance(choice, dict):
        return ""
    labels = (
        scalar(own) for name in _LABEL_KEYS for key, own in choice.items() if key.lower() == name
    )
    return next((label for label in labels if label != _text_of(choice)), "")


def _is_right(choice: Value) -> bool:
    if not isinstance(choice, dict):
        return False
    flags = (
        scalar(own)
        for key, own in choice.items()
        if read_header(key).field == "answer" and means(key, "right")
    )
    return any(flag == "1" or truth_of(flag) for flag in flags)


def listed_in(cell: str) -> list[str]:
    """Return the choices in one cell: a program's list, one a line, or parted by bars."""
    if cell.startswith("[") and len(cell) <= MAX_FIELD_LENGTH:
        with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            listed = ast.literal_eval(cell)
            # Python would join the strings of a list that has no commas.
            if (
                isinstance(listed, list)
                and len(listed) > 1
                and not re.search(r"['\"]\s+['\"]", cell)
            ):
                return [scalar(str(choice)) for choice in listed]
        return []
    return [choice.strip() for choice in cell.split("\n" if "\n" in cell else "|") if cell]
