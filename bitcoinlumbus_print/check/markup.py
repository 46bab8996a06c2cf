"""HTML that came along with text from a web page or a quiz site, and would print as it is."""

import re
from collections.abc import Iterator
from html import unescape

from bitcoinlumbus_print.check.waivers import Remark
from bitcoinlumbus_print.model.card import Card
from bitcoinlumbus_print.model.findings import quoted

_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[0-9a-f]{1,6}|\w{2,31});", re.IGNORECASE)
# Placeholders such as <sig> or <a> have neither a closing tag nor an attribute.
_TAG = re.compile(
    r"</(?:a|b|i|u|p|em|strong|span|div|font|sub|sup|code|pre|li|h[1-6])>"
    r"|<br ?/?>|<(?:img|a|span|p|div|font) [a-z]+=",
    re.IGNORECASE,
)
_ABOUT_MARKUP = re.compile(r"\b(?:X?HTML|XML)")


def stray_markup(card: Card) -> Iterator[Remark]:
    for text in (card.question, *card.choices, card.explanation, card.also, card.details):
        found = _markup_in(text)
        # A choice that is nothing but a tag, or a question on HTML, means to show it.
        if found and found != text and not _ABOUT_MARKUP.search(card.question + text):
            message = (
                f"{quoted(found)} is HTML, and prints as it stands. Type the text itself, or add "
                'the file with "import", which turns HTML into text.'
            )
            yield Remark("html-markup", message, text.where)
            return


def _markup_in(text: str) -> str:
    if "&" in text:
        for entity in _ENTITY.findall(text):
            if len(unescape(entity)) == 1:
                return str(entity)
    tag = _TAG.search(text) if "<" in text else None
    return tag[0] if tag else ""
