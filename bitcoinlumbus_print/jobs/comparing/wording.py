"""The sentences that the page, the terminal and the job summary share."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from bitcoinlumbus_print.check.play.forecast import Forecast
from bitcoinlumbus_print.jobs.comparing.cards import CardChange, Fields, right_text
from bitcoinlumbus_print.jobs.comparing.comparison import Comparison
from bitcoinlumbus_print.kit.parts import CARDS
from bitcoinlumbus_print.model.findings import counted

NOTHING = "(none)"
TIME_HEADING = "Playing time (an estimate, not measured on players)"
_WITHOUT_WORDS = {
    "look": "another symbol, color or size",
    "labels": "other words from labels.yaml",
}


class Row(NamedTuple):
    """Where there are no words to compare, `before` is None and `after` describes the change."""

    name: str
    before: str | None
    after: str


def title(comparison: Comparison) -> str:
    old, new = comparison.old_code, comparison.kit.deck.code
    codes = f"still Edition {new}" if old == new else f"Edition {old} to {new}"
    return f"Changes since {comparison.since} ({codes if old else f'now Edition {new}'})"


def verdict(comparison: Comparison) -> str:
    kinds = Counter(card.change for card in comparison.cards)
    tallies = [
        (len(comparison.answers), "right answer", "changed"),
        *((kinds[kind], "card", kind) for kind in ("changed", "added", "removed")),
        (len(comparison.rules), "key", "of game.yaml changed"),
        (len(comparison.stale), "translated text", "gone stale"),
        (len(comparison.parts), "part", "to print"),
    ]
    said = [f"{counted(number, noun)} {verb}" for number, noun, verb in tallies if number]
    if said:
        return f"{', '.join(said)}."
    return "No change in what can be compared." if comparison.notes else "Nothing changes on paper."


def answer(fields: Fields) -> str:
    return f"{fields['answer']}) {right_text(fields)}" if fields.get("answer") else NOTHING


def remarks(card: CardChange) -> list[str]:
    said = ["choices moved; the right answer is the same"] * card.reordered
    if card.change == "changed" and not card.reprint:
        said.append("not on the card itself, so it needs no reprint")
    return said


def field_rows(card: CardChange) -> Iterator[Row]:
    for name in card.fields:
        if name in _WITHOUT_WORDS:
            yield Row(name, None, _WITHOUT_WORDS[name])
        elif name == "answer":
            yield Row(name, answer(card.before), answer(card.after))
        elif name == "sources":
            yield Row(name, *_other_lines(card.before[name], card.after[name]))
        else:
            yield Row(name, card.before[name] or NOTHING, card.after[name] or NOTHING)


def _other_lines(before: str, after: str) -> list[str]:
    """Without the lines that are the same, and in the same place."""
    pairs = zip_longest(before.split("\n"), after.split("\n"), fillvalue="")
    sides = zip(*((old, new) for old, new in pairs if old != new), strict=True)
    return ["\n".join(filter(None, lines)) or NOTHING for lines in sides]


def question(card: CardChange) -> str:
    return (card.after or card.before).get("question", "")


def rule_rows(comparison: Comparison) -> list[Row]:
    return [Row(key, _value(before), _value(after)) for key, before, after in comparison.rules]


def _value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(value)
    return NOTHING if value in (None, "") else str(value)


def time_row(comparison: Comparison) -> Row:
    return Row("playing time", _time(comparison.time_before), _time(comparison.time_after))


def _time(played: Forecast | None) -> str:
    if played is None:
        return "not known"
    median, p95 = played.minutes.median, played.minutes.p95
    if median is None or p95 is None:
        return "no simulated game came to an end"
    stalls = f"; {played.stalled:.0%} never end" if played.stalled >= 0.01 else ""
    return (
        f"about {counted(round(median), 'minute')} with {counted(played.players, 'player')}; "
        f"19 games in 20 end within {math.ceil(p95)}{stalls}"
    )


def stale_lines(comparison: Comparison) -> list[str]:
    languages: defaultdict[str, list[str]] = defaultdict(list)
    for stale in comparison.stale:
        languages[stale.language].append(stale.passage.context.removeprefix("card "))
    return [
        f'{code}: {", ".join(places)}. Run "translate {code}", and revise what it marks.'
        for code, places in languages.items()
    ]


def reprint_lines(comparison: Comparison) -> list[str]:
    chosen = comparison.chosen
    if chosen is None:
        return [f'Print a whole kit: {", ".join(comparison.parts)}. "build" writes it.']
    lines = [
        f"{heading}: {', '.join(cards)}"
        for heading, cards in (
            ("Take out and replace", chosen.replaced),
            ("Take out for good", chosen.withdrawn),
            ("Add as new", chosen.new),
        )
        if cards
    ]
    if parts := [name for name in comparison.parts if name != CARDS.name]:
        lines.append(f'Print again: {", ".join(parts)}. "build {" ".join(parts)}" writes them.')
    if not lines:
        lines.append("No card needs printing." if comparison.notes else "Nothing needs printing.")
    deck = comparison.kit.deck
    if comparison.parts and comparison.old_code != deck.code and deck.shield not in chosen.cards:
        lines.append(f"Then write {deck.code} on the reader's shield, for next time.")
    if comparison.site_is_behind:
        lines.append("The site that the codes open changes too: publish it again.")
    return lines
