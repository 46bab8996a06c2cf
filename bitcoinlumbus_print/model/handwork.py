"""Count the handwork of making a kit, and estimate its time."""

import math
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import astuple

from bitcoinlumbus_print.model.text import Record

Minutes = Annotated[float, Meta(ge=0, le=60, description="a time from 0 to 60 (minutes)")]
_HOUR = 60
# An estimate is rounded up to so many minutes: below an hour, and above.
_FINE, _COARSE = 5, 15


class StepMinutes(Record, frozen=True):
    """How long each step of `Handwork` takes."""

    page: Minutes = 0
    cut: Minutes = 0
    snip: Minutes = 0
    fold: Minutes = 0
    glued_tab: Minutes = 0
    glued_sheet: Minutes = 0


class Handwork(Struct, frozen=True):
    """How often each step is done. A cut runs along a ruler; a snip is one edge of an outline."""

    pages: int = 0
    cuts: int = 0
    snips: int = 0
    folds: int = 0
    glued_tabs: int = 0
    glued_sheets: int = 0

    def minutes(self, each: StepMinutes) -> float:
        return (
            self.pages * each.page
            + self.cuts * each.cut
            + self.snips * each.snip
            + self.folds * each.fold
            + self.glued_tabs * each.glued_tab
            + self.glued_sheets * each.glued_sheet
        )


def total(works: Iterable[Handwork]) -> Handwork:
    return Handwork(*map(sum, zip(*map(astuple, works), strict=True)))


def rounded_time(minutes: float) -> tuple[int, int]:
    """Return hours and minutes, rounded up so that they claim no precision."""
    step = _FINE if minutes <= _HOUR else _COARSE
    return divmod(max(1, math.ceil(round(minutes / step, 6))) * step, _HOUR)
