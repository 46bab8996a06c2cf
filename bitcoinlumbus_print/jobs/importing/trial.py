"""Try questions as cards, with the real checks and the real layout."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from bitcoinlumbus_print.check.edition import check_edition
from bitcoinlumbus_print.check.identity import choice_gist, question_gist
from bitcoinlumbus_print.jobs.importing.card_file import fields_of
from bitcoinlumbus_print.kit.pieces.deck import quiz_card
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.load.banks.question import Notes, Place, Question
from bitcoinlumbus_print.load.card_fields import Entry, make_cards
from bitcoinlumbus_print.load.cards import in_print_order
from bitcoinlumbus_print.model import codes
from bitcoinlumbus_print.model.card import FEWEST_CHOICES, Card
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import FileNotes, Findings, Where
from bitcoinlumbus_print.model.printing import Printing
from bitcoinlumbus_print.model.text import Text

_REASONS = {
    "text-overflow": "too long for a card. Shorten the question or its choices",
    "split-word": "a word that is wider than a card",
    "missing-glyph": "characters that no font of this edition has. Add one in layout.yaml",
    "unsupported-script": "a script that cannot be printed",
    "duplicate-choice": "two choices that are the same",
    "bad-value": "garbled text or a control character",
}
_SOURCE_FAULTS = {"bad-source", "address-too-long"}
# Matters of style. Any other warning can mean a wrong card, and is never waived.
_WAIVED = {
    "needs-choices", "negative-question", "yes-no-question", "long-answer", "word-echo",
    "absolute-giveaway", "unordered-numbers", "no-explanation", "no-source",
}  # fmt: skip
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
    """Return the questions as cards, as if `fit` had allowed their choices and their topics."""
    entries, game = [], replace(edition.game, min_choices=FEWEST_CHOICES)
    for question in questions:
        where, texts = Where(question.place.unit, question.place.number), fields_of(question)
        if not game.topic(question.topic):
            texts["topic"] = game.topics[0].id
        fields = {name: [Text(text, where)] for name, text in texts.items()}
        entries.append(Entry(where, fields=fields))
    return list(make_cards(entries, game, findings, FileNotes()))


def prints_as_topic(edition: Edition, name: str) -> bool:
    """Tell whether a card has the room and the letters for a topic of this name."""
    game = edition.game
    renamed = replace(game, topics=(replace(game.topics[0], name=Text(name)), *game.topics[1:]))
    blank = Question(place=Place("", 1), id="Q1", text="?", choices=["1", "2"], right=0)
    blank.level, blank.topic = game.levels[0].id, game.topics[0].id
    findings = Findings()
    studio = Studio(replace(edition, game=renamed), Printing(), findings)
    quiz_card(studio, _cards([blank], edition, Findings())[0], proof=True).draw()
    studio.setter.report_lacking_glyphs()
    return not findings.size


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


def waive_remarks(questions: Sequence[Question], edition: Edition) -> dict[str, list[str]]:
    """Waive what is a matter of style, and return the new warnings that are left, with their ids.

    A question takes the place of any card that has its id. Of its waivers, the needed ones stay.
    """
    if not questions:
        return {}
    before, after = Findings(), Findings()
    check_edition(edition, before)
    by_id = {question.id: question for question in questions}
    cards = [card for card in edition.cards if card.id not in by_id]
    cards += _cards(questions, edition, after)
    game = replace(edition.game, min_choices=min(len(card.choices) for card in cards))
    # In print order, since of two cards that are alike the later one is warned of.
    check_edition(replace(edition, game=game, cards=in_print_order(cards, game)), after)
    old = {(finding.code, finding.where) for finding in before}
    earlier = {card.id: card.waive for card in edition.cards}
    only_stems = _sharing_only_a_stem(questions, edition)
    remaining = defaultdict[str, list[str]](list)
    for finding in after:
        code, question = finding.code, by_id.get(finding.where.card or "")
        # The playing time is not known until "fit" has run.
        if code not in codes.EDITORIAL or code == "playing-time" or (code, finding.where) in old:
            continue
        reason = earlier.get(Text(question.id), {}).get(Text(code)) if question else None
        is_style = code in _WAIVED or (code == "near-duplicate" and question in only_stems)
        if question and (is_style or reason not in (None, _WAIVER)):
            question.waive[code] = str(reason or _WAIVER)
        else:
            remaining[code] += [finding.where.card] if finding.where.card else []
    return {code: list(dict.fromkeys(ids)) for code, ids in sorted(remaining.items())}


def _sharing_only_a_stem(questions: Sequence[Question], edition: Edition) -> set[Question]:
    """Return a bank's questions such as "Which is true?", which repeat no choice of one another."""
    asked_before = {question_gist(card.question) for card in edition.cards}
    groups = defaultdict(list)
    for question in questions:
        groups[question_gist(question.text)].append(question)
    apart = set()
    for stem, alike in groups.items():
        choices = [choice_gist(choice) for question in alike for choice in question.choices]
        if alike[1:] and stem not in asked_before and len(set(choices)) == len(choices):
            apart.update(alike)
    return apart
