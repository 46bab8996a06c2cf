"""Work out what a turn does to a player, and who has won. Nothing here is chance or choice."""

from enum import Enum, auto

from msgspec import Struct

from bitcoinlumbus_print.model.game import Game, Level, Requirement


class PlayedCard(Struct, frozen=True):
    """All that the rules see of a quiz card."""

    level: str
    topic: str
    move: int


class Pass(Struct, frozen=True, cache_hash=True):
    """What lies on a player's Expedition Pass.

    `topics` has an entry for each topic marker, `seals` for each right answer that counts.
    """

    topics: tuple[str, ...] = ()
    bonus: int = 0
    seals: tuple[str, ...] = ()

    @property
    def markers(self) -> int:
        return len(self.topics) + self.bonus

    @property
    def variety(self) -> int:
        return len(set(self.topics))


class Player(Struct, frozen=True):
    """A player's state. Ships start on space 0. `harbor` holds the Learning Harbor's cards."""

    space: int = 0
    held: Pass = Pass()
    harbor: tuple[PlayedCard, ...] = ()


class Recall(Enum):
    """How an attempt at a Learning Harbor card ends."""

    FREE = auto()
    HELPED = auto()
    WRONG = auto()
    DECLINED = auto()


def citadel(game: Game) -> int:
    """Return the number of the Citadel's space, which follows the route's last."""
    return game.route.spaces + 1


def with_marker(game: Game, held: Pass, topic: str) -> Pass:
    """Return the Pass with the marker that this topic earns, or the same Pass if it earns none."""
    limits, owned = game.markers, held.topics.count(topic)
    if held.markers >= limits.pass_size:
        return _with_topic(held, topic, held.bonus - 1) if held.bonus and not owned else held
    if owned < limits.max_per_topic:
        return _with_topic(held, topic, held.bonus)
    if held.bonus < limits.max_bonus:
        return Pass(held.topics, held.bonus + 1, held.seals)
    return held


def _with_topic(held: Pass, topic: str, bonus: int) -> Pass:
    return Pass(tuple(sorted((*held.topics, topic))), bonus, held.seals)


def lacks_seal(game: Game, held: Pass, level_id: str) -> bool:
    return held.seals.count(level_id) < game.seals_needed[level_id]


def _rewarded(
    game: Game, player: Player, card: PlayedCard, move: int, left: tuple[PlayedCard, ...]
) -> Player:
    held = with_marker(game, player.held, card.topic)
    if lacks_seal(game, held, card.level):
        held = Pass(held.topics, held.bonus, tuple(sorted((*held.seals, card.level))))
    return Player(min(player.space + move, citadel(game)), held, left)


def after_new_card(game: Game, player: Player, card: PlayedCard, *, right: bool) -> Player:
    if right:
        return _rewarded(game, player, card, card.move, player.harbor)
    return Player(player.space, player.held, (*player.harbor, card))


def after_harbor_card(game: Game, player: Player, card: PlayedCard, recall: Recall) -> Player:
    if recall in (Recall.WRONG, Recall.DECLINED):
        return player
    move = game.harbor.free_move if recall is Recall.FREE else game.harbor.helped_move
    place = player.harbor.index(card)
    return _rewarded(game, player, card, move, player.harbor[:place] + player.harbor[place + 1 :])


def meets(held: Pass, need: Requirement) -> bool:
    if held.markers < need.markers or held.variety < need.topics:
        return False
    return not need.answered or _sealed(held, need)


def _sealed(held: Pass, need: Requirement) -> bool:
    return all(held.seals.count(level_id) >= count for level_id, count in need.answered.items())


def open_levels(game: Game, held: Pass) -> list[Level]:
    return [level for level in game.levels if meets(held, level.unlock)]


def has_won(game: Game, player: Player) -> bool:
    return not player.harbor and player.space == citadel(game) and meets(player.held, game.victory)


def unmet_conditions(game: Game, player: Player) -> list[str]:
    """Return the conditions of victory that keep this player from winning."""
    met = {
        "citadel": player.space == citadel(game),
        "markers": player.held.markers >= game.victory.markers,
        "topics": player.held.variety >= game.victory.topics,
        "answered": _sealed(player.held, game.victory),
        "harbor": not player.harbor,
    }
    return [condition for condition, done in met.items() if not done]
