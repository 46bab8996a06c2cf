"""How the kit is to be printed."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from bitcoinlumbus_print.model.text import Record

Paper = Literal["a4", "letter"]
Sides = Literal["long-edge", "short-edge", "fold", "separate"]
Shift = Annotated[float, Meta(ge=-15, le=15, description="a distance from -15 to 15 (mm)")]

PAPER_SIZES: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
LARGE_SIZES: dict[Paper, tuple[float, float]] = {"a4": (420, 297), "letter": (431.8, 279.4)}
PAPER_NAMES: dict[Paper, str] = {"a4": "A4", "letter": "Letter"}
LARGE_NAMES: dict[Paper, str] = {"a4": "A3", "letter": "Tabloid"}

# Home printers cannot reach the paper's edge.
CLEAR_EDGE = 5.0
# What a crop mark and a caption or ruler need beside a block, with the clear edge.
CAPTION_MARGIN = 11.8
# The room for pieces on A4 and on Letter alike, so that a check on one paper holds for the other.
COMMON_ROOM = (186.0, 255.0)


class Printing(Record, frozen=True):
    paper: Paper = "a4"
    sides: Sides = "long-edge"
    back_offset: tuple[Shift, Shift] = (0.0, 0.0)
    cards_per_sheet: Annotated[int, Meta(ge=1, le=9, description="a number from 1 to 9")] = 9
    thickness: Annotated[
        float, Meta(ge=0.05, le=1.5, description="a thickness from 0.05 to 1.5 (mm)")
    ] = 0.3
    low_ink: bool = False
    # Left out, these two mean one standard kit; for a reprint, whatever the old kit was.
    card_size: Annotated[str, Meta(description="the name of a card size")] = ""
    sets: Annotated[int, Meta(ge=1, le=40, description="a number from 1 to 40")] = 0

    @property
    def size(self) -> tuple[float, float]:
        return PAPER_SIZES[self.paper]

    @property
    def room(self) -> tuple[float, float]:
        """The largest piece that leaves its sheet a caption above and a ruler below."""
        width, height = self.size
        return width - 2 * (CLEAR_EDGE + 1), height - 2 * CAPTION_MARGIN


class Printout(Struct, frozen=True):
    """What someone who prints a document needs to know. `order` ranks it within its part.

    `minutes` estimates the time to print and make it. An earlier release recorded none.
    """

    name: str
    order: int
    pages: int
    sheets: int
    advice: str
    may_be_two_sided: bool
    minutes: float = 0
    optional: bool = False

    @property
    def fewest_sheets(self) -> int:
        """Its sheets if a book is printed on both sides."""
        if not self.may_be_two_sided or self.pages < 2:
            return self.sheets
        return self.sheets - self.sheets // self.pages * (self.pages // 2)
