"""Word a comparison as lines for a terminal, as JSON, and for GitHub."""

import json
from collections.abc import Iterator

from bitcoinlumbus_print.check.outcome import as_fields
from bitcoinlumbus_print.check.play.forecast import Forecast
from bitcoinlumbus_print.cli import github
from bitcoinlumbus_print.jobs.comparing import wording
from bitcoinlumbus_print.jobs.comparing.cards import WRITTEN, CardChange
from bitcoinlumbus_print.jobs.comparing.comparison import Comparison
from bitcoinlumbus_print.jobs.comparing.wording import ChangeRow
from bitcoinlumbus_print.jobs.diff import Diffed
from bitcoinlumbus_print.model.findings import NOWHERE, Finding, Note, counted


def answer_lines(comparison: Comparison) -> list[str]:
    return [f"{card.id}: {_answer_change(card)}" for card in comparison.answers]


def _answer_change(card: CardChange) -> str:
    before, after = wording.answer(card.before), wording.answer(card.after)
    return f'The right answer changed from "{before}" to "{after}".'


def report_lines(diffed: Diffed) -> Iterator[str]:
    """Yield all of the report that follows the changed answers."""
    comparison = diffed.comparison
    shared, cards = wording.by_cause(comparison)
    sections = {
        "Cards": [
            *(f"{counted(len(ids), 'card')} changed by {_in_a_line(row)}" for row, ids in shared),
            *(line for card in cards for line in _card_lines(card)),
        ],
        "Look": _look_lines(comparison),
        "Rules, in game.yaml": [*map(_in_a_line, wording.rule_rows(comparison))],
        wording.TIME_HEADING: _before_and_after(wording.time_row(comparison)),
        "Translations gone stale": wording.stale_lines(comparison),
        "For owners of the old kit": wording.reprint_lines(comparison),
        "Limits of this comparison": comparison.notes,
    }
    for heading, lines in sections.items():
        if lines:
            yield from (f"{heading}:", *(f"  {line}" for line in lines), "")
    yield f"The page with pictures: {diffed.page}"
    yield from (f"The cards to print: {path}" for path in diffed.reprints)


def _card_lines(card: CardChange) -> Iterator[str]:
    remarks = "".join(f" ({remark})" for remark in wording.remarks(card))
    yield f"{card.id} {card.change}{remarks}: {wording.question(card)}"
    for row in wording.field_rows(card):
        yield from (f"  {row.name}", *(f"    {line}" for line in _before_and_after(row)))


def _in_a_line(row: ChangeRow) -> str:
    if row.before is None:
        return f"{row.name} ({row.after})"
    return f"{row.name}: {row.before} -> {row.after}"


def _look_lines(comparison: Comparison) -> list[str]:
    lines = [_in_a_line(wording.look_row(change)) for change in comparison.look.shown]
    lines += wording.look_remarks(comparison)
    for change in comparison.look.changes:
        if change.not_shown:
            lines.append(f"{_in_a_line(wording.look_row(change))}; {change.not_shown}")
    return lines


def _before_and_after(row: ChangeRow) -> list[str]:
    if row.before == row.after:
        return [f"as before: {row.after}"]
    return [f"before: {_one_line(row.before)}", f"after:  {_one_line(row.after)}"]


def _one_line(text: str | None) -> str:
    return (text or "").replace("\n", " / ")


def as_json(diffed: Diffed) -> str:
    comparison = diffed.comparison
    chosen = comparison.chosen
    report = {
        "ok": True,
        "since": comparison.since,
        "edition": {"before": comparison.old_code, "after": comparison.kit.deck.code},
        "cards": [_card_fields(card) for card in comparison.cards],
        "rules": [rule.key for rule in comparison.rules],
        "rule_values": {key: {"before": old, "after": new} for key, old, new in comparison.rules},
        "look": [
            {"key": key, "before": before, "after": after, "not_shown": not_shown}
            for key, before, after, _, not_shown in comparison.look.changes
        ],
        "look_parts": comparison.look.parts,
        "minutes": {
            "before": _minutes(comparison.time_before),
            "after": _minutes(comparison.time_after),
        },
        "stale_translations": [
            {"language": stale.language, "context": stale.passage.context}
            for stale in comparison.stale
        ],
        "reprint": comparison.parts,
        "reprint_cards": [
            card.id for card in (chosen.cards if chosen else comparison.kit.deck.cards)
        ],
        "site_is_behind": comparison.site_is_behind,
        "page": str(diffed.page),
        "notes": [as_fields(note) for note in _notes(comparison)],
    }
    return json.dumps(report, indent=2)


def _card_fields(card: CardChange) -> dict[str, object]:
    names = card.fields or WRITTEN
    return {
        "id": card.id,
        "change": card.change,
        "fields": card.fields,
        "answer_changed": card.answer_changed,
        "before": {name: card.before[name] for name in names if name in card.before},
        "after": {name: card.after[name] for name in names if name in card.after},
    }


def _minutes(played: Forecast | None) -> dict[str, float | None] | None:
    return {"median": played.minutes.median, "p95": played.minutes.p95} if played else None


def _notes(comparison: Comparison) -> list[Note]:
    return [Note(message, NOWHERE) for message in comparison.notes]


def annotations(comparison: Comparison) -> list[str]:
    answers = [
        Finding("answer-changed", "warning", _answer_change(card), card.where.on_card(card.id))
        for card in comparison.answers
    ]
    return [*map(github.annotation, answers), *map(github.annotation, _notes(comparison))]


def summary_lines(comparison: Comparison) -> list[str]:
    """Return the job summary. The cards come last, as GitHub's limit may cut the end off."""
    answers = [
        [card.id, wording.question(card), wording.answer(card.before), wording.answer(card.after)]
        for card in comparison.answers
    ]
    shared, own = wording.by_cause(comparison)
    cards = [[counted(len(ids), "card"), *_cells(row)] for row, ids in shared]
    cards += [row for card in own for row in _card_rows(card)]
    sections = {
        "⚠️ Changed right answers": _table(["card", "question"], answers),
        "Limits of this comparison": _bullets(comparison.notes),
        "For owners of the old kit": _bullets(wording.reprint_lines(comparison)),
        "Look": _bullets(_look_lines(comparison)),
        "Rules, in game.yaml": _table(["key"], [*map(_cells, wording.rule_rows(comparison))]),
        wording.TIME_HEADING: _table([], [_cells(wording.time_row(comparison))[1:]]),
        "Translations gone stale": _bullets(wording.stale_lines(comparison)),
        "Cards": _table(["card", "change"], cards),
    }
    lines = [f"## {github.plain(wording.title(comparison))}", "", wording.verdict(comparison), ""]
    for heading, body in sections.items():
        lines += [f"### {heading}", "", *body] if body else []
    return lines


def _card_rows(card: CardChange) -> list[list[str]]:
    if card.change != "changed":
        texts = ["", f"{wording.question(card)} {wording.answer(card.after or card.before)}"]
        return [[card.id, card.change, *(texts if card.after else reversed(texts))]]
    rows = [[card.id, *_cells(row)] for row in wording.field_rows(card)]
    return rows + [[card.id, "note", "", remark] for remark in wording.remarks(card)]


def _cells(row: ChangeRow) -> list[str]:
    return [_one_line(cell) for cell in row]


def _table(headings: list[str], rows: list[list[str]]) -> list[str]:
    return github.table([[*headings, "before", "after"], *rows]) if rows else []


def _bullets(lines: list[str]) -> list[str]:
    return [*(f"- {github.plain(line)}" for line in lines), ""] if lines else []
