"""The size of the cards, and how much larger than standard each kind of piece is drawn."""

from msgspec import Struct

from bitcoinlumbus_print.model.findings import CannotRunError, quoted, suggestion
from bitcoinlumbus_print.model.layout import CardFormat, Layout
from bitcoinlumbus_print.model.text import Text

STANDARD = "standard"
# White on every side, so that duplex drift shows nothing of the neighbor.
BORDER = 3.0
# What lies inside the border of the card that everything is designed for.
_DESIGNED_FOR = (57.0, 82.0)
# A card that is hardly larger keeps the standard type.
_LEAST_ENLARGEMENT = 1.05


class Sizes(Struct, frozen=True):
    """The chosen card size and its scales. `min_size` is a card's smallest type, in true points."""

    name: str
    card: tuple[float, float]
    card_scale: float
    print_scale: float
    min_size: float


def choose_sizes(layout: Layout, name: str) -> Sizes:
    standard = CardFormat(layout.card.width, layout.card.height)
    formats = {Text(STANDARD): standard, **layout.card_sizes}
    name = name.strip().lower() or STANDARD
    if name not in formats:
        raise CannotRunError(f"There is no card size {quoted(name)}. {suggestion(name, formats)}")
    chosen = formats[Text(name)]
    size = (chosen.width, chosen.height)
    most = min(
        (side - 2 * BORDER) / designed for side, designed in zip(size, _DESIGNED_FOR, strict=True)
    )
    scale = chosen.scale or (round(most, 2) if most >= _LEAST_ENLARGEMENT else 1)
    print_scale = scale if chosen.large_print else 1
    return Sizes(name, size, scale, print_scale, chosen.min_size or layout.card.min_size)
