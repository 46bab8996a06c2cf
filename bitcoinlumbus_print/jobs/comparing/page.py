"""A comparison in, one HTML page that needs no other file out."""

import re
from difflib import SequenceMatcher
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from bitcoinlumbus_print.jobs.comparing import wording
from bitcoinlumbus_print.jobs.comparing.comparison import Comparison
from bitcoinlumbus_print.jobs.comparing.pictures import card_pairs, part_views

# The page of a wholly new deck still opens at once. Every card is listed in words.
MOST_PICTURED = 40
# Of two texts with less than this in common, marking single words would only confuse.
_LEAST_ALIKE = 0.4

Marked = list[tuple[str, bool]]


def page_of(comparison: Comparison, reprints: list[str]) -> bytes:
    """`reprints` are the names of the PDFs that lie beside it."""
    on_paper = [card.id for card in comparison.cards if card.reprint or card.change == "removed"]
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = templates.get_template("page.html").render(
        comparison=comparison,
        words=wording,
        marked=marked,
        pictures=card_pairs(comparison, on_paper[:MOST_PICTURED]),
        unpictured=len(on_paper[MOST_PICTURED:]),
        parts=list(part_views(comparison)),
        reprints=reprints,
    )
    return page.encode(errors="replace")


def marked(before: str, after: str) -> tuple[Marked, Marked]:
    """Both texts in stretches, each with whether it differs."""
    old, new = (re.findall(r"\w+\s*|\W\s*", text) for text in (before, after))
    matcher = SequenceMatcher(None, [*map(str.strip, old)], [*map(str.strip, new)], autojunk=False)
    if matcher.ratio() < _LEAST_ALIKE:
        return [(before, True)], [(after, True)]
    steps = matcher.get_opcodes()
    return (
        [("".join(old[start:end]), kind != "equal") for kind, start, end, _, _ in steps],
        [("".join(new[start:end]), kind != "equal") for kind, _, _, start, end in steps],
    )
