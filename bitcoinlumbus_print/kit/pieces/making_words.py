"""Word how much paper and time it takes to make something."""

from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.model.handwork import rounded_time
from bitcoinlumbus_print.model.text import Text


def can_word_making(studio: Studio) -> bool:
    """Tell whether the edition's language has these words, which older editions lack."""
    return studio.edition.has_own_words("making.time")


def sheets_in_words(studio: Studio, count: int) -> Text:
    return studio.label("making.sheets", count=count)


def duration(studio: Studio, minutes: float) -> Text:
    hours, rest = rounded_time(minutes)
    return studio.label("making.duration", hours=hours, rest=rest)


def making_time(studio: Studio, minutes: float) -> Text:
    """Return the time as a phrase that calls it an estimate."""
    return studio.label("making.time", time=duration(studio, minutes))
