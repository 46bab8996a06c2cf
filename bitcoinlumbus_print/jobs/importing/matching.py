"""Find the card that each question of a bank is already, though either may have been corrected."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from bitcoinlumbus_print.check.identity import choice_gist, question_gist
from bitcoinlumbus_print.jobs.importing.card_file import (
    ORDER_DIGITS,
    Stamped,
    bank_names,
    id_digest,
)
from bitcoinlumbus_print.jobs.importing.identity import gist
from bitcoinlumbus_print.load.banks.question import Question
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.model.card import FEWEST_CHOICES, Card

# How alike a row and a card of the same bank must be, from 0 to 1, to be one question.
_ALIKE = 0.6
# With the same id, less will do. But ids that only count the rows shift when one is inserted.
_ALIKE_WITH_ID = 0.35
# The same goes for a row that stands where the card's own stood.
_ALIKE_IN_PLACE = 0.4
# How alike two wordings must be to be one question, where all the choices are the same.
_REWORDED = 0.5
_REWORDED_STATEMENT = 0.85
# Bounds the work on a bank whose questions all follow one template.
_MAX_CANDIDATES = 8
_MAX_CARDS_PER_WORD = 50
_COMPARED_WORDS = 60


class Matches(Struct):
    """The card of each row that has one, and the bank's cards that have no row any more."""

    cards: dict[Question, Card]
    gone: list[Card]
    stamped: Mapping[str, Stamped]
    # What the bank was called in an earlier import, if it has been saved under another name.
    earlier_name: str

    def has_changed(self, row: Question, *, order_counts: bool = False) -> bool:
        """Tell whether a row may say something else than when its card was made."""
        own = self.stamped.get(self.cards[row].id)
        compared = slice(None if order_counts else -ORDER_DIGITS)
        return not own or own.stamp.row[compared] != row.row_digest[compared]


class _Likeness(NamedTuple):
    """How alike a row and a card are in their `wording` and their choices, each from 0 to 1."""

    wording: float
    overlap: float
    choices_tell: bool

    @property
    def whole(self) -> float:
        return (self.wording + self.overlap) / 2 if self.choices_tell else self.wording


class _Pair(Struct):
    question: Question
    card: Card
    likeness: float
    # Whether the two are one question even if the card came from another bank.
    is_evident: bool


def match(
    questions: Sequence[Question],
    cards: Sequence[Card],
    stamped: Mapping[str, Stamped],
    bank: File,
) -> Matches:
    matched = _exact(questions, cards, stamped)
    taken = {str(card.id) for card in matched.values()}
    rows = [question for question in questions if question.text and question not in matched]
    pairs = list(_likely_pairs(rows, [card for card in cards if card.id not in taken], stamped))
    evident = taken | {pair.card.id for pair in pairs if pair.is_evident}
    own_ids, names = _own_cards(evident, len(questions), stamped, bank)
    # A faulty row must not take the card of a sound one.
    for pair in sorted(pairs, key=lambda pair: (bool(pair.question.fault), -pair.likeness)):
        is_free = pair.question not in matched and pair.card.id not in taken
        if is_free and (pair.is_evident or pair.card.id in own_ids):
            matched[pair.question] = pair.card
            taken.add(pair.card.id)
    free_ids = own_ids - taken
    free = {str(card.id): card for card in cards if card.id in free_ids and not card.retired}
    _match_by_neighbor(questions, list(stamped), matched, free)
    _match_by_neighbor(questions[::-1], list(stamped)[::-1], matched, free)
    return Matches(matched, list(free.values()), stamped, min(names - {bank.name}, default=""))


def _match_by_neighbor(
    questions: Sequence[Question],
    ids: Sequence[str],
    matched: dict[Question, Card],
    free: dict[str, Card],
) -> None:
    """Match a row that stands just where a `free` card stood, if the two are a little alike."""
    after = dict(pairwise(ids))
    for above, row in pairwise(questions):
        if above in matched and row not in matched:
            card = free.get(after.get(matched[above].id, ""))
            if card and _likeness(row, card).whole >= _ALIKE_IN_PLACE:
                matched[row] = free.pop(card.id)


def _exact(
    questions: Sequence[Question], cards: Sequence[Card], stamped: Mapping[str, Stamped]
) -> dict[Question, Card]:
    """Match by a card's present words or, once those are edited, by its fingerprint."""
    in_play_last = sorted(cards, key=lambda card: not card.retired)
    worded = {gist(card.question, card.choices): card for card in in_play_last}
    matched = {q: card for q in questions if (card := worded.get(gist(q.text, q.choices)))}
    taken = {card.id for card in matched.values()}
    marked = {
        stamped[card.id].stamp.fingerprint: card
        for card in cards
        if card.id in stamped and card.id not in taken
    }
    return {q: marked[q.fingerprint] for q in questions if q.fingerprint in marked} | matched


def _own_cards(
    evident: set[str], rows: int, stamped: Mapping[str, Stamped], bank: File
) -> tuple[set[str], set[str]]:
    """Return the ids in the files that came from this bank, and the names that it has had.

    A file came from it if it holds mostly its rows, or shares a name with it or with such a file.
    """
    by_file = defaultdict[File, set[str]](set)
    for card_id, card in stamped.items():
        by_file[card.file].add(card_id)
    others = {file: bank_names(file) for file in by_file}
    own_ids, names = set[str](), {bank.name}

    def is_own(file: File) -> bool:
        ids = by_file[file]
        return bool(others[file] & names) or 2 * len(ids & evident) >= max(1, min(len(ids), rows))

    while found := list(filter(is_own, others)):
        for file in found:
            own_ids |= by_file[file]
            names |= others.pop(file)
    return own_ids, names


def _likely_pairs(
    rows: Sequence[Question], cards: Sequence[Card], stamped: Mapping[str, Stamped]
) -> Iterator[_Pair]:
    """Yield the pairs that may be one question. Only cards that share rare words are compared."""
    index = defaultdict[str, list[int]](list)
    for number, card in enumerate(cards):
        own_id = stamped[card.id].stamp.own_id if card.id in stamped else ""
        for term in {*_terms(card.question, card.choices), own_id, f"id {card.id.lower()}"} - {""}:
            index[term].append(number)
    for row in rows:
        ids = [id_digest(row), f"id {row.own_id.lower()}"]
        with_id = {number for term in ids for number in index.get(term, ())}
        shared = Counter[int]()
        for term in _terms(row.text, row.choices):
            if len(index.get(term, ())) <= _MAX_CARDS_PER_WORD:
                shared.update(index.get(term, ()))
        ranked = sorted(shared, key=lambda number: (-shared[number], number))
        for number in sorted({*with_id, *ranked[:_MAX_CANDIDATES]}):
            if pair := _pair(row, cards[number], has_same_id=number in with_id):
                yield pair


def _terms(text: str, choices: Sequence[str]) -> set[str]:
    return {question_gist(text), *_words(text), *(f"choice {choice_gist(own)}" for own in choices)}


def _words(text: str) -> list[str]:
    # A script without spaces is compared by its characters.
    return re.findall(r"[\u2e80-\u9fff\u0e00-\u0eff]|\w+", text.casefold())[:_COMPARED_WORDS]


def _likeness(row: Question, card: Card) -> _Likeness:
    ours, theirs = (set(map(choice_gist, filter(None, own))) for own in (row.choices, card.choices))
    overlap = len(ours & theirs) / max(len(ours), len(theirs))
    asked, printed = (" ".join(_words(text)) for text in (row.text, card.question))
    wording = SequenceMatcher(None, asked, printed, autojunk=False).ratio()
    # "True" and "False" say nothing about which question they belong to.
    return _Likeness(wording, overlap, len(theirs) > FEWEST_CHOICES)


def _pair(row: Question, card: Card, *, has_same_id: bool) -> _Pair | None:
    alike = _likeness(row, card)
    likeness, overlap = alike.whole, alike.overlap
    asks_the_same = question_gist(row.text) == question_gist(card.question)
    has_same_answer = choice_gist(row.right_choice) == choice_gist(card.right_choice)
    has_same_figures = re.findall(r"\d+", row.text) == re.findall(r"\d+", card.question)
    is_reworded = (
        overlap == 1
        and has_same_answer
        and has_same_figures
        and alike.wording >= (_REWORDED if alike.choices_tell else _REWORDED_STATEMENT)
    )
    is_named = has_same_id and (likeness >= _ALIKE_WITH_ID or not row.own_id.isdigit())
    is_evident = (
        (asks_the_same and overlap >= 1 / 2) or is_reworded or (is_named and likeness >= _ALIKE)
    )
    if is_evident or is_named or asks_the_same or likeness >= _ALIKE:
        return _Pair(row, card, likeness + is_named / 2 + has_same_answer / 10, is_evident)
    return None
