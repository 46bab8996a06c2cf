"""Read a typed quiz, such as Moodle's Aiken text: questions, lettered choices and "Answer: B"."""

import re
from string import ascii_lowercase

from msgspec.structs import replace

from bitcoinlumbus_print.load.banks.forms.text_bounds import (
    CLOSING_FIELDS,
    FIELDS,
    OPENING_FIELDS,
    UNCLEAR_END,
    UNCLEAR_START,
    UNLETTERED,
    Lettered,
    is_no_sentence,
    is_short,
    share_out,
)
from bitcoinlumbus_print.load.banks.forms.text_keys import give_listed_keys, without_key_list
from bitcoinlumbus_print.load.banks.forms.text_lines import Line, only_names_a_type, read_lines
from bitcoinlumbus_print.load.banks.question import Notes, Place
from bitcoinlumbus_print.load.banks.table import Record, Table, table_of
from bitcoinlumbus_print.load.banks.words import truth_pair
from bitcoinlumbus_print.model.findings import quoted

_INNER_LABEL = re.compile(r"(?:\t|  |(?<=\S) (?=[B-Hb-h]\)))\(?([B-Hb-h])[.)] ")
_MOST_NAMED = 4
_SHORTEST_WRAPPED = 25


def has_lettered_choices(text: str) -> bool:
    return bool(_runs(_with_true_and_false(read_lines(text), "")))


def read_lettered(text: str, language: str, notes: Notes) -> Table:
    lines, listed_keys = without_key_list(_with_true_and_false(read_lines(text), language))
    runs = _runs(lines)
    ends = [0, *(run.stop for run in runs)]
    questions = [
        Lettered(lines[end : run.start], lines[run]) for end, run in zip(ends, runs, strict=False)
    ]
    unclaimed = share_out(questions, lines[ends[-1] :])
    numbers = [question.numbered.value if question.numbered else 0 for question in questions]
    records, topic = [], ""
    for question in questions:
        records.append(record := _record(question, lines[-1]))
        topic = record.cells.setdefault("topic", topic)
    if listed_keys:
        give_listed_keys(records, numbers, listed_keys)
    if not topic:
        _take_headings_as_topics(questions, records)
    _name_headings([line for question in questions for line in question.headings], notes)
    return table_of(sorted([*records, *unclaimed], key=lambda record: record.place), "letter")


def _with_true_and_false(lines: list[Line], language: str) -> list[Line]:
    """Put the two choices before an answer such as "true" to a question that has none."""
    whole: list[Line] = []
    has_choices = False
    for line in lines:
        pair = truth_pair(line.rest, language) if line.kind == "answer" and whole else None
        if pair and not has_choices:
            whole += [
                replace(line, kind="choice", value=at, rest=own) for at, own in enumerate(pair)
            ]
        has_choices = line.kind == "choice" or (
            has_choices and line.kind not in ("answer", "number")
        )
        whole.append(line)
    return whole


def _take_headings_as_topics(questions: list[Lettered], records: list[Record]) -> None:
    """Make the nearest heading each question's topic, if headings part the questions in groups."""
    if not 1 < sum(bool(question.headings) for question in questions) <= len(questions) / 2:
        return
    topic = ""
    for question, record in zip(questions, records, strict=True):
        topic = question.headings.pop().text if question.headings else topic
        record.cells["topic"] = topic


def _name_headings(headings: list[Line], notes: Notes) -> None:
    named = [f"{quoted(line.text, 30)} (line {line.number})" for line in headings[:_MOST_NAMED]]
    more = f" and {len(headings) - _MOST_NAMED} more" if headings[_MOST_NAMED:] else ""
    if named:
        notes.add(f"Passed over as headings: {', '.join(named)}{more}.")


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


def _record(question: Lettered, last_line: Line) -> Record:
    asked = [line for line in question.head if line.kind not in OPENING_FIELDS]
    record = Record(Place("line", (asked or question.choices)[0].number), fault=question.fault)
    record.cells = {line.kind: line.rest for line in question.head if line.kind in OPENING_FIELDS}
    # Only a numbered question can be told from a numbered list inside it.
    later_kinds = ["choice"] if question.numbered else ["choice", "number"]
    record.cells["question"] = "\n".join(
        line.rest if line is question.numbered or line.kind == "question" else line.text
        for line in asked
        if not only_names_a_type(line)
    )
    if any(
        line.kind in CLOSING_FIELDS or (line.kind in later_kinds and line is not asked[0])
        for line in asked
    ):
        record.fault = record.fault or UNCLEAR_START
    header = _add_choices(record, question.choices)
    _add_tail(record, question.tail, header, last_line)
    return record


def _add_choices(record: Record, lines: list[Line]) -> str:
    """Add the choices, and return the header of the last. A line between two goes on the first."""
    count = 0
    for line in lines:
        if line.kind == "choice":
            if line.value != count or _holds_later_choice(line):
                record.fault = record.fault or UNLETTERED
            record.add_choice(line.rest, right=line.is_ticked)
            count += 1
        elif line.after_gap and not line.is_indented:
            record.fault = record.fault or UNLETTERED
        else:
            record.cells[list(record.cells)[-1]] += f"\n{line.text}"
    return list(record.cells)[-1]


def _holds_later_choice(line: Line) -> bool:
    """Tell whether a line goes on with another choice, as in two columns."""
    letters = (ascii_lowercase.index(own.lower()) for own in _INNER_LABEL.findall(line.rest))
    return any(letter > line.value for letter in letters)


def _add_tail(record: Record, lines: list[Line], last_choice: str, last_line: Line) -> None:
    field = last_choice
    for line in lines:
        if line.kind in FIELDS and line.kind not in record.cells:
            field, record.cells[line.kind] = line.kind, line.rest
            continue
        if line.kind == field == "sources":
            record.cells[field] += f"\n{line.rest}"
            continue
        # Below a short choice, or the text's very last, a line may as well be a page's foot.
        may_wrap = line is not last_line and len(record.cells[field]) >= _SHORTEST_WRAPPED
        runs_on = (
            field == last_choice
            and line.text[0].islower()
            and not line.kind
            and (line.is_indented or may_wrap)
        )
        takes_lines = field in ("explanation", "details", "sources") and line.kind not in FIELDS
        # A few words after a whole sentence may head the next questions, or wish good luck.
        may_be_apart = (line is lines[-1] and is_no_sentence(line)) or (
            line is last_line and is_short(line) and not (line.kind or line.is_indented)
        )
        if takes_lines and record.cells[field].endswith(".") and may_be_apart:
            record.fault = record.fault or UNCLEAR_END
        elif runs_on or takes_lines or not record.cells[field]:
            record.cells[field] = f"{record.cells[field]}\n{line.text}".strip()
        else:
            record.fault = record.fault or UNCLEAR_END
