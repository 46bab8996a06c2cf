"""A card's heading and its text, which shrink together."""

from collections.abc import Callable, Sequence

from bitcoinlumbus_print.draw.typeset.estimates import estimated_words
from bitcoinlumbus_print.draw.typeset.lines import SetText
from bitcoinlumbus_print.draw.typeset.setter import Style, Texts
from bitcoinlumbus_print.kit.pieces.studio import Studio

# Down to this size, type gives way to keep the layout regular.
COMFORTABLE = 9.5
# Once they shrink, the text stays this far behind its heading.
_STEP_BEHIND = 1.0

# Given measured texts, the two styles, and whether nothing smaller is left to try.
Attempt = Callable[[Texts, Style, Style, bool], tuple[list[SetText], bool]]


def fit_together(
    studio: Studio,
    name: str,
    styles: tuple[str, str],
    texts: Sequence[str],
    attempt: Attempt,
    *,
    proof: bool,
) -> list[SetText]:
    """Set the texts as large as they fit; the first is the heading.

    For a `proof`, texts that surely fit are not set, and blank lines stand in for them.
    """
    floor = studio.sizes.min_size / studio.sizes.card_scale
    head, body = (studio.style(style, floor) for style in styles)
    largest = max(head.size, body.size)
    smallest = min(head.min_size or floor, body.min_size or floor)
    behind = min(_STEP_BEHIND, head.size - body.size)

    def at(style: Style, size: float) -> Style:
        return style._replace(size=min(style.size, max(size, style.min_size or floor)))

    def at_size(measured: Texts, size: float) -> tuple[list[SetText], bool]:
        heading, text = at(head, size + min(behind, 0)), at(body, size - max(behind, 0))
        return attempt(measured, heading, text, size == smallest)

    styled = [(texts[0], head), *((text, body) for text in texts[1:])]
    if proof and studio.look.enlarged.keys().isdisjoint(styles):
        estimates = [estimated_words(studio.setter, text, style) for text, style in styled]
        if None not in estimates:
            blocks, fits = at_size([words or [] for words in estimates], smallest)
            if fits and not any(block.too_wide for block in blocks):
                return blocks
    measured = [studio.setter.measure(text, style.face) for text, style in styled]
    blocks = studio.setter.shrink(name, texts, measured, largest, at_size, smallest)
    for style, block in zip(styles, blocks, strict=False):
        studio.record_size(style, block)
    return blocks
