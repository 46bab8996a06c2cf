"""Find where each question of a typed quiz starts and ends.

The lines between two runs of choices are shared out between the question above and the one below.
Where it is unclear whose a line is, both are left out.
"""

import math
import re
from itertools import pairwise

from msgspec import Struct

from bitcoinlumbus_print.load.banks.forms.text_lines import Line
from bitcoinlumbus_print.load.banks.question import OPEN_QUESTION, Place
from bitcoinlumbus_print.load.banks.table import Record

UNCLEAR_START = "it is unclear where the question starts. Number it, or make it one paragraph"
UNCLEAR_END = (
    'a line after the choices that is unclear. Start it with "Answer:" or "Explanation:", or put '
    "a blank line before the next question"
)
UNLETTERED = "choices that are not lettered A, B, C, D in order, each on its own line"
_STRAY = "text that belongs to no question. If one needs it, put it after that one's number"
_ABOVE = (
    'text above that may be its own. Start that with "Explanation:", or put it after the number'
)
# These fields stand after the choices. The others may stand before the question too.
CLOSING_FIELDS = ("answer", "explanation", "details", "sources")
OPENING_FIELDS = ("topic", "level", "id")
FIELDS = (*CLOSING_FIELDS, *OPENING_FIELDS)
_PROSE_FIELDS = ("explanation", "details")
_LONGEST_HEADING = 8


class Lettered(Struct):
    """A question's lines: those that lead up to its choices, those, and the ones after them."""

    head: list[Line]
    choices: list[Line]
    tail: list[Line] = []
    headings: list[Line] = []
    fault: str = ""
    # The line that holds the question's number.
    numbered: Line | None = None


def share_out(questions: list[Lettered], last_lines: list[Line]) -> list[Record]:
    """Leave each question only its own lines. Return a faulty record for those of none."""
    _find_numbers(questions)
    has_gaps = all(any(line.after_gap for line in own.head) for own in questions)
    records = []
    for above, question in pairwise([None, *questions, Lettered(last_lines, [])]):
        assert question
        records += _share_between(above, question, has_gaps=has_gaps)
    return records


def _find_numbers(questions: list[Lettered]) -> None:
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


def _share_between(above: Lettered | None, question: Lettered, *, has_gaps: bool) -> list[Record]:
    """Move the lines that belong to the question above out of this one's head.

    Return a record for any lines but headings that belong to neither.
    """
    lines = question.head
    start = _start_of(question)
    end = _end_of_tail(lines[:start]) if above else 0
    if start is None:
        start, is_clear = _unmarked_start(lines, end, has_tail=bool(above))
        end = min(end, start)
        # Lines that trail an answer may be a question's first paragraph, unless gaps part them.
        trails = bool(above) and end > 0 and not lines[end - 1].kind
        if trails and not (has_gaps and _explains(lines[:end])) and _has_answer(lines[: end - 1]):
            is_clear = False
        if not is_clear:
            question.fault = question.fault or UNCLEAR_START
        is_joined = any(not line.after_gap for line in lines[start : start + 1])
        if above and not is_clear and (is_joined or _explains(lines[:end])):
            above.fault = above.fault or UNCLEAR_END
    if above:
        above.tail = lines[:end]
    between = lines[end:start]
    question.head = [line for line in between if line.kind in OPENING_FIELDS] + lines[start:]
    strays = [line for line in between if line.kind not in OPENING_FIELDS]
    return _without_open_questions(question) + _stray_records(strays, above, question)


def _explains(tail: list[Line]) -> bool:
    return any(line.kind in _PROSE_FIELDS for line in tail)


def _has_answer(tail: list[Line]) -> bool:
    return any(line.kind in CLOSING_FIELDS and line.rest for line in tail)


def _start_of(question: Lettered) -> int | None:
    """Return where a question starts among the lines before its choices, if something marks it."""
    if not question.choices:
        return len(question.head)
    marks = (at for at, line in enumerate(question.head) if line is question.numbered)
    labels = (at for at, line in enumerate(question.head) if line.kind == "question")
    return next(marks, next(labels, None))


def _end_of_tail(lines: list[Line]) -> int:
    """Return how many lines after a question's choices are its own: whole paragraphs of them."""
    is_explaining, items = False, 0
    for at, line in enumerate(lines):
        follows_label = at and lines[at - 1].kind in CLOSING_FIELDS and not lines[at - 1].rest
        is_item = is_explaining and line.kind == "number" and line.value == items + 1
        is_joined = not (line.after_gap or line.is_heading or line.kind == "number")
        if not (line.kind in CLOSING_FIELDS or follows_label or is_item or is_joined):
            return at
        is_explaining, items = is_explaining or line.kind in _PROSE_FIELDS, items + is_item
    return len(lines)


def _unmarked_start(lines: list[Line], end: int, *, has_tail: bool) -> tuple[int, bool]:
    """Return where a question without a number starts, and whether that is certain."""
    if has_tail and end == len(lines):
        # No blank line parts it from the question above, so it has to be a single line.
        start = max((at + 1 for at, line in enumerate(lines) if line.kind in FIELDS), default=0)
        return start, len(lines) - start == 1
    start = end
    while start < len(lines) - 1 and (
        lines[start].kind in OPENING_FIELDS or _is_heading(lines, start)
    ):
        start += 1
    return start, not any(line.after_gap for line in lines[start + 1 :])


def _is_heading(lines: list[Line], at: int) -> bool:
    """Tell whether a line only heads the questions below: a few words apart, and no sentence."""
    line = lines[at]
    stands_apart = line.after_gap and (
        at + 1 == len(lines) or lines[at + 1].after_gap or lines[at + 1].is_heading
    )
    return not line.kind and (line.is_heading or (stands_apart and is_no_sentence(line)))


def is_short(line: Line) -> bool:
    return len(line.text.split()) <= _LONGEST_HEADING


def is_no_sentence(line: Line) -> bool:
    return is_short(line) and not re.search(r"[.:?!=,;]\W*$|[=<>]", line.text)


def _without_open_questions(question: Lettered) -> list[Record]:
    """Split off the numbered questions before this one that have no choices."""
    records = []
    while first := question.numbered:
        start = question.head.index(first)
        later = [line for line in question.head[start + 1 :] if line.kind == "number"]
        if [line.value for line in later] == list(range(1, len(later) + 1)):
            break  # There is none, or a list inside the question.
        if later[0].value != first.value + 1:
            question.fault = question.fault or UNCLEAR_START
            break
        own = slice(start, question.head.index(later[0]))
        records.append(Record(Place("line", first.number), fault=_why_open(question.head[own])))
        question.head[own] = []
        question.numbered = later[0]
    return records


def _why_open(lines: list[Line]) -> str:
    """Return the fault of a question that has no run of choices."""
    return UNLETTERED if any(line.kind == "choice" for line in lines) else OPEN_QUESTION


def _stray_records(strays: list[Line], above: Lettered | None, question: Lettered) -> list[Record]:
    """Account for the lines between two questions. Prose may end one, or start the other."""
    prose = [line for at, line in enumerate(strays) if not _is_heading(strays, at)]
    question.headings = [line for at, line in enumerate(strays) if _is_heading(strays, at)]
    if not prose:
        return []
    is_next_question = prose[0].kind == "number" and (prose[0].after_gap or prose[0].value > 1)
    if is_next_question:
        fault = _why_open(prose)
        return [
            Record(Place("line", own.number), fault=fault) for own in prose if own.kind == "number"
        ]
    if above:
        # In Markdown, nothing above a question's own heading is a part of it.
        if not (question.numbered and question.numbered.is_heading):
            question.fault = question.fault or (_ABOVE if question.numbered else UNCLEAR_START)
        if _explains(above.tail):
            above.fault = above.fault or UNCLEAR_END
    return [Record(Place("line", prose[0].number), fault=_STRAY)]
