"""Find the questions that a bank repeats, and give the new ones ids."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from bitcoinlumbus_print.check.identity import choice_gist, question_gist
from bitcoinlumbus_print.load.banks.question import Notes, Question
from bitcoinlumbus_print.load.card_fields import _ID, _RESERVED_ID
from bitcoinlumbus_print.model.edition import Edition

_PREFIX = "Q"
# A longer id may not fit a card.
_LONGEST_ID = 12
_NOT_KEPT = (
    f"Ids that are taken, or are not up to {_LONGEST_ID} letters, digits and hyphens, were replaced"
)
_NUMBERED = re.compile(rf"{_PREFIX}([0-9]{{1,6}})", re.IGNORECASE)


def gist(question: str, choices: Sequence[str]) -> tuple[str, frozenset[str]]:
    """Return what identifies a question. Two cards that share it are an error."""
    return question_gist(question), frozenset(map(choice_gist, filter(None, choices)))


def reject_repeats(questions: Sequence[Question]) -> None:
    twins = defaultdict(list)
    for question in questions:
        twins[gist(question.text, question.choices)].append(question)
    for alike in twins.values():
        if len({choice_gist(question.right_choice) for question in alike}) > 1:
            for question in alike:
                question.reject("asked twice, with different right answers")
        for question in alike[1:]:
            question.reject("a repeat of an earlier question")


def give_ids(
    questions: Sequence[Question], edition: Edition, earlier: Mapping[Question, str], notes: Notes
) -> None:
    """Keep the bank's ids, or else `earlier` ones, and number the others on from the highest."""
    taken = {str(card.id).upper() for card in edition.cards}
    taken |= {card_id.upper() for card_id in edition.published_ids}
    offered = Counter(question.own_id.upper() for question in questions)
    for question in questions:
        own = question.own_id
        is_usable = (
            len(own) <= _LONGEST_ID and _ID.fullmatch(own) and not _RESERVED_ID.fullmatch(own)
        )
        question.id = (
            own if is_usable and offered[own.upper()] == 1 and own.upper() not in taken else ""
        )
        if own and not question.id:
            notes.add(_NOT_KEPT, question.place)
    taken |= {question.id.upper() for question in questions}
    for question in questions:
        if not question.id and earlier.get(question, "").upper() not in taken:
            question.id = earlier.get(question, "")
    taken |= {card_id.upper() for card_id in earlier.values()}
    number = max((int(m[1]) for card_id in taken if (m := _NUMBERED.fullmatch(card_id))), default=0)
    for question in questions:
        while not question.id:
            number += 1
            question.id = "" if (own := f"{_PREFIX}{number:03}") in taken else own
