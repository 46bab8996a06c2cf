"""Compare a bank's rows with the cards that came from them, and decide which cards to rewrite."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec import Struct

from bitcoinlumbus_print.check.identity import choice_gist
from bitcoinlumbus_print.jobs.importing import card_file, order
from bitcoinlumbus_print.jobs.importing.card_file import Stamped
from bitcoinlumbus_print.jobs.importing.matching import Matches
from bitcoinlumbus_print.load.banks.question import Question, fingerprint, sound
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.model.card import Card
from bitcoinlumbus_print.model.game import Game

_EDITED = "edited by hand since the import"
_NOT_IMPORTED = "not imported, so edit it in its own file"
_UNRECORDED = "imported by a release that did not record whether you edited it"


class Difference(Struct):
    """A card whose row says something else, in these `fields`. `obstacle` is why it stays."""

    row: Question
    card: Card
    fields: list[str]
    obstacle: str = ""

    @property
    def is_imported(self) -> bool:
        return self.obstacle != _NOT_IMPORTED

    def changes_counts(self, game: Game) -> bool:
        moves = {"topic", "level", "retired"}.intersection(self.fields)
        return bool(moves) or len(self.row.choices) < game.min_choices

    @property
    def changes_answer(self) -> bool:
        return choice_gist(self.row.right_choice) != choice_gist(self.card.right_choice)


class Changes(Struct):
    """What becomes of the cards whose rows have changed. Those with another answer come first.

    An `agreed` row says what its card says, which is stamped anew and follows it from then on.
    """

    updated: list[Difference] = []
    kept: list[Difference] = []
    agreed: list[Question] = []

    @property
    def rewritten(self) -> list[Question]:
        return [*(own.row for own in self.updated), *self.agreed]


def changes(rows: Sequence[Question], matches: Matches, *, update: bool, force: bool) -> Changes:
    """Compare changed rows with their cards, and reject the rows whose cards stay as they are."""
    found, cards = Changes(), matches.cards
    compared = [
        difference(row, cards[row], matches.stamped.get(row.id), force=force) for row in rows
    ]
    for own in sorted(compared, key=lambda own: not own.changes_answer):
        if own.fields and update and not own.obstacle:
            found.updated.append(own)
        elif own.fields:
            own.row.reject(_why_kept(own))
            found.kept.append(own)
        elif update and own.is_imported:
            own.row.arrange(list(map(str, own.card.choices)))
            found.agreed.append(own.row)
    return found


def _why_kept(own: Difference) -> str:
    differs = "another right answer" if own.changes_answer else "other words"
    if not own.obstacle:
        return f"already a card, but with {differs}. --update corrects that card"
    return f"already a card, but with {differs}. That card is kept: it was {own.obstacle}"


def following_ids(matches: Matches, *, force: bool) -> set[str]:
    """Return the ids of the cards that an update is sure to rewrite if their rows differ."""
    return {card_id for card_id, own in matches.stamped.items() if force or own.is_untouched}


def edited_cards(matches: Matches) -> list[Card]:
    """Return the cards that were edited by hand, while their rows are as they were."""
    unchanged = (matches.cards[row] for row in sound(matches.cards) if not matches.has_changed(row))
    return [card for card in unchanged if not matches.stamped[card.id].is_untouched]


def keep_arrangement(row: Question, card: Card) -> None:
    """Put a row's free choices where the card has them, so that only what was corrected moves."""
    if card.answer and (place := card.letters.index(card.answer)) < len(row.choices):
        others = [own for own in row.choices if own != row.right_choice]
        kept = [own for own in card.wrong_choices if own in others]
        fresh = [own for own in others if own not in kept]
        wrong = [
            str(own) if own in kept else fresh.pop(0)
            for own in card.wrong_choices
            if own in kept or fresh
        ]
        row.arrange([row.right_choice, *wrong, *fresh])
        row.put_right_choice_at(place)


def difference(row: Question, card: Card, own: Stamped | None, *, force: bool) -> Difference:
    """Compare a row, as the card that it would be now, with the card that it is."""
    would_be = card_file.fields_of(row)
    is_same_order = row.choices == list(card.choices)
    same = {
        "question": row.text == card.question,
        "choices": is_same_order
        or (sorted(row.choices) == sorted(card.choices) and not _order_counts(row, own)),
        "answer": row.right_choice == card.right_choice,
    }
    if own:
        texts = ("explanation", "details", "sources", "also")
        same |= {name: would_be.get(name, "") == own.fields.get(name, "") for name in texts}
        same |= {name: getattr(row, name) == getattr(card, name) for name in ("level", "retired")}
        same["topic"] = row.topic.casefold() in (
            card.topic.casefold(),
            str(own.fields.get("topic")).casefold(),
        )
    found = Difference(row, card, [name for name, is_same in same.items() if not is_same])
    if own is None:
        found.obstacle = _NOT_IMPORTED
    elif not force:
        found.obstacle = _obstacle(found, own)
    return found


def _order_counts(row: Question, own: Stamped | None) -> bool:
    """Tell whether another order is a correction, and not just another way to spread answers."""
    is_masters = bool(own and own.is_untouched and row.ordered)
    return is_masters or order.relies_on_order(row)


def _obstacle(found: Difference, own: Stamped) -> str:
    if own.stamp.fields:
        return "" if own.is_untouched else _EDITED
    card, row = found.card, found.row
    if own.stamp.fingerprint != fingerprint(card.question, card.choices):
        return _EDITED
    # The fingerprint vouches for the question and the choices, and for nothing else.
    unproven = [name for name in found.fields if name in own.fields.keys() - {"question", "answer"}]
    is_rekeyed = row.right_choice in card.wrong_choices
    return _UNRECORDED if unproven or is_rekeyed else ""


def rewritten_files(
    rows: Sequence[Question], retired: Sequence[Card], stamped: Mapping[str, Stamped]
) -> dict[str, bytes]:
    """Return the card files with these rows in place of their cards, and these cards retired."""
    texts = defaultdict[File, dict[str, str]](dict)
    for row in rows:
        texts[stamped[row.id].file][row.id] = card_file.card_text(row)
    for card in retired:
        own = stamped[card.id]
        fields = own.fields | {"retired": "yes"}
        # No row has this hash, so the card comes back with its row.
        written = card_file.fields_digest(fields) if own.is_untouched else own.stamp.fields
        stamp = own.stamp._replace(row="0" * bool(written), fields=written)
        texts[own.file][card.id] = card_file.stamped_text(fields, "its row is gone", stamp)
    return {file.path.as_posix(): card_file.with_cards(file, own) for file, own in texts.items()}
