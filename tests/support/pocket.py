"""Reading the pocket game from its pages alone, as a player does."""

import re
from typing import NamedTuple

from support.paper import pages, squeezed

WIDTH, GUTTER = 194, 7
HEAD_BOTTOM = 21.5
# The strip at a column's left that holds the numbers.
NUMBERS = 12


class Printed(NamedTuple):
    """An entry's text, without its number. `page` is counted from 1."""

    text: str
    page: int


class Pocket(NamedTuple):
    questions: dict[int, Printed]
    answers: dict[int, Printed]

    def number_of(self, question):
        wanted = squeezed(question)
        [number] = [n for n, own in self.questions.items() if wanted in squeezed(own.text)]
        return number

    def pointer(self, number):
        return int(self.questions[number].text.split()[-1])

    def answer_to(self, number):
        return self.answers[self.pointer(number)].text


def read_pocket(path):
    """Read a pocket game of the standard size whose pages are headed in a shipped language."""
    found = {"question": {}, "answer": {}}
    for at, page in enumerate(pages(path), 1):
        head = page.text((0, 10, page.width, HEAD_BOTTOM))
        if listed := re.search(r"(Questions|Fragen|Preguntas)? (\d+)–(\d+)", head):
            kind = "question" if listed[1] else "answer"
            entries = dict(_entries(page))
            assert list(entries) == list(range(int(listed[2]), int(listed[3]) + 1))
            found[kind] |= {number: Printed(text, at) for number, text in entries.items()}
    return Pocket(found["question"], found["answer"])


def _entries(page):
    words, foot = page.words(), page.height - 10.5
    for left in ((page.width - WIDTH) / 2, page.width / 2 + GUTTER / 2):
        # Each number with the top of its line and its right edge.
        found = sorted(
            (y - 2.2, x + len(text), int(text))
            for text, x, y in words
            if text.isdigit() and left < x < left + NUMBERS and HEAD_BOTTOM < y < foot
        )
        numbers = [own for own in found if own[1] < found[0][1] + 1]
        ends = [*(top for top, _, _ in numbers[1:]), foot]
        for (top, edge, number), end in zip(numbers, ends, strict=False):
            text = page.text((edge + 0.6, top + 0.8, left + (WIDTH - GUTTER) / 2 + 1, end))
            # An entry ends in a number or an id. A level's band may follow.
            yield number, re.match(r".*\d", text)[0]
