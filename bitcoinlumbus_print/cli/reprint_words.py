"""What a reprint asks the owner of the old kit to do."""

from pathlib import Path

from bitcoinlumbus_print.cli.advice import card_advice, printing_advice
from bitcoinlumbus_print.jobs.reprint import Reprinted
from bitcoinlumbus_print.model.printing import Printing
from bitcoinlumbus_print.write.manifest import SheetEntry


def reprint_advice(reprinted: Reprinted, folder: Path) -> list[str]:
    chosen, deck, studio = reprinted.chosen, reprinted.kit.deck, reprinted.kit.studio
    lines = printing_advice(reprinted.documents, studio.printing, folder) or [
        "No card is changed or new."
        if reprinted.parts
        else "Nothing to print: no card is changed or new."
    ]
    for heading, cards in (
        ("Take out of the old deck and replace", chosen.replaced),
        ("Take out of the old deck for good", chosen.withdrawn),
        ("Add as new", chosen.new),
    ):
        if cards:
            lines.append(f"{heading}: {', '.join(cards)}")
    if reprinted.documents:
        lines += card_advice(studio.printing, studio.game.base_url)
        if options := _options_to_match(reprinted.old.sheets, studio.printing):
            lines.append(f"The old deck was printed otherwise. To match it, add: {options}")
    if reprinted.parts:
        lines.append(
            f"Print again, as they state something else now: {', '.join(reprinted.parts)}. "
            f'"build {" ".join(reprinted.parts)}" writes them.'
        )
    if reprinted.old.cards and not reprinted.old.meanings and studio.game.revision > 1:
        lines.append(
            "That kit is of the first release, whose topic colors were others. The symbols on "
            "these cards match its markers, but for matching colors print a whole new kit."
        )
    if reprinted.parts is None:
        lines.append(
            "That edition recorded only its cards' words and addresses. If rules, symbols or "
            "colors have changed since, print a whole new kit."
        )
    if reprinted.site_is_behind:
        lines.append(
            'The site is behind: run "export site" (or "build site"), and publish it again.'
        )
    if (
        reprinted.earlier
        and reprinted.earlier.edition != deck.code
        and deck.shield not in chosen.cards
    ):
        lines.append(
            f"Write {deck.code} on the reader's shield for next time, or reprint {deck.shield.id}."
        )
    return lines


def _options_to_match(old: SheetEntry | None, printing: Printing) -> str:
    """These are not taken over, as the printer may be another one now."""
    if old is None:
        return ""
    options = []
    if old.paper != printing.paper:
        options.append(f"--paper {old.paper}")
    if old.sides != printing.sides:
        options.append(f"--sides {old.sides}")
    if old.low_ink not in (None, printing.low_ink):
        options.append("--low-ink" if old.low_ink else "--no-low-ink")
    return " ".join(options)
