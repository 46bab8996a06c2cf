"""Let a bank that is imported anew keep the ids and letters that an earlier import gave it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from bitcoinlumbus_print.jobs.importing import card_file, matching, updating
from bitcoinlumbus_print.jobs.importing.updating import Difference
from bitcoinlumbus_print.load.banks.question import Question, sound
from bitcoinlumbus_print.load.cards import load_cards
from bitcoinlumbus_print.load.source import File, in_memory
from bitcoinlumbus_print.model.card import FEWEST_CHOICES, Card
from bitcoinlumbus_print.model.findings import Findings
from bitcoinlumbus_print.model.game import Game


class EarlierImport:
    """The card `files` of an earlier import, which the edition does not hold, matched to rows."""

    def __init__(
        self, files: Mapping[str, bytes], rows: Sequence[Question], bank: File, game: Game
    ) -> None:
        folder = File(Path(), in_memory({Path(name).name: data for name, data in files.items()}))
        lenient = replace(game, min_choices=FEWEST_CHOICES)
        self._cards = load_cards(folder, lenient, Findings())[0] if files else ()
        rows = rows if self._cards else ()
        self._matches = matching.match(rows, self._cards, card_file.stamped_cards(folder), bank)
        self.ids = {row: str(card.id) for row, card in self._matches.cards.items()}

    def keep_arrangements(self, free: set[Question]) -> set[Question]:
        """Put free choices where their earlier cards had them. Return the rows that had none."""
        for row in free.intersection(self.ids):
            updating.keep_arrangement(row, self._matches.cards[row])
        return free.difference(self.ids)

    def differences(self) -> list[Difference]:
        """Return the rows that now say something else. Those with another answer come first."""
        cards, stamped = self._matches.cards, self._matches.stamped
        compared = (
            updating.difference(row, cards[row], stamped.get(cards[row].id), force=True)
            for row in sound(cards)
        )
        changed = [own for own in compared if own.fields]
        return sorted(changed, key=lambda own: (not own.changes_answer, own.row.place))

    def gone(self) -> list[Card]:
        """Return the earlier cards whose row is deleted, or now left out."""
        kept = {self.ids[row] for row in sound(self.ids)}
        return [card for card in self._cards if card.id not in kept]
