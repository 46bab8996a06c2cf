"""Put findings and notes beside the cards that they are about, with the rows of the sheet."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from bitcoinlumbus_print.check.folding import errors_first
from bitcoinlumbus_print.jobs.import_bank import Imported
from bitcoinlumbus_print.load.banks.question import Place, sound
from bitcoinlumbus_print.model.findings import Finding, Findings
from bitcoinlumbus_print.web.gallery import Item
from bitcoinlumbus_print.web.workshop.wording import Said, said_of, said_of_finding, said_of_place

Described = dict[str, Any]

# The import waives these matters of style. They can give an answer away, so the page names them.
_TIPS = ("long-answer", "word-echo", "absolute-giveaway", "unordered-numbers")
# With these notes a card may well be wrong, so the page counts them among the things to check.
_DOUBTS = ("note.key_is_a_choice", "note.needs_picture")
_ABOUT_ANOTHER_CARD = "near-duplicate"


class Remark(Struct, frozen=True):
    """A finding or a note. `other` is the card that it compares this one with."""

    severity: str
    said: Said
    other: Said | None = None


def severity_of_note(said: Said) -> str:
    return "warning" if said.say in _DOUBTS else "note"


def doubtful_places(imported: Imported) -> set[Place]:
    doubts = (places for note, places in imported.notes.items() if said_of(note).say in _DOUBTS)
    return {place for places in doubts for place in places}


class Remarks:
    """A check's findings and an import's notes. Either may be missing."""

    def __init__(self, findings: Findings, imported: Imported | None) -> None:
        self._findings, self._imported = errors_first(findings), imported
        self._rows = {row.id: row for row in sound(imported.rows) if row.id} if imported else {}

    def beside(self, items: Iterable[Item]) -> list[Described]:
        """Return the items as the page gets them, each card with its row and its remarks."""
        described = [item.described() for item in items]
        cards = {own["name"]: own for own in described if own["kind"] == "card"}
        for finding in self._findings:
            if finding.where.card in cards:
                cards[finding.where.card]["findings"].append(self._remark(finding, on_a_card=True))
        # In an opened edition, a row that is left out may have a card from before.
        for row in self._imported.left_out if self._imported else ():
            if card := cards.get(row.id):
                other = said_of_place(row.place)
                card["findings"].append(Remark("warning", Said("note.old_card"), other))
        notes = self._notes_by_place()
        for card_id, row in self._rows.items():
            if card := cards.get(card_id):
                tips = [Said(f"card.{code}") for code in _TIPS if code in row.waive]
                card["place"] = said_of_place(row.place)
                for said in (*notes.get(row.place, ()), *tips):
                    remark = Remark(severity_of_note(said), said)
                    card["notes" if remark.severity == "note" else "findings"].append(remark)
        return described

    def on_no_card(self) -> list[Remark]:
        """Return the findings on the game as a whole. Those that would read alike come once."""
        remarks = (
            self._remark(own, on_a_card=False) for own in self._findings if not own.where.card
        )
        return list({own.said.say: own for own in remarks}.values())

    def all_errors(self) -> Iterator[tuple[Remark, Said | None]]:
        """Yield each error, and the card that it is on, for a step that shows no cards."""
        for finding in self._findings:
            if finding.severity == "error":
                card = finding.where.card
                yield self._remark(finding, on_a_card=bool(card)), self._card_named(card)

    def _remark(self, finding: Finding, *, on_a_card: bool) -> Remark:
        said = said_of_finding(finding, on_a_card=on_a_card)
        other = finding.message.partition(" ")[0] if finding.code == _ABOUT_ANOTHER_CARD else None
        return Remark(finding.severity, said, self._card_named(other))

    def _card_named(self, card_id: str | None) -> Said | None:
        if card_id in self._rows:
            return said_of_place(self._rows[card_id].place)
        return Said("place.card", {"id": str(card_id)}) if card_id else None

    def _notes_by_place(self) -> dict[Place, list[Said]]:
        notes: dict[Place, list[Said]] = {}
        for message, places in self._imported.notes.items() if self._imported else ():
            for place in dict.fromkeys(places):
                notes.setdefault(place, []).append(said_of(message))
        return notes
