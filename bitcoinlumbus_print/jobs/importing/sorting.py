"""Give a bank's rows their levels and topics, in the way that its earlier imports did."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import partial

from bitcoinlumbus_print.jobs.importing import levels, trial
from bitcoinlumbus_print.jobs.importing.matching import Matches
from bitcoinlumbus_print.jobs.importing.topics import Topics
from bitcoinlumbus_print.load.banks.question import Notes, Question, sound
from bitcoinlumbus_print.model.edition import Edition


class Sorter:
    """`topic` and `level` are the options, for the rows that name none of the edition's."""

    def __init__(self, edition: Edition, topic: str | None, level: str | None) -> None:
        self._levels = edition.game.levels
        self._topics = Topics(edition, partial(trial.prints_as_topic, edition))
        self._topic, self._level = (
            self._topics.chosen(topic),
            levels.chosen_level(level, self._levels),
        )

    def sort(
        self, rows: Sequence[Question], matches: Matches, following: Collection[str], notes: Notes
    ) -> None:
        """Sort these rows of the bank. A card whose row names no topic or level keeps its own.

        The cards whose ids are `following` will take what their rows say.
        """
        earlier_topics, earlier_levels = (_precedents(matches, name) for name in ("topic", "level"))
        if self._level:
            earlier_levels.pop("", None)
        # With the rows that are cards already, so that a scale means the same each time.
        words = dict.fromkeys(row.level for row in (*rows, *sound(matches.cards)))
        scale = levels.levels_for(list(words), self._levels)
        for row in rows:
            if card := matches.cards.get(row):
                follows_row = card.id in matches.stamped
                row.topic = row.topic if follows_row and row.topic else card.topic
                row.level = row.level if follows_row and row.level in scale else card.level
                scale.setdefault(card.level, card.level)
        levels.give_levels(rows, scale | earlier_levels, self._level, self._levels, notes)
        renamed = (row for row in rows if row.id in following and not self._topics.named(row.topic))
        self._topics.release({row.id for row in renamed})
        self._topics.give(rows, earlier_topics, self._topic, notes)


def _precedents(matches: Matches, field: str) -> dict[str, str]:
    """Return the topic or level that earlier imports gave to each of the bank's words for one."""
    given = defaultdict[str, Counter[str]](Counter)
    for row in sound(matches.cards):
        card, word = matches.cards[row], getattr(row, field)
        own = matches.stamped.get(card.id)
        # The word itself may be what has changed in a row.
        if own and not (word and own.stamp.row and matches.has_changed(row)):
            given[word][str(getattr(card, field))] += 1
    return {word: counts.most_common(1)[0][0] for word, counts in given.items()}
