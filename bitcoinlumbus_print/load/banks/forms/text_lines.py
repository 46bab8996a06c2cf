"""Tell what each line of a typed quiz is, by itself: a choice, an answer, a numbered question."""

import re
from string import ascii_lowercase

from msgspec import Struct

from bitcoinlumbus_print.load.banks.headers import read_header
from bitcoinlumbus_print.load.banks.words import languages, words_in

_RULE = re.compile(r"[-=_*~#\s]{3,}|</?details>")
_SUMMARY = re.compile(r"(?:<details>\s*)?<summary>(.*)</summary>(.*)")
_HEADING = re.compile(r"#{1,6}\s+")
_BULLET = re.compile(r"[-+•>*]\s+|_{2,}\s*(?=\d+[.)])")
_BOLD_START = re.compile(r"([^\w\s*(]{1,2} ?|)\*\*(.+?)\*\*")
_KEYCAPS = re.compile("(?:\\d\ufe0f?\u20e3|🔟)+")
# The word in "Option A: Gold".
_WORDED_CHOICE = re.compile(r"(\w+) (?=\(?[A-H][.:)])")
_CHECKBOX = re.compile(r"\[([ xX])\]\s+(.*)")
_CHOICE = re.compile(
    r"([*✓✔✅]\s*)?(?:[(\[]?([A-Ha-h])[)\]]\.?|([A-Ha-h])(?:\.(?![a-z]\.)|:\s|\s[-–]\s))\s*(.*)"
)
_BARE_NUMBER = re.compile(r"\(?(\d{1,4})(?:\\?[.):]-?(?!\d)|\s+[-–]\s|$)\s*(.*)")
_WORD_AND_NUMBER = re.compile(r"([^\W\d]+)\.? ?#?(\d{1,4})\s*(?:[.):–-]\s*|\s|$)(.*)")
_LABEL = re.compile(r"[^\w\s(]{0,2}\s*([^\W\d][\w ]{0,30}?)\s*(:|\.(?=\s+\(?\w\)?$)|$)\s*(.*)")
# Test generators go on after the key, as in "ANS: B  PTS: 1  DIF: Easy".
_POINTS = re.compile(r"\s+PTS:\s.*")
_LINK = re.compile(r"\[([^\[\]|]+)\]\((https?://\S+)\)|https?://\S+")
_LABELED_FIELDS = (
    "question",
    "answer",
    "explanation",
    "details",
    "sources",
    "topic",
    "level",
    "id",
)


class Line(Struct):
    """A filled line. `text` is without Markdown's signs for a heading, a bullet or bold type.

    `kind` is "choice", "number", a field's name or "". `rest` is what follows the letter, the
    number or the field's name, and `value` the number, or the letter's place from 0.
    """

    number: int
    text: str
    after_gap: bool
    is_indented: bool
    is_heading: bool
    kind: str = ""
    value: int = 0
    rest: str = ""
    is_ticked: bool = False
    # "Question 3" cannot be the start of a sentence, as "3. Oktober" is.
    is_surely_numbered: bool = False


def read_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    after_gap = True
    for number, written in enumerate(text.split("\n"), 1):
        if not written.strip() or _RULE.fullmatch(written.strip()):
            after_gap = True
            continue
        heading = _HEADING.match(written)
        plain = written[heading.end() if heading else 0 :].strip()
        line = Line(number, plain, after_gap, written[0].isspace(), bool(heading))
        _classify(line, lines[-1] if lines else None)
        lines.append(line)
        after_gap = False
    return lines


def _classify(line: Line, above: Line | None) -> None:
    text = line.text[bullet.end() :] if (bullet := _BULLET.match(line.text)) else line.text
    if summary := _SUMMARY.fullmatch(text.removesuffix("</details>")):
        text = f"{summary[1]}: {summary[2]}"
    is_bold = bool(_BOLD_START.fullmatch(text))
    if bold := _BOLD_START.match(text):
        text = bold[1] + bold[2] + text[bold.end() :]
    if keycaps := _KEYCAPS.match(text):
        digits = re.sub(r"\D", "", keycaps[0].replace("🔟", "10"))
        text = f"{digits}. {text[keycaps.end() :]}"
    if (worded := _WORDED_CHOICE.match(text)) and read_header(worded[1]).field == "choices":
        text = text[worded.end() :]
    if box := _CHECKBOX.fullmatch(text):
        follows_choice = above and above.kind == "choice"
        line.kind, line.value = "choice", above.value + 1 if above and follows_choice else 0
        line.rest, line.is_ticked = box[2], box[1] != " "
    elif choice := _CHOICE.fullmatch(text):
        line.kind, line.value = "choice", ascii_lowercase.index((choice[2] or choice[3]).lower())
        line.rest, line.is_ticked = f"**{choice[4]}**" if is_bold else choice[4], bool(choice[1])
    elif numbered := _BARE_NUMBER.fullmatch(text):
        line.kind, line.value, line.rest, line.text = "number", int(numbered[1]), numbered[2], text
    elif (named := _WORD_AND_NUMBER.fullmatch(text)) and read_header(named[1]).field == "question":
        line.kind, line.value, line.rest = "number", int(named[2]), named[3]
        line.is_surely_numbered = True
    elif link := _LINK.fullmatch(text):
        line.kind, line.rest = "sources", f"{link[1]} | {link[2]}" if link[1] else text
    elif (label := _LABEL.fullmatch(text)) and read_header(label[1]).field in _LABELED_FIELDS:
        line.kind, line.rest = read_header(label[1]).field, label[3]
        if line.kind == "answer":
            line.rest = _POINTS.sub("", line.rest)


def only_names_a_type(line: Line) -> bool:
    """Tell whether a line is one such as "Multiple Choice", which an export adds."""
    known = (words_in(own) for language in languages().values() for own in language.type_lines)
    return words_in(line.text) in known
