"""Find patterns in the deck that let a player win without knowing, or meet a question twice."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bitcoinlumbus_print.check.card_wording import CardWording
from bitcoinlumbus_print.check.identity import choice_gist, question_gist
from bitcoinlumbus_print.check.waivers import Remark
from bitcoinlumbus_print.model.card import FEWEST_CHOICES, LETTERS, MOST_CHOICES, Card
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.game import Editorial, Game, Level

# Questions of fewer key words are alike by chance.
_MIN_KEY_WORDS = 3
# Bounds the work on a huge deck whose questions all follow one template.
_MAX_CANDIDATES = 100
_EXAMPLES = 5


def deck_biases(edition: Edition) -> Iterator[Remark]:
    game = edition.game
    cards = [card for card in edition.deck if card.answer]
    for level in game.levels:
        yield from _letter_bias(level, [c for c in cards if c.level == level.id], game.editorial)
    if len(cards) >= max(1, game.editorial.min_cards):
        yield from _length_biases(game, cards)


def _scaled(limit: float, cards: Sequence[Card]) -> float:
    """Return a limit for four choices, raised as far as a guess is likelier on these cards."""
    likelier = sum(MOST_CHOICES / len(card.choices) for card in cards) / len(cards)
    return limit if likelier == 1 else min(1, round(limit * likelier, 2))


class _LetterShare(NamedTuple):
    """How often a letter is right on the cards that have it, and how often it may be."""

    share: float
    low: float
    high: float


def _letter_bias(level: Level, cards: Sequence[Card], limits: Editorial) -> Iterator[Remark]:
    judged: dict[str, _LetterShare] = {}
    for letter in LETTERS:
        having = [card for card in cards if letter in card.letters]
        if len(having) >= max(1, limits.min_cards):
            judged[letter] = _LetterShare(
                sum(card.answer == letter for card in having) / len(having),
                _scaled(limits.letter_share_min, having),
                _scaled(limits.letter_share_max, having),
            )
    if all(low <= share <= high for share, low, high in judged.values()):
        return
    shares = ", ".join(f"{letter} {_percent(*own)}" for letter, own in judged.items())
    spans = {
        letter: f"{low * 100:g}% to {high * 100:g}%" for letter, (_, low, high) in judged.items()
    }
    if len({len(card.choices) for card in cards}) == 1:
        goal = f"each letter has {spans[LETTERS[0]]}"
    else:
        shares += " of the cards that have the letter"
        goal = ", ".join(f"{letter} has {span}" for letter, span in spans.items())
    message = f"The right answers in {level.name} are {shares}. Reorder choices until {goal}."
    yield Remark("letter-bias", message, level.at("id"))


def _length_biases(game: Game, cards: Sequence[Card]) -> Iterator[Remark]:
    for name, sign, limit in (
        ("longest", 1, _scaled(game.editorial.longest_share_max, cards)),
        ("shortest", -1, _scaled(game.editorial.shortest_share_max, cards)),
    ):
        telling = [
            card
            for card in cards
            if all(sign * (len(card.right_choice) - len(other)) > 0 for other in card.wrong_choices)
        ]
        if len(telling) / len(cards) > limit:
            examples = telling[:_EXAMPLES]
            message = (
                f"The {name} choice is right on {_percent(len(telling) / len(cards), 0, limit)} of "
                f"the cards, over {limit * 100:g}%. "
                f"Even out the lengths, as on {', '.join(card.id for card in examples)}."
            )
            if any(len(card.choices) == FEWEST_CHOICES for card in examples):
                message += " On true-or-false cards, let each answer be right about as often."
            yield Remark(f"{name}-bias", message, game.at("editorial"))


def _percent(share: float, low: float, high: float) -> str:
    """Write a share as a percentage, with the decimals needed to show if it is within limits."""
    for decimals in range(4):
        if (low <= round(share, decimals + 2) <= high) == (low <= share <= high):
            break
    return f"{round(share, decimals + 2):.{decimals}%}"


def same_questions(edition: Edition) -> Iterator[tuple[Remark, Card]]:
    """Yield cards that repeat a question with other choices. `identity` reports full repeats."""
    asked: dict[str, Card] = {}
    for card in edition.deck:
        first = asked.setdefault(question_gist(card.question), card)
        if first is card or not card.question:
            continue
        if set(map(choice_gist, first.choices)) != set(map(choice_gist, card.choices)):
            message = (
                f"{first.id} asks the same with other choices, at {first.where}. Asked aloud, "
                "the two cannot be told apart. Rewrite one."
            )
            yield Remark("near-duplicate", message, card.question.where), card


def alike_questions(edition: Edition, wording: CardWording) -> Iterator[tuple[Remark, Card]]:
    """Yield the cards whose question has nearly the key words of an earlier one.

    Two sets of words this alike must share one of their rarest few, so only those are indexed.
    """
    threshold, deck = edition.game.editorial.near_duplicate, edition.deck
    key_words = [wording.key_words(card.question) for card in deck]
    frequency = Counter(word for words in key_words for word in words)
    index: defaultdict[str, list[int]] = defaultdict(list)
    for number, (card, words) in enumerate(zip(deck, key_words, strict=True)):
        if len(words) < _MIN_KEY_WORDS:
            continue
        rarest = sorted(words, key=lambda word: (frequency[word], word))
        prefix = rarest[: len(words) - math.ceil(threshold * len(words)) + 1]
        for other in sorted({n for word in prefix for n in index[word][-_MAX_CANDIDATES:]}):
            earlier = deck[other]
            share = len(words & key_words[other]) / len(words | key_words[other])
            if share < threshold or question_gist(card.question) == question_gist(earlier.question):
                continue
            message = f"{earlier.id} asks nearly the same, at {earlier.where}. Rewrite one."
            yield Remark("near-duplicate", message, card.question.where), card
            break
        for word in prefix:
            index[word].append(number)
