"""Unicode's rules for breaks, numbers and plurals. No other module imports ICU.

Each function imports it on first use, since plain English text needs none of it.
"""

# A letter of each script whose lines cannot be broken here. Only a browser's stand-in has any.
LACKING_SCRIPTS = ""


def line_pieces(text: str, language: str) -> list[str]:
    """Return the text cut at every place where a line may end (UAX #14)."""
    from icu4py.breakers import LineBreaker

    return list(LineBreaker(text, language))


def graphemes(text: str) -> list[str]:
    """Return each letter together with its marks (UAX #29)."""
    from icu4py.breakers import CharacterBreaker

    return list(CharacterBreaker(text, ""))


def with_one_decimal(number: float, language: str) -> str:
    """Return the number as the language writes it, with its thousands apart."""
    return _message("{n,number,#,##0.0}", language, number)


def plural_form(number: int, language: str) -> str:
    """Return which plural form the language uses for this number."""
    cases = "zero{zero} one{one} two{two} few{few} many{many} other{other}"
    return _message(f"{{n,plural,{cases}}}", language, number)


def _message(pattern: str, language: str, number: float) -> str:
    from icu4py.messageformat import MessageFormat

    return MessageFormat(pattern, language).format({"n": number})
