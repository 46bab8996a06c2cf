"""Answer the first three steps of the page: the questions, the game, and the look over it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Unpack

from bitcoinlumbus_print.api.arguments import Call, Options
from bitcoinlumbus_print.check.play.forecast import forecast
from bitcoinlumbus_print.jobs.import_bank import Imported
from bitcoinlumbus_print.jobs.kits import open_kit
from bitcoinlumbus_print.kit.kit import Kit
from bitcoinlumbus_print.kit.parts import POCKET, SITE, choose_parts
from bitcoinlumbus_print.load.banks.question import sound
from bitcoinlumbus_print.model.card import Card
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.web.gallery import Gallery, ItemMaker, gallery_of
from bitcoinlumbus_print.web.workshop import edition, looks, pictures
from bitcoinlumbus_print.web.workshop.progress import report
from bitcoinlumbus_print.web.workshop.remarks import Remarks, doubtful_places
from bitcoinlumbus_print.web.workshop.sheet import Reading, matched_rows
from bitcoinlumbus_print.web.workshop.sheet_report import sheet_report
from bitcoinlumbus_print.web.workshop.wording import Reply
from bitcoinlumbus_print.web.workshop.work import GameChoices, Questions, Work

_SAMPLES = 3
_MOST_CHANGES_SHOWN = 30


def questions_step(work: Work) -> Reply:
    """Return what became of the sheet, and a few cards: first those whose answer has changed."""
    cards = edition.cards_of(work.questions)
    reply: Reply = {"sheet": cards.reading and sheet_report(cards.reading), "cards": 0}
    if not cards.are_ready:
        return reply
    kit = opened_kit(edition.untimed(work.questions, work.game))
    deck, maker = kit.studio.edition.deck, ItemMaker(kit)
    pieces = {str(card.id): (card, piece) for card, piece in zip(deck, kit.deck.quiz, strict=True)}
    shown = [own for own in _samples(deck, cards.reading) if own in pieces]
    items = [maker.quiz_card(*pieces[own]) for own in shown]
    pictures.offer(maker.pictures)
    remarks = Remarks(kit.studio.findings, imported_by(work.questions))
    return reply | {
        "cards": len(deck),
        "topics": _topics(kit, work.questions),
        "items": remarks.beside(items),
        "as_earlier": edition.as_earlier(work.questions, kit.studio.edition),
    }


def _samples(deck: Sequence[Card], reading: Reading | None) -> list[str]:
    """Return the ids of the changed and doubtful cards, or else of the first, middle and last."""
    ids, telling = [str(card.id) for card in deck], []
    if reading and (imported := reading.imported):
        rows = [row for row in sound(imported.rows) if row.id]
        ids = [row.id for row in rows] or ids
        telling = [row.id for row in rows if row.place == reading.disputed]
        if matched_rows(imported):
            telling += [own.row.id for own in imported.updated]
            telling += [row.id for row in imported.cards]
        telling += [row.id for row in imported.left_out if row.id]
        doubtful = doubtful_places(imported)
        telling += [row.id for row in rows if row.place in doubtful]
    spread = [ids[0], ids[len(ids) // 2], ids[-1]]
    wanted = min(max(_SAMPLES, len(telling)), _MOST_CHANGES_SHOWN)
    return list(dict.fromkeys([*telling, *spread]))[:wanted]


def game_step(work: Work) -> Reply:
    """Return the game's numbers, the chart of its playing time, and its board."""
    made = edition.finished(work.questions, work.game)
    kit = opened_kit(made.files)
    game, maker, findings = kit.studio.game, ItemMaker(kit), kit.studio.findings
    report("drawing")
    items = maker.playing_time(kit)
    played = forecast(kit.studio.edition) if items else None
    with findings.catching():
        items.append(maker.whole_piece("board", kit.pieces["board"][0]))
    kit.studio.report_type()
    pictures.offer(maker.pictures)
    return {
        "title": game.title,
        "players": game.assumed_players,
        "minutes": game.minutes,
        "estimate": played and played.minutes,
        "cards": len(kit.deck.quiz),
        "turns": played and played.turns.median,
        "is_shortened": made.is_shortened,
        "spaces": game.route.spaces,
        "markers": game.victory.markers,
        "topics": _topics(kit, work.questions),
        "has_logo": "logo" in kit.studio.look.pictures,
        "items": [item.described() for item in items],
        "findings": Remarks(findings, None).on_no_card(),
    }


def look_step(work: Work) -> Reply:
    """Return the gallery of the full kit and the pocket game, with the findings."""
    gallery, reply = _looked_over(work.questions, work.game)
    pictures.offer(gallery.pictures)
    return reply


@lru_cache(maxsize=2)
def _looked_over(questions: Questions, choices: GameChoices) -> tuple[Gallery, Reply]:
    kit = opened_kit(edition.finished(questions, choices).files)
    parts = [*kit_parts(kit.studio.edition), POCKET.name]
    for done, part in enumerate(parts):
        report("laying_out", done / len(parts))
        kit.lay_out_part(part)
    report("drawing")
    gallery, findings = gallery_of(kit, Gallery(), None, chart=False), kit.studio.findings
    remarks = Remarks(findings, imported_by(questions))
    items, on_no_card = remarks.beside(gallery.items), remarks.on_no_card()
    shown = [*on_no_card, *(remark for item in items for remark in item["findings"])]
    severities = Counter(remark.severity for remark in shown)
    return gallery, {
        "items": items,
        "titles": {document.name: document.title for document in kit.all_documents},
        "topics": gallery.topics,
        "levels": gallery.levels,
        "findings": on_no_card,
        "left_out": left_out_of(questions),
        "errors": severities["error"],
        "warnings": severities["warning"],
    }


def kit_parts(of: Edition) -> list[str]:
    """Return the parts of the full kit."""
    return [name for name in choose_parts((), of) if name != SITE.name]


def imported_by(questions: Questions) -> Imported | None:
    reading = edition.cards_of(questions).reading
    return reading.imported if reading else None


def left_out_of(questions: Questions) -> int:
    imported = imported_by(questions)
    return len(imported.left_out) if imported else 0


def opened_kit(files: Mapping[str, bytes], **options: Unpack[Options]) -> Kit:
    """Return a kit even if it has errors, so that the page can show them on its pieces."""
    request = Call(files, **options).request()
    kit, findings = open_kit(request)
    return kit or request.passed(kit, findings)


def _topics(kit: Kit, questions: Questions) -> list[Reply]:
    made, badges = kit.studio.edition, kit.studio.look.topics
    slots = looks.slots_of(made, looks.looks_of(made), edition.own_cards(questions))
    return [
        {
            "slot": slots[topic.id],
            "name": topic.name,
            "symbol": badges[topic.id].symbol,
            "color": badges[topic.id].color,
        }
        for topic in kit.studio.game.topics
    ]
