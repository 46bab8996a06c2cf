"""Try questions as cards, with the real checks and the real layout."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from bitcoinlumbus_print.check.edition import check_edition
from bitcoinlumbus_print.jobs.importing.card_file import fields_of
from bitcoinlumbus_print.kit.pieces.deck import quiz_card
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.load.banks.question import Notes, Question
from bitcoinlumbus_print.load.card_fields import Entry, make_cards
from bitcoinlumbus_print.load.cards import in_print_order
from bitcoinlumbus_print.model import codes
from bitcoinlumbus_print.model.card import Card
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import FileNotes, Findings, Where
from bitcoinlumbus_print.model.printing import Printing
from bitcoinlumbus_print.model.text import Text

_REASONS = {
    "text-overflow": "too long for a card",
    "split-word": "a word that is wider than a card",
    "missing-glyph": "characters that no font of this edition has",
    "unsupported-script": "a script that cannot be printed",
    "duplicate-choice": "two choices that are the same",
    "bad-value": "garbled text or a control character",
}
_SOURCE_FAULTS = {"bad-source", "address-too-long"}
# HTML that is still there would spoil the paper, and not just the wording.
_NEVER_WAIVED = {"html-markup"}
_WAIVER = "Imported as the bank has it, not reviewed"


def try_cards(questions: Sequence[Question], edition: Edition, notes: Notes) -> None:
    """Reject what would not print, after moving what spoils a back to the unprinted details."""
    while questions:
        faults, again = _faults(questions, edition), []
        for question in questions:
            found = faults[question.id]
            if question.sources and _SOURCE_FAULTS.intersection(found):
                question.details = f"{question.details}\n{question.sources}".strip()
                question.sources = ""
                notes.add('Sources that make no QR code went to "details"', question.place)
                again.append(question)
            elif question.explanation and "text-overflow" in found:
                question.details = f"{question.explanation}\n{question.details}".strip()
                question.explanation = ""
                notes.add('Explanations too long for a back went to "details"', question.place)
                again.append(question)
            elif found:
                question.reject(_REASONS.get(found[0], f"the fault {found[0]}"))
        questions = again


def _cards(questions: Sequence[Question], edition: Edition, findings: Findings) -> list[Card]:
    entries = []
    for question in questions:
        where = Where(question.place.unit, question.place.number)
        fields = {name: [Text(text, where)] for name, text in fields_of(question).items()}
        entries.append(Entry(where, fields=fields))
    return list(make_cards(entries, edition.game, findings, FileNotes()))


def _faults(questions: Sequence[Question], edition: Edition) -> defaultdict[str | None, list[str]]:
    """Return the codes that no waiver could silence, by card id."""
    findings = Findings()
    alone = replace(edition, cards=tuple(_cards(questions, edition, findings)))
    check_edition(replace(alone, published_ids=()), findings)
    studio = Studio(alone, Printing(), findings)
    for card in alone.cards:
        quiz_card(studio, card, proof=True).draw()
    studio.setter.report_lacking_glyphs()
    faults = defaultdict(list)
    for finding in findings:
        if finding.code not in codes.EDITORIAL:
            faults[finding.where.card].append(finding.code)
    return faults


def waive_remarks(questions: Sequence[Question], edition: Edition) -> list[str]:
    """Waive each card's editorial warnings, and return the codes of new ones that are left."""
    before, after = Findings(), Findings()
    check_edition(edition, before)
    cards = [*edition.cards, *_cards(questions, edition, after)]
    # In print order, since of two cards that are alike the later one is warned of.
    check_edition(replace(edition, cards=in_print_order(cards, edition.game)), after)
    by_id = {question.id: question for question in questions}
    old = {(finding.code, finding.where) for finding in before}
    remaining = set()
    for finding in after:
        if finding.code not in codes.EDITORIAL or (finding.code, finding.where) in old:
            continue
        question = by_id.get(finding.where.card or "")
        if question and finding.code not in _NEVER_WAIVED:
            question.waive[finding.code] = _WAIVER
        else:
            remaining.add(finding.code)
    return sorted(remaining)
