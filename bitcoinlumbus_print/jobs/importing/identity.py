"""Find the questions that are new to the edition, and give them ids."""

import re
from collections import defaultdict
from collections.abc import Sequence

from bitcoinlumbus_print.check.identity import choice_gist, question_gist
from bitcoinlumbus_print.jobs.importing.card_file import imported_ids
from bitcoinlumbus_print.load.banks.question import Question
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.model.edition import Edition

_PREFIX = "Q"
_NUMBERED = re.compile(rf"{_PREFIX}([0-9]{{1,6}})", re.IGNORECASE)


def _gist(question: str, choices: Sequence[str]) -> tuple[str, frozenset[str]]:
    """Return what identifies a question. Two cards that share it are an error."""
    return question_gist(question), frozenset(map(choice_gist, choices))


def reject_repeats(questions: Sequence[Question]) -> None:
    twins = defaultdict(list)
    for question in questions:
        twins[_gist(question.text, question.choices)].append(question)
    for alike in twins.values():
        if len({choice_gist(question.right_choice) for question in alike}) > 1:
            for question in alike:
                question.reject("asked twice, with different right answers")
        for question in alike[1:]:
            question.reject("a repeat of an earlier question")


def new_ones(questions: Sequence[Question], edition: Edition, folder: File) -> list[Question]:
    """Return the questions that match no card, by its words or its import's fingerprint."""
    by_id = {str(card.id): card for card in edition.cards}
    marked = {mark: by_id[id] for mark, id in imported_ids(folder).items() if id in by_id}
    worded = {_gist(card.question, card.choices): card for card in edition.cards}
    new = []
    for question in questions:
        gist, right = _gist(question.text, question.choices), choice_gist(question.right_choice)
        card = worded.get(gist) or marked.get(question.fingerprint)
        if card is None:
            new.append(question)
        elif card.answer and right in map(choice_gist, card.wrong_choices):
            question.id = card.id
            question.reject("already a card, but with another right answer. Check that card")
    return new


def give_ids(questions: Sequence[Question], edition: Edition) -> None:
    """Number the questions on from the highest id in use, so that no old id is used again."""
    taken = {str(card.id).upper() for card in edition.cards}
    taken |= {card_id.upper() for card_id in edition.published_ids}
    number = max((int(m[1]) for card_id in taken if (m := _NUMBERED.fullmatch(card_id))), default=0)
    for question in questions:
        number += 1
        while f"{_PREFIX}{number:03}" in taken:
            number += 1
        question.id = f"{_PREFIX}{number:03}"
