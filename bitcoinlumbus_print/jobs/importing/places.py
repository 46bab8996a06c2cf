"""Name the rows of a bank, for the card file and for the terminal."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from bitcoinlumbus_print.load.banks.question import Question


def by_reason(questions: Iterable[Question]) -> dict[str, list[Question]]:
    groups = defaultdict(list)
    for question in questions:
        groups[question.fault].append(question)
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


def places_of(questions: Sequence[Question], most: int | None = None) -> str:
    """Name the questions' places, as in "rows 2, 5 and 7 more", with the id of any card."""
    parts = []
    for unit, own in groupby(questions[:most], lambda question: question.place.unit):
        numbers = [f"{q.place.name} ({q.id})" if q.id else q.place.name for q in own]
        parts.append(f"{unit}{'s' if len(numbers) > 1 else ''} {', '.join(numbers)}")
    more = len(questions) - len(questions[:most])
    return "; ".join(parts) + (f" and {more:,} more" if more else "")
