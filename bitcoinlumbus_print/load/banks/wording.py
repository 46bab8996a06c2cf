"""Bring a question's texts into a card's form: plain, and one line each."""

import re

from bitcoinlumbus_print.load.banks.formulas import formula_fault, without_formulas
from bitcoinlumbus_print.load.banks.markup import (
    has_emphasis,
    in_one_language,
    markup_fault,
    without_entities,
    without_html,
    without_markdown,
)
from bitcoinlumbus_print.load.banks.question import ABOUT_TYPE, Notes, Question
from bitcoinlumbus_print.load.banks.words import has_word
from bitcoinlumbus_print.load.text import MAX_FIELD_LENGTH
from bitcoinlumbus_print.model.text import tidy_lines

# In a question on one of these, its signs are what is asked about.
_ABOUT_MARKUP = re.compile(r"\b(?:X?HTML|Markdown|LaTeX|regex|regular expression)", re.IGNORECASE)
# A choice that is bold as a whole may be marked as right, which `choices` decides.
_WHOLLY_BOLD = re.compile(r"\*\*[^*]+\*\*")
# A figure above a figure that numbers no list, or an equation above another.
_RUNS_TOGETHER = re.compile(r"\d\n(?!\d+[.)] )\d|=[^=\n]*\w\n[^=\n]*=")
_PARAGRAPH = re.compile(r"<p(?: [^<>]*)?>(.*)</p>", re.DOTALL)


def tidy_question(question: Question, language: str, notes: Notes, *, is_plain: bool) -> None:
    back = [question.explanation, question.also]
    written = [question.text, *question.choices, question.key, *back, question.details]
    if max(map(len, [*written, question.sources, question.topic])) > MAX_FIELD_LENGTH:
        question.reject("too long for a card")
        question.text, question.choices, question.key = "", [], ""
        return
    is_about_markup = bool(_ABOUT_MARKUP.search(question.text))

    def lines(text: str) -> list[str]:
        plain = text if is_plain else _as_text(text, language, is_about_markup=is_about_markup)
        if plain != text:
            notes.add("HTML, Markdown or LaTeX was turned into text", question.place)
        return tidy_lines(plain)

    def line(text: str) -> str:
        return " ".join(lines(text))

    def fault_in(text: str) -> str:
        if is_plain:
            return ""
        own = in_one_language(text, language)
        return markup_fault(own) or ("" if is_about_markup else formula_fault(own))

    for text in (question.text, *question.choices):
        question.reject(fault_in(text))
        own_lines = lines(text)
        if _RUNS_TOGETHER.search("\n".join(own_lines)):
            question.reject("lines of figures, which a card would join. Part them with commas")
        elif len(own_lines) > 1:
            notes.add("Lines of a question or a choice were joined", question.place)
    for name in ("explanation", "also", "details"):
        if fault_in(getattr(question, name)):
            notes.add(
                "Explanations with a picture, a formula or code were left off", question.place
            )
            setattr(question, name, "")
    if has_emphasis(question.text) and has_word(line(question.text), "emphasis"):
        question.reject(ABOUT_TYPE)
    if "markdown" not in question.text.lower():
        question.bold = {
            at for at, own in enumerate(question.choices) if _WHOLLY_BOLD.fullmatch(own)
        }
    question.text = line(question.text)
    question.key = (
        ", ".join(lines(question.key))
        if question.key not in question.choices
        else line(question.key)
    )
    unbolded = (
        own[2:-2] if at in question.bold else own for at, own in enumerate(question.choices)
    )
    question.choices = list(map(line, unbolded))
    question.topic, question.level = line(question.topic), line(question.level)
    question.explanation, question.also = line(question.explanation), line(question.also)
    question.details = "\n".join(lines(question.details))
    question.sources = "\n".join(tidy_lines(without_html(question.sources)))
    if not question.text:
        question.reject("no question")


def _as_text(text: str, language: str, *, is_about_markup: bool) -> str:
    text = in_one_language(text, language)
    if is_about_markup:
        # Tags that are escaped are the subject, and so the others are markup.
        is_wrapped = _PARAGRAPH.fullmatch(text) or "&lt;" in text
        return without_html(text) if is_wrapped else without_entities(text)
    return without_markdown(without_formulas(without_html(text)))
