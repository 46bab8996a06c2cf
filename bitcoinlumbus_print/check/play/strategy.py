"""Make the choices that the rules leave to a player, as a sensible one would."""

from collections.abc import Mapping

from msgspec import Struct

from bitcoinlumbus_print.check.play import rules
from bitcoinlumbus_print.check.play.rules import Pass, PlayedCard, Player
from bitcoinlumbus_print.model.game import Game, Level

# Topic, then level, to the number of cards.
Counts = Mapping[str, Mapping[str, int]]

# A Learning Harbor this full is worked on, even if none of its cards would earn anything.
CROWDED_HARBOR = 3


class Plan(Struct, frozen=True):
    """The open decks, best first, and the topics and levels of which a card would help."""

    decks: list[str]
    topics: set[str]
    levels: set[str]
    only_harbor_left: bool


class Strategy:
    def __init__(self, game: Game, counts: Counts) -> None:
        self._game = game
        self._chances = game.chances
        self._citadel = rules.citadel(game)
        self._topics = {topic.id for topic in game.topics}
        self._shares = {level.id: _topic_shares(counts, level.id) for level in game.levels}
        self._plans: dict[tuple[Pass, bool], Plan] = {}

    def plan(self, player: Player) -> Plan:
        situation = (player.held, player.space == self._citadel)
        if (plan := self._plans.get(situation)) is None:
            plan = self._plans[situation] = self._new_plan(*situation)
        return plan

    def _new_plan(self, held: Pass, arrived: bool) -> Plan:
        game = self._game
        decks = rules.open_levels(game, held)
        levels = {level.id for level in decks if rules.lacks_seal(game, held, level.id)}
        complete = rules.meets(held, game.victory)
        topics = set() if complete else self._wanted_topics(held)

        def merit(level: Level) -> tuple[bool, bool, float]:
            shares = self._shares[level.id]
            helps = not topics.isdisjoint(shares)
            gain = sum([shares[t] for t in shares if t in topics]) if arrived else level.move
            # Rounded, because versions of Python differ in the last digit of a sum.
            return level.id in levels, helps, round(gain * self._chances[level.id], 9)

        ranked = sorted(decks, key=merit, reverse=True) if len(decks) > 1 else decks
        return Plan([level.id for level in ranked], topics, levels, complete and arrived)

    def _wanted_topics(self, held: Pass) -> set[str]:
        """Return the topics that are not on the Pass yet, or would still earn a marker."""
        game = self._game
        earning = {t for t in held.topics if rules.with_marker(game, held, t) is not held}
        return self._topics.difference(held.topics) | earning


def harbor_choice(player: Player, plan: Plan) -> PlayedCard | None:
    """Return the Learning Harbor card to play, or None to draw a new card."""
    for card in player.harbor:
        if card.topic in plan.topics or card.level in plan.levels:
            return card
    if player.harbor and (plan.only_harbor_left or len(player.harbor) >= CROWDED_HARBOR):
        return player.harbor[0]
    return None


def _topic_shares(counts: Counts, level_id: str) -> dict[str, float]:
    size = sum(row[level_id] for row in counts.values())
    return {topic: row[level_id] / size for topic, row in counts.items() if row[level_id]}
