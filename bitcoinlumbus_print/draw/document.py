"""A PDF before it is written."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, field

from bitcoinlumbus_print.draw.drawing import Drawing, Region
from bitcoinlumbus_print.draw.shapes import Box
from bitcoinlumbus_print.model.handwork import Handwork, total
from bitcoinlumbus_print.model.printing import Printout

Duplex = Literal["Simplex", "DuplexFlipLongEdge", "DuplexFlipShortEdge"]


class Page(Struct, frozen=True):
    drawing: Drawing
    bookmarks: list[str] = field(default_factory=list)
    trim: Box | None = None
    # A digest of all that it is made from, if a later build may copy it.
    inputs: str = ""
    regions: list[Region] = field(default_factory=list)
    # What is left to do with it once it is printed.
    handwork: Handwork = Handwork()


class Metadata(Struct, frozen=True):
    """What every PDF of an edition says about itself."""

    title: str
    subject: str
    language: str


class Document(Struct, frozen=True):
    """The pages of one PDF, and how to print them.

    `advice` says what to print it on, and how. `duplex` is None where the user may choose. `sheets`
    is how much paper it adds to the kit, where its pages do not tell. `minutes` estimates the time
    to print and make it. The game can be played without one that is `optional`.
    """

    name: str
    title: str
    pages: list[Page]
    metadata: Metadata
    advice: str = ""
    duplex: Duplex | None = "Simplex"
    sheets: int | None = None
    minutes: float = 0
    optional: bool = False

    @property
    def handwork(self) -> Handwork:
        # A book for several sets has more sheets than pages.
        printed = Handwork(pages=max(len(self.pages), self.sheet_count))
        return total([printed, *(page.handwork for page in self.pages)])

    @property
    def copies(self) -> int:
        """How often it is printed. A book is laid out once for all sets."""
        return max(1, self.sheet_count // len(self.pages))

    @property
    def sheet_count(self) -> int:
        if self.sheets is not None:
            return self.sheets
        return len(self.pages) // 2 if self.duplex not in ("Simplex", None) else len(self.pages)


def printouts(documents: Sequence[Document]) -> list[Printout]:
    return [
        Printout(
            own.name,
            order,
            len(own.pages),
            own.sheet_count,
            own.advice,
            own.duplex is None,
            own.minutes,
            own.optional,
        )
        for order, own in enumerate(documents)
    ]
