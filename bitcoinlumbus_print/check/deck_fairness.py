"""Find patterns in the deck that let a player win without knowing, or meet a question twice."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator

from bitcoinlumbus_print.check.card_wording import CardWording
from bitcoinlumbus_print.check.identity import choice_gist, question_gist
from bitcoinlumbus_print.check.waivers import Remark
from bitcoinlumbus_print.model.card import LETTERS, Card
from bitcoinlumbus_print.model.edition import Edition

# Questions of fewer key words are alike by chance.
_MIN_KEY_WORDS = 3
# Bounds the work on a huge deck whose questions all follow one template.
_MAX_CANDIDATES = 100


def deck_biases(edition: Edition) -> Iterator[Remark]:
    game, limits = edition.game, edition.game.editorial
    cards = [card for card in edition.deck if card.answer]
    for level in game.levels:
        letters = Counter(str(card.answer) for card in cards if card.level == level.id)
        if (total := letters.total()) < max(1, limits.min_cards):
            continue
        low, high = limits.letter_share_min, limits.letter_share_max
        if not all(low <= letters[letter] / total <= high for letter in LETTERS):
            shares = ", ".join(
                f"{letter} {_percent(letters[letter] / total, low, high)}" for letter in LETTERS
            )
            message = (
                f"The right answers in {level.name} are {shares}. "
                f"Reorder choices until each letter has {low * 100:g}% to {high * 100:g}%."
            )
            yield Remark("letter-bias", message, level.at("id"))
    if len(cards) < max(1, limits.min_cards):
        return
    for name, sign, limit in (
        ("longest", 1, limits.longest_share_max),
        ("shortest", -1, limits.shortest_share_max),
    ):
        telling = [
            card.id
            for card in cards
            if all(sign * (len(card.right_choice) - len(other)) > 0 for other in card.wrong_choices)
        ]
        if len(telling) / len(cards) > limit:
            message = (
                f"The {name} choice is right on {_percent(len(telling) / len(cards), 0, limit)} of "
                f"the cards, over {limit * 100:g}%. "
                f"Even out the lengths, as on {', '.join(telling[:5])}."
            )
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
