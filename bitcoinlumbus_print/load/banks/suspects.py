"""Leave out the questions that read well, but are not whole, or give their answer away."""

import re
from collections import Counter
from collections.abc import Sequence

from bitcoinlumbus_print.load.banks.headers import read_header
from bitcoinlumbus_print.load.banks.question import ABOUT_TYPE, OPEN_QUESTION, Notes, Question
from bitcoinlumbus_print.load.banks.words import has_word

# As in "Which is red? (B)" and "Which is red? Answer: B".
_KEY_AT_END = re.compile(r"[?.:!] ?(?:[(\[][A-Da-d][)\]]|(\w+): ?[A-Da-d]\)?)$")
# A sign before a choice, or a letter, a sign or a word after it, that may be a mark.
_AFFIX = re.compile(r"^(=|→|-+>|>>)(?= ?\w)|(?<=\S) (\(\w+\)|[A-Z]+|[^\w\s]+)$")
_SURE_AFFIX = re.compile(r"=|→|-+>|>>|\([xXvVrR]\)|√|<-+|←")


def reject_fragments(questions: Sequence[Question], notes: Notes) -> None:
    for above, question in zip([None, *questions], questions, strict=False):
        asks = [text.endswith("?") for text in (question.text, *question.choices) if text]
        if asks[:2] == [False, True] and not any(asks[2:]):
            question.reject(
                "a first choice that ends the question. Put text with a comma in quotes"
            )
        if above and _runs_on(above, question):
            question.reject("a question that seems to start in the row above. Keep it in one cell")
        if has_word(question.text, "styles"):
            question.reject(ABOUT_TYPE)
        elif has_word(question.text, "pictures"):
            notes.add("These may refer to a picture, which no card shows", question.place)
        key = _KEY_AT_END.search(question.text)
        if key and (not key[1] or read_header(key[1]).field == "answer"):
            question.reject("a key at the end of the question, which would print. Remove it there")


def _runs_on(above: Question, question: Question) -> bool:
    is_unfinished = above.fault == OPEN_QUESTION and above.text[-1:].isalnum() and not above.key
    return is_unfinished and question.text[:1].islower()


def reject_giveaways(questions: Sequence[Question]) -> None:
    """Reject the questions whose right choice alone has what looks like a mark of another kind."""
    affixes = {question: affix for question in questions if (affix := _lone_affix(question))}
    counts = Counter(affixes.values())
    for question, affix in affixes.items():
        is_habit = 2 * counts[affix] > len(questions) > 2
        if (
            is_habit
            or _SURE_AFFIX.fullmatch(affix)
            or read_header(affix.strip("()")).field == "answer"
        ):
            question.reject(f'a right choice with "{affix}", which would give it away. Remove that')


def _lone_affix(question: Question) -> str:
    """Return the right choice's affix, if the wrong ones have none or all one other."""
    affixes = [(m[1] or m[2] if (m := _AFFIX.search(own)) else "") for own in question.choices]
    right = affixes.pop(question.right or 0)
    is_telling = (
        len(set(affixes)) == 1 and right not in affixes and (len(affixes) > 1 or not affixes[0])
    )
    return right if is_telling else ""
