"""Stand in for `model/icu.py`, with the browser's Intl and the line breaker that the page ships."""

import browser_tools

from bitcoinlumbus_print.model.findings import CannotRunError

# ICU finds the words of Thai, Lao, Burmese and Khmer in dictionaries, and has rules of its own
# for Chinese and Japanese.
LACKING_SCRIPTS = "กກကក中あ"


def line_pieces(text: str, language: str) -> list[str]:
    return list(browser_tools.linePieces(text))


def graphemes(text: str) -> list[str]:
    return list(browser_tools.graphemes(text))


def with_one_decimal(number: float, language: str) -> str:
    return str(browser_tools.withOneDecimal(number, _known(language)))


def plural_form(number: int, language: str) -> str:
    return str(browser_tools.pluralForm(number, _known(language)))


def _known(language: str) -> str:
    """Refuse a language for which Intl would quietly take the browser's own."""
    if not browser_tools.knowsLanguage(language):
        raise CannotRunError(f'This browser has no rules for "{language}". Use the command line.')
    return language
