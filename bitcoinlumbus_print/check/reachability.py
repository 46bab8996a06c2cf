"""Check that one player can unlock every level and win, with the decks open on the way."""

from collections.abc import Sequence

from bitcoinlumbus_print.check.play.strategy import Counts
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import Findings, counted
from bitcoinlumbus_print.model.game import Game, Level, Requirement

_FIT = 'Or run "fit", which asks only for what the cards can give.'


def check_reachability(edition: Edition, findings: Findings) -> None:
    game = edition.game
    opened: list[Level] = []
    locked = list(game.levels)
    while level := next((x for x in locked if not _obstacle(edition, x.unlock, opened)), None):
        opened.append(level)
        locked.remove(level)
    for level in locked:
        obstacle = _obstacle(edition, level.unlock, opened)
        message = f"{level.name} can never be unlocked: {obstacle}. {_FIT}"
        findings.add("unreachable", message, level.at("unlock"))
    obstacle = _obstacle(edition, game.victory, opened)
    moves = [level.move for level in opened if edition.level_count(level.id)]
    if not obstacle and not any([*moves, game.harbor.free_move, game.harbor.helped_move]):
        obstacle = 'no answer moves a ship. Raise a level\'s "move"'
    if obstacle:
        findings.add("unreachable", f"Nobody can win: {obstacle}. {_FIT}", game.at("victory"))


def within_reach(game: Game, counts: Counts, opened: Sequence[Level]) -> tuple[int, int]:
    """Return the most markers and topics that these decks can give one player.

    Discards are reshuffled, so one card of a topic is enough to earn all that it can give.
    """
    markers = game.markers
    topics = sum(any(row[level.id] for level in opened) for row in counts.values())
    earnable = topics * min(markers.max_per_topic, markers.per_topic)
    earnable += min(markers.max_bonus, markers.bonus) if topics else 0
    return earnable, topics


def _obstacle(edition: Edition, need: Requirement, opened: Sequence[Level]) -> str | None:
    markers = edition.game.markers
    earnable, topics = within_reach(edition.game, edition.counts, opened)
    places = max(need.markers, need.topics)
    if places > markers.pass_size:
        return (
            f'it takes {places} markers and the Pass holds {markers.pass_size}. Raise "pass_size"'
        )
    if need.topics > topics:
        return (
            f"it takes {counted(need.topics, 'topic')} and the open decks have {topics}. Add cards"
        )
    if need.markers > earnable:
        return (
            f"it takes {counted(need.markers, 'marker')} and the open decks can give {earnable}. "
            "Add cards of other topics, or ask for fewer"
        )
    for level_id in need.answered:
        if all(level.id != level_id for level in opened) or not edition.level_count(level_id):
            return f'it takes a right answer in "{level_id}", which is locked or empty until then'
    return None
