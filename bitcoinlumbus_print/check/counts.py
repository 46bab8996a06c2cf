"""Check the deck and the markers against the numbers in game.yaml."""

from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import Findings, counted
from bitcoinlumbus_print.model.game import Game

_FIT = 'Or run "fit" to make game.yaml suit the cards.'


def check_game_numbers(game: Game, findings: Findings) -> None:
    markers, players, topics = game.markers, game.players.max, len(game.topics)
    if topics != game.topic_count:
        message = (
            f'There are {counted(topics, "topic")}, but "topic_count" says {game.topic_count}.'
        )
        findings.add("topic-count", f"{message} Change one of them. {_FIT}", game.at("topic_count"))
    if (made := topics * markers.per_topic + markers.bonus) != markers.total:
        message = (
            f"{topics} topics x {markers.per_topic} + {markers.bonus} bonus make {made} markers, "
            f'but "total" says {markers.total}. Change one of them. {_FIT}'
        )
        findings.add("marker-count", message, markers.at("total"))
    for key, kind, supply, each in (
        ("per_topic", "of each topic", markers.per_topic, markers.max_per_topic),
        ("bonus", "bonus markers", markers.bonus, markers.max_bonus),
    ):
        if supply < players * each:
            message = (
                f"{players} players may hold {players * each} {kind}, but there are {supply}. "
                f'Raise "{key}". {_FIT}'
            )
            findings.add("marker-shortage", message, markers.at(key))
    if markers.bonus and not markers.max_bonus:
        message = (
            'Bonus markers are printed, but "max_bonus" lets nobody hold one. "fit" drops them.'
        )
        findings.note(message, markers.at("bonus"))


def open_places(edition: Edition) -> set[tuple[str, str]]:
    """Return each pair of topic and level to which a card that lacks a valid one might belong."""
    topics = [str(topic.id) for topic in edition.game.topics]
    levels = [str(level.id) for level in edition.game.levels]
    return {
        (topic, level)
        for card in edition.deck
        if card.topic not in topics or card.level not in levels
        for topic in ([str(card.topic)] if card.topic in topics else topics)
        for level in ([str(card.level)] if card.level in levels else levels)
    }


def check_deck_numbers(edition: Edition, findings: Findings) -> None:
    """Check the counts of cards, except those that mending a card's level or topic may change."""
    game, total = edition.game, len(edition.deck)
    undecided = open_places(edition)
    levels_known = total == sum(edition.level_count(level.id) for level in game.levels)
    planned = sum(level.cards for level in game.levels)
    if planned != game.cards:
        message = (
            f'The levels add up to {planned} cards, but "cards" says {game.cards}. '
            f"Change one. {_FIT}"
        )
        findings.add("total-count", message, game.at("cards"))
    elif total != game.cards:
        message = (
            f"The deck has {counted(total, 'card')}, not {game.cards}. "
            f"{_remedy(total, game.cards, game.cards)}, or pass --draft while it is unfinished. "
            f"{_FIT}"
        )
        findings.add("total-count", message, game.at("cards"))
    empty = [topic for topic in game.topics if not any(edition.counts[topic.id].values())]
    if not undecided and any(level.per_topic.min for level in game.levels):
        for topic in empty:
            message = f'{topic.name} has no cards. To play without it, run "fit".'
            findings.add("distribution", message, topic.at("id"))
    for level in game.levels:
        if levels_known and (found := edition.level_count(level.id)) != level.cards:
            message = (
                f"{level.name} has {counted(found, 'card')}, not {level.cards}. "
                f"{_remedy(found, level.cards, level.cards)}. {_FIT}"
            )
            findings.add("level-count", message, level.at("cards"))
        low, high = level.per_topic.min, level.per_topic.max
        # An empty topic or level is reported once, above.
        if level.cards and not edition.level_count(level.id):
            continue
        for topic in game.topics:
            found = edition.counts[topic.id][level.id]
            judged = topic not in empty and (topic.id, level.id) not in undecided
            if judged and not low <= found <= high:
                message = (
                    f"{topic.name} has {counted(found, f'{level.name} card')}, outside {low} to "
                    f"{high}. {_remedy(found, low, high)}. {_FIT}"
                )
                findings.add("distribution", message, level.at("per_topic"))


def _remedy(found: int, low: int, high: int) -> str:
    return f"Add {low - found}" if found < low else f"Remove or retire {found - high}"
