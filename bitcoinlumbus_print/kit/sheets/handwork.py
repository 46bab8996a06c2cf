"""Count the cuts, folds and glue that the pieces on a sheet take."""

import math
from collections import Counter
from collections.abc import Iterator

from bitcoinlumbus_print.draw.drawing import Drawing, Guide, Placed, Shape
from bitcoinlumbus_print.model.handwork import Handwork


def straight_cuts(pieces: int, across: int) -> int:
    """Return the cuts that part touching pieces: into rows first, then each row into pieces."""
    rows = math.ceil(pieces / across)
    return (rows + 1) + (pieces + rows)


def along_guides(face: Drawing) -> Handwork:
    """Return the work that a piece's own lines ask for. One that is folded has a tab to glue."""
    edges = Counter(_guide_edges(face))
    return Handwork(snips=edges["cut"], folds=edges["fold"], glued_tabs=min(1, edges["fold"]))


def _guide_edges(drawing: Drawing) -> Iterator[Guide]:
    for item in drawing.items:
        if isinstance(item, Placed):
            yield from _guide_edges(item.drawing)
        elif isinstance(item, Shape) and item.guide:
            yield from (item.guide for operator, _ in item.outline if operator != "m")
