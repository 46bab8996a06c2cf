"""An edition in, every text of it that a translation needs out."""

import re
from collections.abc import Iterator

from bitcoinlumbus_print.load.sources import source_line
from bitcoinlumbus_print.model.card import CHOICE_FIELDS, Card
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import Where
from bitcoinlumbus_print.model.text import Text
from bitcoinlumbus_print.model.translation import Passage

TAG = re.compile(r"\{[{%#].*?[}%#]\}", re.DOTALL)
_PARAGRAPH = re.compile(r"(?:.+\n?)+")
_PICTURE_NAME = re.compile(r"\]\(\w+\)")
_QUOTED = re.compile(r""""([^"]*)"|'([^']*)'""")


def passages_of(edition: Edition) -> Iterator[Passage]:
    game = edition.game
    yield Passage("name", "title", "", game.title)
    yield from (Passage("name", "level", level.id, level.name) for level in game.levels)
    yield from (Passage("name", "topic", topic.id, topic.name) for topic in game.topics)
    for number, paragraph in enumerate(paragraphs(edition.rulebook.template), 1):
        if words_in(paragraph):
            yield Passage("rules", str(number), "", paragraph)
    for key, source in edition.label_sources.items():
        yield Passage("label", key, "", source)
    for key in edition.word_lists.written_keys():
        if words := getattr(edition.word_lists, key):
            yield Passage("words", key, "", Text(", ".join(words), edition.word_lists.at(key)))
    for card in edition.cards:
        yield from (
            Passage("card", card.id, *entry) for entry in card_texts(card).items() if entry[1]
        )


def card_texts(card: Card) -> dict[str, Text]:
    return {
        "question": card.question,
        **dict(zip(CHOICE_FIELDS, card.choices, strict=True)),
        "also": card.also,
        "explanation": card.explanation,
        "details": card.details,
        "sources": Text("\n".join(map(source_line, card.sources)), card.where),
    }


def paragraphs(template: Text) -> Iterator[Text]:
    for found in _PARAGRAPH.finditer(template):
        line = template.count("\n", 0, found.start()) + 1
        yield Text(found[0].rstrip("\n"), Where(template.where.file, line))


def words_in(template: str) -> list[str]:
    """What a template can print of its own, rather than of the game."""
    quoted = [a or b for tag in TAG.findall(template) for a, b in _QUOTED.findall(tag)]
    plain = _PICTURE_NAME.sub("", TAG.sub(" ", template))
    return re.findall(r"[^\W\d_]+", " ".join([plain, *quoted]))
