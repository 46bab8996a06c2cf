"""Check that ids, questions and choices are unique, and that no published id is gone."""

import re

from bitcoinlumbus_print.model.card import Card
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import Findings, quoted

# Letter case tells mBTC from MBTC and Mb from MB, but not one word from another.
_ORDINARY_WORD = re.compile(r"[^\W\d_]{3,}")
# After a number or a variable, as in 5! or n!, the mark is part of the meaning.
_END_OF_SENTENCE = re.compile(r"(?<=[^\W\d_]{2}) ?[.?!]+$")


def question_gist(text: str) -> str:
    return " ".join(text.casefold().replace("’", "'").split()).rstrip(" .?!")


def choice_gist(text: str) -> str:
    def folded(word: re.Match[str]) -> str:
        return word[0].casefold() if word[0].istitle() or word[0].isupper() else word[0]

    plain = _END_OF_SENTENCE.sub("", " ".join(text.replace("’", "'").split()))
    # In a phrase, a short first word has its capital only because it comes first.
    first, space, rest = plain.partition(" ")
    if rest and first.istitle():
        first = first.lower()
    return _ORDINARY_WORD.sub(folded, first + space + rest)


def check_duplicates(edition: Edition, findings: Findings) -> None:
    ids: dict[str, Card] = {}
    for card in sorted(edition.cards, key=lambda c: (c.where.file or "", c.where.line or 0)):
        first = ids.setdefault(card.id.lower(), card)
        if card.id and first is not card:
            message = (
                f"The id {quoted(first.id)} is taken, at {first.where}. Give this card a new one."
            )
            findings.add("duplicate-id", message, card.id.where)
    questions: dict[tuple[str, frozenset[str]], Card] = {}
    for card in edition.deck:
        choices = [choice_gist(choice) for choice in card.choices]
        first = questions.setdefault((question_gist(card.question), frozenset(choices)), card)
        if card.question and first is not card:
            message = f"{first.id} asks the same, at {first.where}. Rewrite or retire one."
            findings.add("duplicate-question", message, card.question.where)
        letters: dict[str, str] = {}
        for letter, choice, gist in zip(card.letters, card.choices, choices, strict=True):
            if choice and (twin := letters.setdefault(gist, letter)) != letter:
                message = f"Choices {twin} and {letter} are the same. Rewrite one."
                findings.add("duplicate-choice", message, choice.where)


def check_published_ids(edition: Edition, findings: Findings) -> None:
    present = {card.id.lower() for card in edition.cards}
    for card_id in edition.published_ids:
        if card_id.lower() not in present:
            message = (
                f"{quoted(card_id)} was published and is gone, so its printed QR code would die. "
                'Bring the card back with "retired: yes".'
            )
            findings.add("published-id-gone", message, card_id.where)
