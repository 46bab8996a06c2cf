"""Bring a question into a card's form: plain text, one line each, and four choices."""

import re
from collections.abc import Callable
from string import ascii_uppercase

from bitcoinlumbus_print.load.banks.markup import markup_fault, without_html
from bitcoinlumbus_print.load.banks.question import Notes, Question
from bitcoinlumbus_print.load.text import MAX_FIELD_LENGTH
from bitcoinlumbus_print.model.card import LETTERS
from bitcoinlumbus_print.model.text import tidy_lines

_LABELED = re.compile(r"\(?([A-Za-z])[).:] (.+)")


def tidy_question(
    question: Question, notes: Notes, as_text: Callable[[str], str] = without_html
) -> None:
    asked = [question.text, *question.choices]
    written = [*asked, question.key, question.explanation, question.details, question.sources]
    if max(map(len, written)) > MAX_FIELD_LENGTH:
        question.reject("too long for a card")
        return
    for text in asked:
        question.reject(markup_fault(text))

    def lines(text: str) -> list[str]:
        if (plain := as_text(text)) != text:
            notes.add("HTML was turned into text", question.place)
        return tidy_lines(plain)

    def line(text: str) -> str:
        return " ".join(lines(text))

    if any(len(lines(text)) > 1 for text in asked):
        notes.add("Lines of a question or a choice were joined", question.place)
    question.text, question.key = line(question.text), line(question.key)
    question.choices = _without_labels([line(choice) for choice in question.choices])
    question.topic, question.level = line(question.topic), line(question.level)
    question.explanation, question.also = line(question.explanation), line(question.also)
    question.details = "\n".join(lines(question.details))
    question.sources = "\n".join(lines(question.sources))
    if not question.text:
        question.reject("no question")
    if sum(map(bool, question.choices)) < 2:
        question.reject("not four choices")


def _without_labels(choices: list[str]) -> list[str]:
    """Remove the letters from "A) Gold", "B) Tin" and so on: a card prints its own."""
    matches = [_LABELED.fullmatch(choice) for choice in choices]
    in_order = all(
        not choice or (match and match[1].upper() == letter)
        for letter, choice, match in zip(ascii_uppercase, choices, matches, strict=False)
    )
    return [match[2] if match else "" for match in matches] if in_order else choices


def keep_four_choices(question: Question) -> None:
    """Drop empty choices, and require four. Settle the key first: it counts the empty ones."""
    filled = [place for place, choice in enumerate(question.choices) if choice]
    if len(filled) != len(LETTERS) or question.right not in filled:
        question.reject("not four choices")
    else:
        question.right = filled.index(question.right)
        question.choices = [question.choices[place] for place in filled]
