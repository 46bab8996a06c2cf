"""Find flaws in one card's wording that make it unfair, or unfit for a free answer."""

import re
from collections.abc import Iterator, Sequence
from html import unescape

from bitcoinlumbus_print.check.waivers import Remark
from bitcoinlumbus_print.model.card import FEWEST_CHOICES, Card
from bitcoinlumbus_print.model.findings import quoted
from bitcoinlumbus_print.model.game import Game, WordLists
from bitcoinlumbus_print.model.language import number_marks, primary

_WORD = re.compile(r"\w+")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
# What is quoted in a question is somebody else's wording, as in "Not your keys".
_QUOTATION = re.compile(r'„[^“]*“|“[^”]*”|«[^»]*»|"[^"]*"')
_NUMBER = re.compile(r"(\D*)(\d{1,3}(?:[,.\xa0\u202f]\d{3})+|\d+)(\D*)")
_QUESTION_MARKS = "?？;"
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[0-9a-f]{1,6}|\w{2,31});", re.IGNORECASE)
# Placeholders such as <sig> or <a> have neither a closing tag nor an attribute.
_TAG = re.compile(
    r"</(?:a|b|i|u|p|em|strong|span|div|font|sub|sup|code|pre|li|h[1-6])>"
    r"|<br ?/?>|<(?:img|a|span|p|div|font) [a-z]+=",
    re.IGNORECASE,
)
_ABOUT_MARKUP = re.compile(r"\b(?:X?HTML|XML)")


class CardWording:
    def __init__(self, lists: WordLists, game: Game) -> None:
        self._language = game.language
        self._limits = game.editorial
        self._allows_two = game.min_choices == FEWEST_CHOICES
        self._knows_yes_and_no = bool(lists.yes_no_choices)
        self._common = {word.casefold() for word in lists.common}
        self._needs_choices = re.compile(rf"{_any_of(lists.needs_choices)}|_{{3,}}")
        self._negative = re.compile(_any_of(lists.negatives))
        self._yes_no_opener = re.compile(_any_of(lists.yes_no_openers))
        self._yes_no_choice = re.compile(rf"{_any_of(lists.yes_no_choices)}\s*(?:[,.:;!–—]|$)")
        self._all_of_the_above = re.compile(_any_of(lists.all_of_the_above))
        self._absolute = re.compile(_any_of(lists.absolutes))
        self._ageing = re.compile(_any_of(lists.ageing))
        self._letter = re.compile(
            rf"{_any_of(lists.before_letter)}:? \(?[A-D]\b(?![-'’])"
            rf"|\b[A-D]\)? {_any_of(lists.after_letter)}"
        )

    def key_words(self, text: str) -> set[str]:
        """Return the text's words without the common ones, and with plurals made singular."""
        words = set(_WORD.findall(text.casefold())) - self._common
        return {word.removesuffix("s") for word in words} - self._common - {""}

    def remarks(self, card: Card) -> Iterator[Remark]:
        yield from _gaps(card)
        yield from _stray_markup(card)
        if card.question:
            yield from self._on_question(card)
        if card.answer and all(card.choices):
            yield from self._on_choices(card)
        if named := self._letter.search(card.explanation):
            message = (
                f"{quoted(named[0])} means nothing after a free answer. Name the answer itself."
            )
            yield Remark("names-letter", message, card.explanation.where)
        for text in (card.question, card.right_choice, card.explanation):
            if (word := self._ageing.search(text)) and not _YEAR.search(text + card.question):
                message = f"{quoted(word[0])} will age on paper. Name a year, or ask about a rule."
                yield Remark("ageing", message, text.where)

    def _is_either_or(self, card: Card) -> bool:
        """Tell whether the card has two choices, and its edition means to have such cards."""
        return self._allows_two and len(card.choices) == FEWEST_CHOICES

    def _is_true_or_false(self, card: Card) -> bool:
        """Tell whether its two choices are yes and no. Without words for those, any two may be."""
        said = all(map(self._yes_no_choice.match, card.choices)) or not self._knows_yes_and_no
        return said and self._is_either_or(card)

    def _on_question(self, card: Card) -> Iterator[Remark]:
        where, question = card.question.where, _QUOTATION.sub("", card.question)
        # An earlier sentence only sets the scene.
        asked = re.split(r"(?<=[.!]) |(?=¿)", question)[-1]
        if phrase := self._needs_choices.search(question):
            message = (
                f"{quoted(phrase[0])} cannot be answered without A-{card.letters[-1]}. "
                "Ask for the fact itself."
            )
            yield Remark("needs-choices", message, where)
        # A statement to judge has one free answer, however it is put.
        if self._is_true_or_false(card):
            return
        if not phrase and not any(mark in card.question for mark in _QUESTION_MARKS):
            message = "Without a question mark this needs its choices. Ask a whole question."
            yield Remark("needs-choices", message, where)
        if word := self._negative.search(asked):
            message = f"With {quoted(word[0])} there is no one free answer. Ask it positively."
            yield Remark("negative-question", message, where)
        yes_no_choices = [choice for choice in card.choices if self._yes_no_choice.match(choice)]
        is_yes_no = self._yes_no_opener.match(asked) or len(yes_no_choices) > 1
        if is_yes_no and not self._is_either_or(card):
            message = "A yes/no question is a coin toss. Ask what, why, who or how."
            yield Remark("yes-no-question", message, where)

    def _on_choices(self, card: Card) -> Iterator[Remark]:
        right, wrong, limits = card.right_choice, card.wrong_choices, self._limits
        for choice in card.choices:
            if self._all_of_the_above.search(choice):
                message = f"{quoted(choice)} points at other choices. Write one that stands alone."
                yield Remark("all-of-the-above", message, choice.where)
        longest_wrong = max(map(len, wrong))
        wordy = len(right.split()) >= limits.long_answer_words
        if wordy and longest_wrong < limits.long_answer_ratio * len(right):
            message = (
                f"The right choice has {len(right)} characters and the longest wrong one "
                f"{longest_wrong}. Even them out."
            )
            yield Remark("long-answer", message, right.where)
        echoes = self.key_words(card.question) & self.key_words(right)
        echoes -= self.key_words(" ".join(wrong))
        echo = min((word for word in echoes if len(word) >= limits.echo_letters), default=None)
        if echo and not self._is_true_or_false(card):
            message = f"Only the right choice repeats {quoted(echo)} from the question. Reword it."
            yield Remark("word-echo", message, right.where)
        absolutes = [choice for choice in wrong if self._absolute.search(choice)]
        if len(absolutes) > 1 and not self._absolute.search(right):
            message = "Only wrong choices are absolute, which gives them away. Soften them."
            yield Remark("absolute-giveaway", message, absolutes[0].where)
        if _are_unordered_numbers(card.choices, self._language):
            message = "These numbers are hard to follow aloud. Put them in rising or falling order."
            yield Remark("unordered-numbers", message, card.choices[0].where)


def _gaps(card: Card) -> Iterator[Remark]:
    if not card.explanation and "explanation" not in card.unread:
        message = 'The back gives the answer alone. Say why in "explanation".'
        yield Remark("no-explanation", message, card.explanation.where)
    if not card.source_address and "sources" not in card.unread:
        message = 'No source has a web address that a player could open. Add one to "sources".'
        where = card.sources[0].title.where if card.sources else card.id.where
        yield Remark("no-source", message, where)


def _are_unordered_numbers(choices: Sequence[str], language: str) -> bool:
    """Tell whether the choices are whole numbers amid the same words, and are out of order."""
    matches = [match for choice in choices if (match := _NUMBER.fullmatch(choice[:200]))]
    if len(matches) < len(choices) or len({(match[1], match[3]) for match in matches}) > 1:
        return False
    point = "." if primary(language) == "en" else number_marks(language)[1]
    if any(point in match[2] for match in matches):
        return False
    numbers = [int(re.sub(r"\D", "", match[2])) for match in matches]
    return numbers not in (sorted(numbers), sorted(numbers, reverse=True))


def _stray_markup(card: Card) -> Iterator[Remark]:
    for text in (card.question, *card.choices, card.explanation, card.also, card.details):
        found = _markup_in(text)
        # A choice that is nothing but a tag, or a question on HTML, means to show it.
        if found and found != text and not _ABOUT_MARKUP.search(card.question + text):
            message = (
                f"{quoted(found)} is HTML, and prints as it stands. Type the text itself, or add "
                'the file with "import", which turns HTML into text.'
            )
            yield Remark("html-markup", message, text.where)
            return


def _markup_in(text: str) -> str:
    if "&" in text:
        for entity in _ENTITY.findall(text):
            if len(unescape(entity)) == 1:
                return str(entity)
    tag = _TAG.search(text) if "<" in text else None
    return tag[0] if tag else ""


def _any_of(phrases: Sequence[str]) -> str:
    """Return a pattern for any of these phrases as whole words, in any letter case."""
    spellings = (re.sub("['’]", "['’]", re.escape(phrase)) for phrase in phrases if phrase)
    return rf"(?<![\w-])(?i:{'|'.join(spellings) or '(?!)'})(?![\w-])"
