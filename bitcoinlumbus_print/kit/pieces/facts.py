"""For whom and for how long, as the rulebook and the boxes state it."""

from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.model.text import Text


def facts(studio: Studio) -> Text:
    """Empty for a game that states neither an age nor a playing time."""
    game = studio.game
    stated = [studio.label(f"facts.{key}") for key in ("age", "minutes") if getattr(game, key)]
    return Text(" · ".join(stated), stated[-1].where) if stated else Text()
