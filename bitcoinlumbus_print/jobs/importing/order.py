"""Judge whether a question's choices may move: only if nothing could refer to their order."""

from collections.abc import Sequence

from bitcoinlumbus_print.load.banks.question import Question
from bitcoinlumbus_print.load.banks.references import (
    Claim,
    claims_in,
    holds_letter,
    is_negative,
    labels_in,
    may_refer,
    places_named,
    points_at_the_rest,
)
from bitcoinlumbus_print.load.banks.words import languages_in, truth_of

# With so many keys and all of them A, the choices have no order of their own.
_BEYOND_CHANCE = 8
_NO_ORDER = "in a bank that gives them no order. Say what it means instead"


def reject_contradictions(question: Question) -> None:
    """Reject a question whose words name choices by letters that its card would not bear out."""
    names_others = _names_others(question)
    claims = _claims(question)
    if question.has_moved_up and (names_others or any(map(holds_letter, _back(question)))):
        question.reject("an empty choice, which would shift the letters that its text names")
    elif not question.ordered and names_others:
        question.reject(f"a choice that names others by their place, {_NO_ORDER}")
    elif not question.ordered and claims:
        _follow(question, claims)
    elif any(_contradicts(claim, question) for claim in claims):
        question.reject("an explanation that names another answer than the key does")
    elif names_others and question.right in places_named(question.right_choice):
        question.reject("a right choice that names itself, as if the choices had been shuffled")


def _contradicts(claim: Claim, question: Question) -> bool:
    is_definite = claim.place is not None and claim.is_right is not None
    # "B is false" is why B is the answer to "Which is false?"
    is_on_answer = claim.is_on_answer or not is_negative(question.text)
    return is_definite and is_on_answer and claim.is_right != (claim.place == question.right)


def _back(question: Question) -> list[str]:
    return [question.explanation, question.details, question.also]


def _names_others(question: Question) -> bool:
    """Tell whether a choice names others. If all are like "A and B", they name other things."""
    naming = [bool(places_named(choice)) for choice in question.choices]
    are_all_labels = all(map(may_refer, question.choices)) or all(
        any(sign.isdigit() for sign in choice) for choice in question.choices
    )
    has_own_labels = question.ordered and len(labels_in(question.text)) > 1
    return any(naming) and not are_all_labels and not has_own_labels


def _claims(question: Question) -> list[Claim]:
    """Return what the back says of choices, but for letters that it quotes from the front."""
    quoted = labels_in(question.text) | labels_in(question.right_choice)
    claims = (claim for text in _back(question) for claim in claims_in(text))
    return [claim for claim in claims if claim.place is None or claim.place not in quoted]


def _follow(question: Question, claims: Sequence[Claim]) -> None:
    """Put the right choice where the back says it is, if the back names no other."""
    place = claims[0].place
    has_pointer = any(map(points_at_the_rest, question.choices))
    says_one_thing = {claim[:2] for claim in claims} == {(place, True)} and not has_pointer
    if says_one_thing and place is not None and place < len(question.choices):
        question.put_right_choice_at(place)
        question.ordered = True
    else:
        question.reject(f"an explanation that names choices by their place, {_NO_ORDER}")


def gives_right_first(questions: Sequence[Question]) -> bool:
    """Tell whether a bank has keys, but its choices no order: the right one is always the first."""
    keyed = [own for own in questions if own.ordered and not is_true_or_false(own)]
    return len(keyed) >= _BEYOND_CHANCE and all(question.right == 0 for question in keyed)


def is_true_or_false(question: Question) -> bool:
    return sorted(map(str, map(truth_of, question.choices))) == ["False", "True"]


def relies_on_order(question: Question) -> bool:
    """Tell whether a text surely names choices by their letters or places."""
    return _names_others(question) or bool(_claims(question))


def may_rely_on_order(question: Question) -> bool:
    """Tell whether anything could refer to the order, besides "All of the above" and its like."""
    choices = [own for own in question.choices if not points_at_the_rest(own)]
    if any(map(may_refer, [*choices, *_back(question)])) or any(
        map(places_named, question.choices)
    ):
        return True
    if holds_letter(question.text) or claims_in(question.text):
        return True
    if languages_in(" ".join([question.text, *_back(question)])):
        return False
    # In an unknown language, only a single word is too little to name another choice.
    return any(_back(question)) or not all(map(_is_one_word, choices))


def _is_one_word(choice: str) -> bool:
    """Tell whether a choice has one word at most. A script without capitals may write no spaces."""
    words = [word for word in choice.split() if any(map(str.isalpha, word))]
    return len(words) <= 1 and all(
        sign.isupper() or sign.islower() for sign in choice if sign.isalpha()
    )
