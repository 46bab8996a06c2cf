"""Read Moodle's GIFT text: a question, then its choices in braces, as in {~Rent =Interest}."""

import re
from collections.abc import Iterator

from bitcoinlumbus_print.load.banks.forms.moodle import own_category
from bitcoinlumbus_print.load.banks.question import OPEN_QUESTION, Place
from bitcoinlumbus_print.load.banks.table import Record, Table, table_of

# An escaped sign is hidden as a private character until the question has been taken apart.
_SIGNS = "~=#{}:\\n"
_HIDDEN = {sign: chr(0x10FF00 + number) for number, sign in enumerate(_SIGNS)}
_SHOWN = str.maketrans({hidden: sign.replace("n", "\n") for sign, hidden in _HIDDEN.items()})
_ESCAPE = re.compile(rf"\\([{re.escape(_SIGNS)}])")
_BRACES = re.compile(r"\{\s*(?:[=~]|(?:T|F|TRUE|FALSE)\s*[#}])")
_QUESTION = re.compile(r"(?:::[^{}]*?::)?([^{}]*)\{([^{}]*)\}([^{}]*)", re.DOTALL)
_FORMAT = re.compile(r"^\s*\[(?:html|moodle|plain|markdown)\]")
_WEIGHT = re.compile(r"\s*%(-?)([\d.,]+)%")
_TRUTHS = {"T": "true", "TRUE": "true", "F": "false", "FALSE": "false"}
_CATEGORY = "$CATEGORY:"
_BLANK = "_____"


def is_gift(text: str) -> bool:
    """Tell whether choices in braces are no mere accident, as in one question on code."""
    blocks = [block for _, block in _blocks(text) if not block.startswith(_CATEGORY)]
    return bool(blocks) and 4 * sum(bool(_BRACES.search(block)) for block in blocks) >= len(blocks)


def read_gift(text: str) -> Table:
    records, category = [], ""
    for line, block in _blocks(text):
        if block.startswith(_CATEGORY):
            category = own_category(block.removeprefix(_CATEGORY))
            continue
        record = Record(Place("line", line), {"topic": category})
        records.append(record)
        if parts := _QUESTION.fullmatch(_ESCAPE.sub(lambda sign: _HIDDEN[sign[1]], block)):
            _fill(record, *parts.groups())
        elif "{" not in block:
            record.fault = "text without choices. If questions need it, repeat it in each"
        else:
            record.fault = "more than one pair of braces. Put a blank line between two questions"
    return table_of(records)


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    """Yield each paragraph with the number of its first line, without comments."""
    lines: dict[int, str] = {}
    written, in_braces = text.split("\n"), False
    for number, line in enumerate([*map(str.strip, written), ""], 1):
        is_category = line.startswith(_CATEGORY)
        # People leave blank lines between the choices too.
        is_open = in_braces and number <= len(written)
        if lines and (is_category or not (line or is_open)):
            yield min(lines), "\n".join(lines.values())
            lines, in_braces = {}, False
        if is_category:
            yield number, line
        elif line and not line.startswith("//"):
            lines[number], signs = line, _ESCAPE.sub("", line)
            in_braces = signs.rfind("{") > signs.rfind("}") or (in_braces and "}" not in signs)


def _fill(record: Record, before: str, braced: str, after: str) -> None:
    braced, _, feedback = braced.partition("####")
    question = f"{before.rstrip()} {_BLANK}{after}" if after.strip() else before
    record.cells |= {"question": _shown(question), "explanation": _shown(feedback)}
    truth = _TRUTHS.get(braced.partition("#")[0].strip().upper())
    choices = _choices(braced)
    if truth:
        record.cells["answer"] = truth
    elif "->" in braced and "~" not in braced:
        record.fault = "a question of matching pairs. Ask for one pair, with two to four choices"
    elif braced.lstrip().startswith("#") or not any(choice[0] == "~" for choice in choices):
        record.fault = OPEN_QUESTION
    elif not all(choice[0] in "=~" for choice in choices):
        record.fault = "a choice that starts with neither = nor ~"
    elif _has_stray_tilde(braced):
        record.fault = r'a "~" that may be text or may start a choice. For text, write "\~"'
    else:
        for choice in choices:
            _add_choice(record, choice)


def _has_stray_tilde(braced: str) -> bool:
    """Tell whether most choices have a line of their own, but one line seems to hold two."""
    lines = [line for line in braced.strip().split("\n") if line.startswith(("=", "~"))]
    return 0 < 2 * sum("~" in line[1:] for line in lines) <= len(lines)


def _choices(braced: str) -> list[str]:
    """Split the choices. If each has a line of its own, a sign inside one is text, as in E=mc²."""
    lines = braced.strip().split("\n")
    has_own_lines = len(lines) > 1 and not any(re.search(r"\s~\S", line) for line in lines)
    choices = re.split(r"\n(?=[=~])" if has_own_lines else r"(?=[=~])", braced.strip())
    return [choice for choice in choices if choice]


def _add_choice(record: Record, choice: str) -> None:
    text, is_right = choice[1:].partition("#")[0], choice[0] == "="
    if weight := _WEIGHT.match(text):
        text, is_right = text[weight.end() :], not weight[1] and bool(weight[2].strip("0.,"))
    if re.search(r"\w#(?:\s|$)", choice):
        record.fault = r'a "#" that may be text or may start feedback. For text, write "\#"'
    record.add_choice(_shown(text), right=is_right)


def _shown(text: str) -> str:
    return _FORMAT.sub("", text).translate(_SHOWN).strip()
