"""Read a typed quiz, such as Moodle's Aiken text: questions, lettered choices and "Answer: B".

The runs of choices are found first. The lines between two runs are then shared out between the
question above and the one below. Where it is unclear whose a line is, both are left out.
"""

import math
import re
from itertools import pairwise

from msgspec import Struct

from bitcoinlumbus_print.load.banks.forms.text_lines import Line, only_names_a_type, read_lines
from bitcoinlumbus_print.load.banks.question import OPEN_QUESTION, Notes, Place
from bitcoinlumbus_print.load.banks.table import Record, Table, table_of
from bitcoinlumbus_print.model.findings import quoted

_UNCLEAR_START = "it is unclear where the question starts. Number it, or make it one paragraph"
_UNCLEAR_END = (
    'a line after the choices that is unclear. Start it with "Answer:" or "Explanation:", or put '
    "a blank line before the next question"
)
_UNLETTERED = "choices that are not lettered A, B, C, D in order, each on its own line"
_STRAY = "text that belongs to no question. If one needs it, put it after that one's number"
# These fields stand after the choices. The others may stand before the question too.
_CLOSING_FIELDS = ("answer", "explanation", "details", "sources")
_OPENING_FIELDS = ("topic", "level", "id")
_FIELDS = (*_CLOSING_FIELDS, *_OPENING_FIELDS)
_LISTED_KEY = re.compile(r"(\d{1,4})\s*[.):=–-]?\s*\(?([A-Ja-j])\b[).]?[\s,;]*")
_LONGEST_HEADING = 8
_MOST_NAMED = 4


class _Question(Struct):
    """A question's lines: those that lead up to its choices, those, and the ones after them."""

    head: list[Line]
    choices: list[Line]
    tail: list[Line] = []
    fault: str = ""
    # The line that holds the question's number, and that number.
    numbered: Line | None = None


def has_lettered_choices(text: str) -> bool:
    return bool(_runs(read_lines(text)))


def read_lettered(text: str, notes: Notes) -> Table:
    lines, listed_keys = _without_key_list(read_lines(text))
    runs = _runs(lines)
    ends = [0, *(run.stop for run in runs)]
    questions = [
        _Question(lines[end : run.start], lines[run]) for end, run in zip(ends, runs, strict=False)
    ]
    questions.append(_Question(lines[ends[-1] :], []))
    _find_numbers(questions[:-1])
    records, topic = [], ""
    headings: list[Line] = []
    for above, question in zip([None, *questions], questions, strict=False):
        records += _share_out(above, question, headings)
    if headings:
        named = ", ".join(
            f"{quoted(own.text, 30)} (line {own.number})" for own in headings[:_MOST_NAMED]
        )
        more = f" and {len(headings) - _MOST_NAMED} more" if headings[_MOST_NAMED:] else ""
        notes.add(f"Passed over as headings: {named}{more}.")
    numbers = [question.numbered.value for question in questions if question.numbered]
    for question in questions[:-1]:
        record = _record(question)
        topic = record.cells.setdefault("topic", topic)
        if question.numbered and numbers.count(number := question.numbered.value) == 1:
            record.cells.setdefault("answer", listed_keys.get(number, ""))
        records.append(record)
    return table_of(sorted(records, key=lambda record: record.place), "letter")


def _without_key_list(lines: list[Line]) -> tuple[list[Line], dict[int, str]]:
    """Take off a list at the end such as "Answers: 1. B, 2. C", and return its keys by number."""
    keys: list[tuple[str, str]] = []
    for at in reversed(range(len(lines))):
        line = lines[at]
        text = line.rest if line.kind == "answer" else line.text
        if _LISTED_KEY.sub("", text):
            break
        keys += _LISTED_KEY.findall(text)
        if line.kind == "answer":
            is_list = len(keys) == len(dict(keys)) > 1
            return (lines[:at], {int(n): key for n, key in keys}) if is_list else (lines, {})
    return lines, {}


def _runs(lines: list[Line]) -> list[slice]:
    """Return where each question's choices are: from an A that a later letter follows."""
    runs: list[slice] = []
    start = last = None
    for at, line in enumerate([*lines, None]):
        is_choice = line and line.kind == "choice"
        if line and is_choice and line.value and start is not None:
            last = at
        elif not line or is_choice or line.kind not in ("", "number") or _opens(line):
            if start is not None and last is not None:
                runs.append(slice(start, last + 1))
            start, last = at if line and is_choice and not line.value else None, None
    return runs


def _opens(line: Line) -> bool:
    return line.kind == "number" and (line.after_gap or line.is_surely_numbered)


def _find_numbers(questions: list[_Question]) -> None:
    """Find each question's number, if the text numbers its questions: "3. Oktober" is a date."""
    found: list[Line] = []
    for question in questions:
        numbers = [line for line in question.head if line.kind == "number"]
        sure = [line for line in numbers if line.is_surely_numbered]
        due = [line for line in numbers if line.value == (found[-1].value if found else 0) + 1]
        question.numbered = next(iter(sure or due or numbers), None)
        found += [question.numbered] if question.numbered else []
    values = [line.value for line in found]
    has_sequence = 1 in values[:1] or any(b == a + 1 for a, b in pairwise(values))
    is_numbered = has_sequence and 2 * len(found) > len(questions)
    neighbors = iter(zip([0, *values], values, [*values[1:], math.inf], strict=False))
    for question in questions:
        if not question.numbered:
            continue
        before, own, after = next(neighbors)
        if question.numbered.is_surely_numbered:
            continue
        if not is_numbered:
            question.numbered = None
        elif not (own in (1, before + 1, after - 1) or before < own < after):
            question.fault = "a number that is out of order, and so may be a part of the question"


def _share_out(above: _Question | None, question: _Question, passed: list[Line]) -> list[Record]:
    """Move the lines that belong to the question above out of this one's head.

    Add headings to `passed`, and return a record for any other lines that belong to neither.
    """
    lines = question.head
    start = _start_of(question)
    end = _end_of_tail(lines[:start]) if above else 0
    if start is None:
        start, is_clear = _unmarked_start(lines, end, has_tail=bool(above))
        end = min(end, start)
        if not is_clear:
            question.fault = question.fault or _UNCLEAR_START
        if above and not is_clear and lines[start:] and not lines[start].after_gap:
            above.fault = above.fault or _UNCLEAR_END
    if above:
        above.tail = lines[:end]
    between = lines[end:start]
    question.head = [line for line in between if line.kind in _OPENING_FIELDS] + lines[start:]
    strays = [line for line in between if line.kind not in _OPENING_FIELDS]
    return _without_open_questions(question) + _stray_records(strays, above, question, passed)


def _start_of(question: _Question) -> int | None:
    """Return where a question starts among the lines before its choices, if something marks it."""
    if not question.choices:
        return len(question.head)
    marks = (at for at, line in enumerate(question.head) if line is question.numbered)
    labels = (at for at, line in enumerate(question.head) if line.kind == "question")
    return next(marks, next(labels, None))


def _end_of_tail(lines: list[Line]) -> int:
    """Return how many lines after a question's choices are its own: whole paragraphs of them."""
    end = 0
    for at, line in enumerate(lines):
        follows_label = at and lines[at - 1].kind in _CLOSING_FIELDS and not lines[at - 1].rest
        is_joined = not (line.after_gap or line.is_heading or line.kind == "number")
        if not (line.kind in _CLOSING_FIELDS or follows_label or is_joined):
            break
        end = at + 1
    return end


def _unmarked_start(lines: list[Line], end: int, *, has_tail: bool) -> tuple[int, bool]:
    """Return where a question without a number starts, and whether that is certain."""
    if has_tail and end == len(lines):
        # No blank line parts it from the question above, so it has to be a single line.
        start = max((at + 1 for at, line in enumerate(lines) if line.kind in _FIELDS), default=0)
        return start, len(lines) - start == 1
    start = end
    while start < len(lines) - 1 and (
        lines[start].kind in _OPENING_FIELDS or _is_heading(lines, start)
    ):
        start += 1
    return start, not any(line.after_gap for line in lines[start + 1 :])


def _is_heading(lines: list[Line], at: int) -> bool:
    """Tell whether a line only heads the questions below: a few words apart, and no sentence."""
    line = lines[at]
    stands_apart = line.after_gap and (
        at + 1 == len(lines) or lines[at + 1].after_gap or lines[at + 1].is_heading
    )
    is_short = len(line.text.split()) <= _LONGEST_HEADING and not re.search(
        r"[.:?!=,;]\W*$|[=<>]", line.text
    )
    return not line.kind and (line.is_heading or (stands_apart and is_short))


def _without_open_questions(question: _Question) -> list[Record]:
    """Split off the numbered questions before this one that have no choices."""
    records = []
    while first := question.numbered:
        start = question.head.index(first)
        later = [line for line in question.head[start + 1 :] if line.kind == "number"]
        if not later or (
            first.is_surely_numbered and not any(own.is_surely_numbered for own in later)
        ):
            break
        if [line.value for line in later] == list(range(1, len(later) + 1)):
            break  # A list inside the question.
        if later[0].value != first.value + 1:
            question.fault = question.fault or _UNCLEAR_START
            break
        records.append(Record(Place("line", first.number), fault=OPEN_QUESTION))
        question.head[start : question.head.index(later[0])] = []
        question.numbered = later[0]
    return records


def _stray_records(
    strays: list[Line], above: _Question | None, question: _Question, passed: list[Line]
) -> list[Record]:
    """Account for the lines between two questions. Prose may end one, or start the other."""
    prose = [line for at, line in enumerate(strays) if not _is_heading(strays, at)]
    if headings := [line for line in strays if line not in prose]:
        passed += headings
    if not prose:
        return []
    if prose[0].kind == "number":
        fault = _UNLETTERED if any(line.kind == "choice" for line in prose) else OPEN_QUESTION
        return [
            Record(Place("line", own.number), fault=fault) for own in prose if own.kind == "number"
        ]
    if above:
        question.fault = question.fault or _UNCLEAR_START
        if any(line.kind in ("explanation", "details") for line in above.tail):
            above.fault = above.fault or _UNCLEAR_END
    return [Record(Place("line", prose[0].number), fault=_STRAY)]


def _record(question: _Question) -> Record:
    asked = [line for line in question.head if line.kind not in _OPENING_FIELDS]
    record = Record(Place("line", (asked or question.choices)[0].number), fault=question.fault)
    record.cells = {line.kind: line.rest for line in question.head if line.kind in _OPENING_FIELDS}
    record.cells["question"] = "\n".join(
        line.rest if line is question.numbered or line.kind == "question" else line.text
        for line in asked
        if not only_names_a_type(line)
    )
    if any(
        line.kind in _CLOSING_FIELDS or (line.kind == "choice" and line is not asked[0])
        for line in asked
    ):
        record.fault = record.fault or _UNCLEAR_START
    header = _add_choices(record, question.choices)
    _add_tail(record, question.tail, header)
    return record


def _add_choices(record: Record, lines: list[Line]) -> str:
    """Add the choices, and return the header of the last. A line between two goes on the first."""
    count = 0
    for line in lines:
        if line.kind == "choice":
            if line.value != count:
                record.fault = record.fault or _UNLETTERED
            record.add_choice(line.rest, right=line.is_ticked)
            count += 1
        elif line.after_gap and not line.is_indented:
            record.fault = record.fault or _UNLETTERED
        else:
            record.cells[list(record.cells)[-1]] += f"\n{line.text}"
    return list(record.cells)[-1]


def _add_tail(record: Record, lines: list[Line], last_choice: str) -> None:
    field = last_choice
    for line in lines:
        if line.kind in _FIELDS and line.kind not in record.cells:
            field, record.cells[line.kind] = line.kind, line.rest
            continue
        runs_on = field == last_choice and (line.text[0].islower() and not line.kind)
        takes_lines = field in ("explanation", "details", "sources") and line.kind not in _FIELDS
        if runs_on or takes_lines or not record.cells[field]:
            record.cells[field] = f"{record.cells[field]}\n{line.text}".strip()
        else:
            record.fault = record.fault or _UNCLEAR_END
