"""Recognize text that some program opened in the wrong encoding and then saved."""

import re
from typing import NamedTuple

_CODE_PAGES = ("Windows-1252", "Windows-1251", "Windows-1250", "Mac-Roman")
_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]{2,}")
# What is left of a quote, a currency sign or an accent, even where a byte was lost or added.
_REMAINS = re.compile("â€|â‚|\ufffd|(?<=[a-z])Ã[\xa0-\xbf]")
_LATIN_LETTER = re.compile("[\xa0-\u017f\u0218-\u021b\u1ea0-\u1ef9]")
_SIGN_OR_EMOJI = re.compile("[\u2010-\u20bf\u2122\U0001f300-\U0001faff]")
_OTHER_SCRIPT = re.compile("[\u0386-\u03ce\u0400-\u045f]{3}|[\u3040-\u9fff\uac00-\ud7a3]{2}")
# A Portuguese word in capitals can end in Ã, and a mark can follow it.
_CLOSING_MARKS = "»”’›…–—®™²³\xa0"
_FORMULAS = ("√π", "√∞", "≈", "¬")
_ACCENTS_ONLY = re.compile(r"\b[À-ÿ]{4,}(?:\W+[À-ÿ]+)+\b")


class Garbled(NamedTuple):
    found: str
    opened_as: str


def garbled_utf8(text: str) -> Garbled | None:
    """Return the first run of characters that is likelier to be misread UTF-8, if any."""
    if text.isascii():
        return None
    if remains := _REMAINS.search(text):
        return Garbled(remains[0], _CODE_PAGES[0])
    for run in _BEYOND_ASCII.finditer(text):
        before = text[: run.start()][-1:]
        for code_page in _CODE_PAGES:
            try:
                meant = run[0].encode(code_page).decode()
            except UnicodeError:
                continue
            if _is_likelier(meant, run[0], before):
                return Garbled(run[0], code_page)
    return None


def _is_likelier(meant: str, found: str, before: str) -> bool:
    if _SIGN_OR_EMOJI.search(meant) or _OTHER_SCRIPT.search(meant):
        return True
    if not _LATIN_LETTER.match(meant) or found.startswith(_FORMULAS):
        return False
    if found[0] in "ÃÂ":
        return not (before.isupper() and found[1] in _CLOSING_MARKS)
    # The Slovak PÄŤ is sound, but no word has such a capital after a small letter.
    return before.islower()


def cyrillic_as_western(text: str) -> tuple[str, str] | None:
    """Return words of nothing but accented letters, and their reading in Windows-1251, if any."""
    if text.isascii() or not (words := _ACCENTS_ONLY.search(text)):
        return None
    return words[0], words[0].encode("cp1252", "replace").decode("cp1251", "replace")
