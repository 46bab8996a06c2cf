"""Spread the right answers over the letters, for a bank that always gives the right one first."""

import re
from collections import Counter
from collections.abc import Sequence

from bitcoinlumbus_print.jobs.importing import order
from bitcoinlumbus_print.load.banks.question import Notes, Question
from bitcoinlumbus_print.load.banks.references import points_at_the_rest
from bitcoinlumbus_print.load.banks.words import truth_of

_NUMBER = re.compile(r"(\D*?)(-?\d{1,3}(?:,\d{3})+|-?\d{1,15}(?:\.\d+)?)(\D*)")


def free_to_move(questions: Sequence[Question], notes: Notes, *, shuffle: bool) -> set[Question]:
    """Put the choices that have a natural order in it, and return the questions with none.

    With `shuffle`, the user vouches for every question that does not plainly name a choice.
    """
    moves_all = shuffle or order.gives_right_first(questions)
    free = set()
    for question in questions:
        if question.ordered and not moves_all:
            continue
        pointers = list(filter(points_at_the_rest, question.choices))
        is_in_doubt = (
            order.relies_on_order(question) if shuffle else order.may_rely_on_order(question)
        )
        if order.is_true_or_false(question):
            if not question.ordered:
                question.arrange(sorted(question.choices, key=lambda own: not truth_of(own)))
        elif pointers and not (question.ordered and (is_in_doubt or question.right)):
            question.arrange(sorted(question.choices, key=pointers.__contains__))
        elif is_in_doubt:
            message = "These keep the bank's order, as their words may refer to it"
            notes.add(
                message if shuffle else f"{message} (if not, --shuffle moves them)", question.place
            )
        elif numbers := _in_numerical_order(question.choices):
            question.arrange(numbers)
        elif not pointers:
            free.add(question)
    return free


def spread_answers(questions: Sequence[Question], free: set[Question], notes: Notes) -> None:
    """Spread the answers evenly in each level, the same way in any order of the bank's rows."""
    fixed = [question for question in questions if question not in free]
    in_level = Counter((own.level, len(own.choices), own.right) for own in fixed)
    in_all = Counter(question.right for question in fixed)
    for question in sorted(free.intersection(questions), key=lambda own: own.fingerprint):
        kind = question.level, len(question.choices)
        place = min(range(len(question.choices)), key=lambda p: (in_level[*kind, p], in_all[p]))
        question.put_right_choice_at(place)
        in_level[*kind, place] += 1
        in_all[place] += 1
        notes.add("The right answers were spread over the letters, as the choices have no order.")


def _in_numerical_order(choices: list[str]) -> list[str]:
    """Sort choices that are numbers of one unit, or else return []. A falling order stays."""
    matches = {choice: match for choice in choices if (match := _NUMBER.fullmatch(choice))}
    units = {(match[1], match[3].removesuffix("s")) for match in matches.values()}
    if len(matches) < len(choices) or len(units) > 1:
        return []
    rising = sorted(choices, key=lambda choice: float(matches[choice][2].replace(",", "")))
    return choices if choices == rising[::-1] else rising
