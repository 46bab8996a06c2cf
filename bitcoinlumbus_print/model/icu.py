"""Unicode's rules for breaks, numbers and plurals. No other module imports ICU.

Each function imports it on first use, since plain English text needs none of it.
"""


def line_pieces(text: str, language: str) -> list[str]:
    """Return the text cut at every place where a line may end (UAX #14)."""
    from icu4py.breakers import LineBreaker

    return list(LineBreaker(text, language))


def graphemes(text: str) -> list[str]:
    """Return each letter together with its marks (UAX #29)."""
    from icu4py.breakers import CharacterBreaker

    return list(CharacterBreaker(text, ""))


def format_number(pattern: str, language: str, number: float) -> str:
    """Fill in a MessageFormat pattern, which calls the number `n`."""
    from icu4py.messageformat import MessageFormat

    return MessageFormat(pattern, language).format({"n": number})
