"""Write a translated edition as content files, for an edition of its own in that language."""

import re
from collections.abc import Sequence
from typing import Any

from bitcoinlumbus_print.load.citations import citation_line
from bitcoinlumbus_print.load.passages import card_texts
from bitcoinlumbus_print.model.card import FIELDS, Card
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.write.yaml_edit import as_yaml, with_value, yaml_text


def content_in_language(edition: Edition, game_yaml: str) -> dict[str, str]:
    """Return all content files but the cards. The numbers and comments in `game_yaml` stay."""
    lists = edition.word_lists
    return {
        "game.yaml": _game(edition, game_yaml),
        "rules.md": re.sub(r"\n{3,}", "\n\n", edition.rulebook.template).lstrip("\n"),
        "labels.yaml": yaml_text(_nested_labels(edition)),
        "word-lists.yaml": yaml_text(
            {key: list(getattr(lists, key)) for key in lists.written_keys()}
        ),
    }


def cards_in_language(cards: Sequence[Card]) -> dict[str, str]:
    """Return the cards as YAML files, one for each topic."""
    topics = dict.fromkeys(card.topic for card in cards)
    return {
        f"{topic}.yaml": "\n".join(
            yaml_text([_fields(card)]) for card in cards if card.topic == topic
        )
        for topic in topics
    }


def _game(edition: Edition, text: str) -> str:
    game = edition.game
    text = with_value(text, ["language"], game.language)
    text = with_value(text, ["title"], as_yaml(game.title))
    for position, level in enumerate(game.levels):
        text = with_value(text, ["levels", position, "name"], as_yaml(level.name))
    for position, topic in enumerate(game.topics):
        text = with_value(text, ["topics", position, "name"], as_yaml(topic.name))
    # There is no original to compare figures with any more.
    for code, reason in game.waive.items():
        if code != "figures-differ":
            text = with_value(text, ["waive", code], as_yaml(reason))
    return text


def _nested_labels(edition: Edition) -> dict[str, Any]:
    nested: dict[str, Any] = {}
    for key, text in edition.label_sources.items():
        *groups, name = key.split(".")
        block = nested
        for group in groups:
            block = block.setdefault(group, {})
        block[name] = text
    return nested


def _fields(card: Card) -> dict[str, object]:
    fields: dict[str, object] = {
        **card_texts(card),
        **{key: getattr(card, key) for key in ("id", "level", "topic", "answer", "retired")},
        "sources": [citation_line(source) for source in card.sources],
        "waive": {code: reason for code, reason in card.waive.items() if code != "figures-differ"},
    }
    return {key: fields[key] for key in FIELDS if fields[key]}
