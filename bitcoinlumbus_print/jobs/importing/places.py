"""Name the rows of a bank, for the card file and for the terminal."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from bitcoinlumbus_print.load.banks.question import Question

_SHORTEST_RANGE = 20


def by_reason(questions: Iterable[Question]) -> dict[str, list[Question]]:
    groups = defaultdict(list)
    for question in questions:
        groups[question.fault].append(question)
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


def places_of(questions: Sequence[Question], most: int | None = None) -> str:
    """Name the questions' places, as in "rows 2, 5-9 and 7 more", with the id of any card."""
    parts = []
    for unit, group in groupby(questions[:most], lambda question: question.place.unit):
        own = list(group)
        parts.append(f"{unit}{'s' if own[1:] else ''} {', '.join(_names(own))}")
    more = len(questions) - len(questions[:most])
    return "; ".join(parts) + (f" and {more:,} more" if more else "")


def _names(questions: Sequence[Question]) -> Iterator[str]:
    for _, run in groupby(enumerate(questions), lambda pair: pair[1].place.number - pair[0]):
        own = [question for _, question in run]
        if len(own) >= _SHORTEST_RANGE and not any(q.id or q.place.file for q in own):
            yield f"{own[0].place.number}-{own[-1].place.number}"
        else:
            yield from (f"{q.place.name} ({q.id})" if q.id else q.place.name for q in own)
