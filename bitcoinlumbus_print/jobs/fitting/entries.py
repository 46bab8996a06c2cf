"""List the topics and levels that the cards name, and let each keep the look that it had."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import get_close_matches
from itertools import chain, count
from typing import TypeVar

from msgspec.structs import replace

from bitcoinlumbus_print.model.card import Card
from bitcoinlumbus_print.model.edition import Look
from bitcoinlumbus_print.model.findings import Findings, counted, quoted
from bitcoinlumbus_print.model.game import Game, Level, Topic, entry_named
from bitcoinlumbus_print.model.layout import Badge, LevelLook
from bitcoinlumbus_print.model.text import Text

E = TypeVar("E", Level, Topic)

# A word this like a listed topic is more likely a slip than a new topic.
_TYPO_LIKENESS = 0.8


def with_named_entries(
    game: Game, cards: Sequence[Card], shipped: Game, findings: Findings
) -> Game:
    """Add the topics, and the shipped levels, that cards name. Notes say why others are not."""
    topics = list(game.topics)
    # Nobody mistypes a topic that no card has, such as those of an edition that started empty.
    in_use = {card.topic for card in cards}
    used = [topic for topic in topics if topic.id in in_use]
    # Names before ids, so that "Black holes" and "black-holes" become one topic.
    for word in sorted(_words(card.topic for card in cards), key=lambda word: word == _slug(word)):
        if entry_named(word, topics):
            continue
        if topic := _new_topic(word, topics, shipped, used):
            topics.append(topic)
            own = [card for card in cards if entry_named(card.topic, [topic])]
            message = (
                f"{quoted(word)} is not in game.yaml, but on {counted(len(own), 'card')}, so it "
                'becomes a topic. To play without it, take them out of "cards" and run fit again.'
            )
        else:
            message = (
                f"{quoted(word)} looks like a slip, so fit does not make it a topic. If it is one, "
                f'add it under "topics" in game.yaml, with an id and a name.'
            )
        findings.note(message, word.where)
    levels = list(game.levels)
    for word in _words(card.level for card in cards):
        if entry_named(word, levels):
            continue
        if (level := entry_named(word, shipped.levels)) and not entry_named(level.id, levels):
            levels.insert(sum(own.move <= level.move for own in levels), level)
        else:
            message = (
                f"fit cannot guess the rules of the level {quoted(word)}. If it is one, add it "
                'under "levels" in game.yaml, with an id, a name and a move.'
            )
            findings.note(message, word.where)
    return replace(game, topics=tuple(topics), levels=tuple(levels))


def _words(written: Iterable[Text]) -> list[Text]:
    """Return each word once, however it is capitalized."""
    first: dict[str, Text] = {}
    for word in filter(None, written):
        first.setdefault(word.casefold(), word)
    return list(first.values())


def _slug(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", letters))


def slip_for(word: str, topics: Sequence[Topic]) -> Topic | None:
    """Return the topic of which a word looks like a misspelling. "Unit 2" is none of "Unit 1"."""
    listed = {own: topic for topic in topics for own in (topic.id, topic.name.casefold())}
    close = get_close_matches(" ".join(word.casefold().split()), listed, 1, _TYPO_LIKENESS)
    return listed[close[0]] if close and not re.search(r"\d", word) else None


def _new_topic(
    word: Text, topics: Sequence[Topic], shipped: Game, used: Sequence[Topic]
) -> Topic | None:
    if (known := entry_named(word, shipped.topics)) and not entry_named(known.id, topics):
        return Topic(known.id, known.name, places={"": word.where})
    name = " ".join(word.split())
    if slip_for(name, used):
        return None
    stem = _slug(name) or "topic"
    ids = chain([stem], (f"{stem}-{number}" for number in count(2)))
    topic_id = next(own for own in ids if not entry_named(own, topics))
    # "pH" stays. A card finds its topic by the name in any case, but not by "SS" for "ß".
    capital = name[0].upper() + name[1:]
    if name.split()[0].islower() and capital.casefold() == name.casefold():
        name = capital
    return Topic(topic_id, Text(name), places={"": word.where})


def without_unused_entries(game: Game, cards: Sequence[Card], findings: Findings) -> Game:
    """Drop the topics and levels that no card names. Retired cards count, for their pages."""

    def used(entries: Sequence[E], kind: str) -> tuple[E, ...]:
        named = {getattr(card, kind) for card in cards}
        played = {getattr(card, kind) for card in cards if not card.retired}
        for entry in entries:
            if entry.id in named - played:
                message = f"{entry.name} has only retired cards. It stays for their pages' sake."
                findings.note(message, entry.at("id"))
        return tuple(entry for entry in entries if entry.id in named)

    return replace(game, topics=used(game.topics, "topic"), levels=used(game.levels, "level"))


def with_chances_kept(game: Game, before: Game) -> Game:
    """Keep each level's assumed success rate, which dropping a lower level would shift."""
    right = {key: rate for key, rate in before.simulation.right.items() if game.level(key)}
    for level_id, chance in game.chances.items():
        if (earlier := before.chances.get(level_id, chance)) != chance:
            right[Text(level_id)] = earlier
    return replace(game, simulation=replace(game.simulation, right=right))


def with_pinned_looks(game: Game, look: Look, findings: Findings) -> Game:
    """Let each topic and level keep what it had in `look`, and give new ones a spare look."""
    topics = _pinned(game.topics, look.topics, look.layout.topics, "topics", findings)
    levels = _pinned(game.levels, look.levels, look.layout.levels, "levels", findings)
    return replace(game, topics=topics, levels=levels)


def _pinned(
    entries: Sequence[E],
    assigned: Mapping[str, Badge | LevelLook],
    looks: Mapping[Text, Badge | LevelLook],
    key: str,
    findings: Findings,
) -> tuple[E, ...]:
    if [entry.id for entry in entries] == list(assigned):
        return tuple(entries)
    names: dict[str, Text] = {}
    for entry in entries:
        name = next((name for name in looks if looks[name] is assigned.get(entry.id)), None)
        if name and (name not in names.values() or name in (entry.id, entry.look.lower())):
            names[entry.id] = name
    # Entries whose id the layout lists choose first.
    for entry in sorted(entries, key=lambda entry: entry.id not in looks):
        if entry.id not in names:
            if spare := _spare_look(entry.id, looks, names.values()):
                names[entry.id] = spare
            else:
                message = (
                    f"No symbol and color are left for {quoted(entry.name)}. Give its cards one of "
                    f'the other {key}, or add "{entry.id}" under "{key}" in layout.yaml.'
                )
                findings.add("missing-field", message, entry.at("id"))

    def pinned(entry: E) -> E:
        name = names.get(entry.id, entry.look)
        by_id = name == entry.id and (entry.id in assigned or isinstance(entry, Level))
        return entry if by_id or name == entry.look.lower() else replace(entry, look=name)

    return tuple(map(pinned, entries))


def _spare_look(
    entry_id: str, looks: Mapping[Text, Badge | LevelLook], taken: Collection[Text]
) -> Text | None:
    if entry_id in looks and entry_id not in taken:
        return Text(entry_id)
    symbols = {looks[name].symbol for name in taken}
    return next((name for name in looks if looks[name].symbol not in symbols), None)
