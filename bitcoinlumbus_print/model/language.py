"""Look up a language's direction, number format and plural forms by its tag."""

import re
from functools import cache

from bitcoinlumbus_print.model import icu

PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
_RIGHT_TO_LEFT_SCRIPTS = {"adlm", "arab", "aran", "hebr", "mand", "nkoo", "rohg", "syrc", "thaa"}
_RIGHT_TO_LEFT_LANGUAGES = {
    "aeb", "apc", "ar", "arb", "arc", "arq", "ary", "arz", "azb", "bal", "ckb", "dv", "fa", "glk",
    "he", "iw", "ji", "ks", "lrc", "mzn", "nqo", "pnb", "prs", "ps", "sd", "skr", "syr", "ug", "ur",
    "yi",
}  # fmt: skip


def is_right_to_left(language: str) -> bool:
    """Return whether text runs from the right. A script in the tag, as in `ku-Arab`, decides."""
    first, *subtags = language.lower().split("-")
    if subtags and len(subtags[0]) == 4 and subtags[0].isalpha():
        return subtags[0] in _RIGHT_TO_LEFT_SCRIPTS
    return first in _RIGHT_TO_LEFT_LANGUAGES


def primary(language: str) -> str:
    """Return the tag without its region or script: `pt` for `pt-BR`."""
    return language.lower().partition("-")[0]


@cache
def number_marks(language: str) -> tuple[str, str]:
    """Return the thousands separator and the decimal mark."""
    sample = icu.with_one_decimal(1234567.5, language)
    *_, group, point = re.findall(r"(?<=\d)\D+(?=\d)", sample)
    return group, point


@cache
def plural_form(number: int, language: str) -> str:
    """Return which of PLURAL_FORMS the language uses for this number."""
    return icu.plural_form(number, language)
