"""Spread the right answers over A to D, for a bank that always gives the right one first."""

import re
from collections import Counter
from collections.abc import Sequence

from bitcoinlumbus_print.load.banks.question import Notes, Question, sound
from bitcoinlumbus_print.model.card import LETTERS
from bitcoinlumbus_print.model.game import WordLists

# With so many keys and all of them A, the choices have no order of their own.
_BEYOND_CHANCE = 8
_POINTS_AT_OTHERS = (
    r"(?:the|listed|mentioned) (?:above|previous|others)",
    r"^(?:all|none|both|neither)(?: above| three| of (?:these|those|them|the options))?$",
    r"^(?:all|none) (?:\w+ )?(?:are|is) (?:correct|right|true)",
    # The shipped translations' languages.
    r"\b(?:oben genannt|obige|anteriores\b)",
    r"^(?:alle|keine[rs]?|beide|tod[ao]s|ningun[ao]|amb[ao]s)(?: davon| drei| antworten)?$",
)
_NAMES_CHOICES = re.compile(
    r"\b[A-D]\)?(?:,| and| or| nor| &) \(?[A-D]\b(?![-+#'’])"
    r"|\b(?i:answer|answer is|option|choice)s?:? \(?[A-D1-4]\b(?![-'’])"
    r"|\b[A-D]\)? is (?:right|correct|wrong|incorrect)|\([A-D]\)"
    r"|\b(?i:the (?:first|last) (?:two|three))\.?$"
    r"|\b(?i:(?:first|second|third|fourth|last) (?:option|choice|answer))"
)
# In any language, these may name a choice. Leaving such a card in its order costs nothing.
_MAY_NAME_A_CHOICE = re.compile(
    r"(?<![\w'’-])[A-D](?![\w'’+#-])|\b[a-d]\)"
    r"|\b(?i:first|second|third|fourth|last|erste|zweite|dritte|vierte|letzte"
    r"|primer|segund|tercer|cuart|últim)"
)
_NUMBER = re.compile(r"(\D*?)(-?\d{1,3}(?:,\d{3})+|-?\d{1,15}(?:\.\d+)?)(\D*)")


def judge_order(questions: Sequence[Question]) -> None:
    """Mark the questions whose choices have no order, and reject those that need one."""
    for question in questions:
        if not question.ordered and any(map(_NAMES_CHOICES.search, question.choices)):
            question.reject(
                "a choice that names others by their place, in a bank that has no order"
            )
    keyed = [question for question in sound(questions) if question.ordered]
    if len(keyed) >= _BEYOND_CHANCE and all(question.right == 0 for question in keyed):
        for question in keyed:
            question.ordered = _may_rely_on_order(question)


def _may_rely_on_order(question: Question) -> bool:
    back = (question.explanation, question.details)
    texts = (question.text, *question.choices, *back)
    return any(map(_NAMES_CHOICES.search, texts)) or any(map(_MAY_NAME_A_CHOICE.search, back))


def spread_answers(questions: Sequence[Question], lists: WordLists, notes: Notes) -> None:
    """Spread the answers evenly in each level, the same way in any order of the bank's rows."""
    phrases = (rf"\b{re.escape(phrase)}\b" for phrase in lists.all_of_the_above if phrase)
    pointer = re.compile("|".join([*_POINTS_AT_OTHERS, *phrases]), re.IGNORECASE)
    free = []
    for question in questions:
        if question.ordered:
            continue
        pointers = [choice for choice in question.choices if pointer.search(choice.rstrip("."))]
        if pointers:
            _arrange(question, sorted(question.choices, key=pointers.__contains__))
        elif numbers := _in_numerical_order(question.choices):
            _arrange(question, numbers)
        else:
            free.append(question)
    fixed = set(questions) - set(free)
    in_level = Counter((question.level, question.right) for question in fixed)
    in_all = Counter(question.right for question in fixed)
    for question in sorted(free, key=lambda question: question.fingerprint):
        level = question.level
        place = min(range(len(LETTERS)), key=lambda p: (in_level[level, p], in_all[p]))
        wrong = [choice for choice in question.choices if choice != question.right_choice]
        _arrange(question, [*wrong[:place], question.right_choice, *wrong[place:]])
        in_level[level, place] += 1
        in_all[place] += 1
    if free:
        notes.add("The bank gives the right answer first, so the answers were spread over A-D.")


def _arrange(question: Question, choices: list[str]) -> None:
    question.right, question.choices = choices.index(question.right_choice), choices


def _in_numerical_order(choices: list[str]) -> list[str]:
    """Sort choices that are numbers of one unit, or else return []. A falling order stays."""
    matches = {choice: match for choice in choices if (match := _NUMBER.fullmatch(choice))}
    units = {(match[1], match[3].removesuffix("s")) for match in matches.values()}
    if len(matches) < len(choices) or len(units) > 1:
        return []
    rising = sorted(choices, key=lambda choice: float(matches[choice][2].replace(",", "")))
    return choices if choices == rising[::-1] else rising
