"""What an edition in a shipped language falls back on, in place of English."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from bitcoinlumbus_print.load.po import Catalog, find_translation
from bitcoinlumbus_print.load.translation import word_lists
from bitcoinlumbus_print.model.edition import Folders
from bitcoinlumbus_print.model.findings import Findings
from bitcoinlumbus_print.model.game import WordLists
from bitcoinlumbus_print.model.language import primary
from bitcoinlumbus_print.model.text import Text, tidy
from bitcoinlumbus_print.model.translation import Passage


def shipped_catalog(language: str) -> Catalog | None:
    path = find_translation(Folders(), language) or find_translation(Folders(), primary(language))
    return _read(path) if path else None


@cache
def _read(path: Path) -> Catalog:
    return Catalog(path, Findings())


def shipped_labels(language: str, english: Mapping[str, Text]) -> dict[str, Text]:
    catalog = shipped_catalog(language)
    found = {
        key: catalog and catalog.current(Passage("label", key, "", own))
        for key, own in english.items()
    }
    return {key: Text(tidy(text), text.where) for key, text in found.items() if text}


def shipped_word_lists(language: str) -> WordLists:
    catalog = shipped_catalog(language)
    passages = [Passage("words", key, "", Text()) for key in WordLists.written_keys()]
    entries = {passage.context: catalog and catalog.entry_for(passage) for passage in passages}
    return word_lists({context: entry.text for context, entry in entries.items() if entry})
