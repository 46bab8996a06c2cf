"""Words for a forecast, and for what fit changes."""

import math

import msgspec

from bitcoinlumbus_print.check.play.forecast import ESTIMATE, Forecast, playing_time
from bitcoinlumbus_print.check.play.table import MAX_ROUNDS
from bitcoinlumbus_print.jobs.fitting.changes import Change, Rewrite
from bitcoinlumbus_print.model.findings import counted

_BAR_WIDTH = 40
_CONDITIONS = {
    "citadel": "reaching the Citadel",
    "markers": "enough markers",
    "topics": "enough topics",
    "answered": "the right answer that victory asks for",
    "harbor": "emptying the Learning Harbor",
}


def forecast_json(played: Forecast) -> str:
    report = {**msgspec.structs.asdict(played), "note": f"Minutes are {ESTIMATE}."}
    return msgspec.json.format(msgspec.json.encode(report)).decode()


def stalls(played: Forecast) -> str:
    games = round(played.stalled * played.games)
    return (
        f"Stalled: {games:,} of {counted(played.games, 'game')} ({played.stalled:.1%}) "
        f"had no winner after {MAX_ROUNDS} rounds."
    )


def forecast_lines(played: Forecast) -> list[str]:
    assumed = played.assumptions
    rates = ", ".join(f"{level} {rate:.0%}" for level, rate in assumed.right.items())
    return [
        playing_time(played),
        *(_figures(played) if played.histogram else []),
        stalls(played),
        "",
        f'Assumed ("simulation" in game.yaml), with seed {played.seed}:',
        f"  {counted(assumed.seconds_per_turn, 'second')} a turn",
        f"  right on a new card: {rates}",
        f"  right in the Learning Harbor: {assumed.harbor_free:.0%} freely, "
        f"and of the rest {assumed.harbor_helped:.0%} with A-D",
    ]


def _figures(played: Forecast) -> list[str]:
    tallest = max(bar.games for bar in played.histogram)
    bars = [
        f"{f'{bar.start}-{bar.end}':>9} {bar.games / played.games:6.1%} "
        + "#" * math.ceil(_BAR_WIDTH * bar.games / tallest)
        for bar in played.histogram
    ]
    seats = ", ".join(f"{seat}: {won:.0%}" for seat, won in enumerate(played.wins_by_seat, 1))
    return [
        "",
        f"{'':9} {'median':>6} 95th percentile",
        f"{'turns':>9} {played.turns.median:6g} {played.turns.p95:g}",
        f"{'minutes':>9} {played.minutes.median:6g} {played.minutes.p95:g}",
        "",
        f"{'minutes':>9} {'games':>6}",
        *(bar.rstrip() for bar in bars),
        "",
        "What holds players up longest (the winner met it last; one turn can meet several):",
        *(f"{share:6.0%} {_CONDITIONS[name]}" for name, share in played.last_met.items()),
        "",
        f"Wins by seat: {seats}",
    ]


def rewrite_lines(rewrite: Rewrite) -> list[str]:
    return [f"{rewrite.path}:", *(f"  {own.key}: {_change(own)}" for own in rewrite.changes)]


def _change(change: Change) -> str:
    if change.new is None:
        return f"removed (was {change.old})"
    return f"{change.new} (new)" if change.old is None else f"{change.old} -> {change.new}"


def missed_time(wanted: int | None, reached: int) -> list[str]:
    if not wanted or wanted == reached:
        return []
    remedy = "Fewer players or levels shorten it"
    if wanted > reached:
        remedy = "More players or topics lengthen it"
    return [
        f"No route and victory give {counted(wanted, 'minute')}. The nearest is {reached} "
        f'({ESTIMATE}), so "minutes" says that. {remedy}.'
    ]
