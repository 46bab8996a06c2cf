"""Read Open Trivia DB's JSON, in any of its encodings: HTML entities, URL escapes or Base64."""

import json
from base64 import b64decode
from collections.abc import Callable
from urllib.parse import unquote, unquote_plus

import msgspec
from msgspec import Struct

from bitcoinlumbus_print.load.banks.markup import without_entities
from bitcoinlumbus_print.load.banks.question import Notes, Place, Question
from bitcoinlumbus_print.load.banks.wording import tidy_question
from bitcoinlumbus_print.model.findings import ContentError, Where

_TYPES_IN_BASE64 = {"bXVsdGlwbGU=", "Ym9vbGVhbg=="}  # "multiple" and "boolean"


class _Result(Struct):
    question: str
    correct_answer: str | int
    incorrect_answers: list[str | int]
    type: str | None = None
    category: str | None = None
    difficulty: str | None = None


def read_open_trivia(text: str, file: str, notes: Notes) -> list[Question]:
    results = [_result(item) for item in _items(text, file)]
    if not any(results):
        message = (
            "This JSON holds no questions as Open Trivia DB writes them: a list of "
            '"results", each with "question", "correct_answer" and "incorrect_answers".'
        )
        raise ContentError("syntax", message, Where(file))
    decode = _decoder([result for result in results if result])
    questions = []
    for number, result in enumerate(results, 1):
        question = Question(place=Place("question", number), right=0, ordered=False)
        questions.append(question)
        if result is None:
            question.reject('no text in "question", "correct_answer" or "incorrect_answers"')
            continue
        try:
            _fill(question, result, decode or str)
        except ValueError:
            question.reject("text that is not in the encoding of the others")
        tidy_question(question, notes, str if decode else without_entities)
    return questions


def _items(text: str, file: str) -> list[object]:
    try:
        tree = json.loads(text)
    except (ValueError, RecursionError) as error:
        where = Where(file, getattr(error, "lineno", None))
        raise ContentError("syntax", f"This is not JSON: {error}.", where) from error
    items = tree.get("results") if isinstance(tree, dict) else tree
    return items if isinstance(items, list) else []


def _result(item: object) -> _Result | None:
    try:
        # Through bytes, which half of a surrogate pair does not survive.
        return msgspec.json.decode(msgspec.json.encode(item), type=_Result)
    except (ValueError, RecursionError):
        return None


def _fill(question: Question, result: _Result, decode: Callable[[str], str]) -> None:
    choices = (result.correct_answer, *result.incorrect_answers)
    question.text = decode(result.question)
    question.choices = [decode(str(choice)) for choice in choices]
    question.topic, question.level = decode(result.category or ""), decode(result.difficulty or "")


def _decoder(results: list[_Result]) -> Callable[[str], str] | None:
    """Return the decoder for URL escapes or Base64, in which no question has a space, or None."""
    questions = "".join(result.question for result in results)
    if " " in questions or not questions.isascii():
        return None
    if any(result.type in _TYPES_IN_BASE64 for result in results):
        return lambda text: b64decode(text, validate=True).decode()
    if "%20" in questions:
        return lambda text: unquote(text, errors="strict")
    return (lambda text: unquote_plus(text, errors="strict")) if "%3F" in questions else None
