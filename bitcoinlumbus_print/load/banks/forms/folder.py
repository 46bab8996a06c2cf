"""Read a folder of JSON or YAML files, each with one question or a few."""

import re
from collections import defaultdict
from itertools import accumulate, islice
from pathlib import Path

from bitcoinlumbus_print.load.banks.columns import Named
from bitcoinlumbus_print.load.banks.forms.items import Value
from bitcoinlumbus_print.load.banks.forms.lists import (
    JSON_SUFFIXES,
    YAML_SUFFIXES,
    as_record,
    group_fields,
    items_in,
    parse_json,
    parse_yaml,
)
from bitcoinlumbus_print.load.banks.question import Notes, Place
from bitcoinlumbus_print.load.banks.table import Record, Table, table_of
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.text import MAX_CARDS, MAX_FILE_BYTES, read_bytes, read_text
from bitcoinlumbus_print.model.card import id_order
from bitcoinlumbus_print.model.findings import CannotRunError, ContentError, Findings, counted
from bitcoinlumbus_print.model.language import primary

# A question may come in fifty languages.
_MAX_FILES = 200_000
_LANGUAGE = re.compile(r"[a-z]{2}(?:[-_][A-Za-z]{2,4})?")


def read_folder(
    folder: File, named: Named, encoding: str, language: str, findings: Findings, notes: Notes
) -> Table:
    files = _in_language(_list_files(folder, notes), language, folder, notes)
    if len(files) > 2 * MAX_CARDS or _is_too_large(files):
        raise _over_limit(folder)
    found, unread, shared = {}, {}, defaultdict[Path, dict[str, str]](dict)
    for file in files:
        try:
            tree = _parse(file, encoding, findings)
        except ContentError as error:
            unread[file] = str(error).rstrip(".")
            continue
        found[file] = list(items_in(tree, named))
        # A file beside the question, such as question.yml beside en.yml, may give its level.
        if not found[file] and isinstance(tree, dict):
            shared[file.path.parent] |= group_fields(tree)
    records: list[Record] = []
    for file in files:
        name = file.path.relative_to(folder.path).as_posix()
        if file in unread:
            records.append(Record(Place("file", len(records) + 1, name), fault=unread[file]))
        for number, (item, own) in enumerate(items := found.get(file, []), 1):
            place = Place("file", len(records) + 1, f"{name} #{number}" if items[1:] else name)
            records.append(as_record(item, shared[file.path.parent] | own, place))
    if empty := sum(not items for items in found.values()):
        notes.add(f"No question was found in {counted(empty, 'file')}.")
    return table_of(records)


def _list_files(folder: File, notes: Notes) -> list[File]:
    everything = list(islice(folder.walk(), _MAX_FILES + 1))
    if len(everything) > _MAX_FILES:
        raise _over_limit(folder)
    files = [file for file in everything if file.suffix.lower() in JSON_SUFFIXES + YAML_SUFFIXES]
    if not files:
        raise CannotRunError(
            f"{folder} holds no .json or .yaml file. Of other banks, import one file at a time."
        )
    if others := len(everything) - len(files):
        notes.add(f"Only .json and .yaml files were read, not {counted(others, 'other file')}.")
    return sorted(files, key=lambda file: id_order(file.path.as_posix()))


def _in_language(files: list[File], language: str, folder: File, notes: Notes) -> list[File]:
    """Return the files without those that are named for another language, such as de.yml."""
    codes = {file.stem for file in files if _LANGUAGE.fullmatch(file.stem)}
    if len(codes) < 2:
        return files
    own = next((code for code in (language, primary(language)) if code in codes), None)
    if own is None:
        raise CannotRunError(
            f"{folder} has files for {', '.join(sorted(codes))}, but the edition is in {language}."
        )
    notes.add(f"Of {len(codes)} languages, the files for {own} were read, as the edition is in it.")
    return [file for file in files if file.stem == own or file.stem not in codes]


def _is_too_large(files: list[File]) -> bool:
    return any(size > MAX_FILE_BYTES for size in accumulate(len(read_bytes(own)) for own in files))


def _over_limit(folder: File) -> ContentError:
    message = (
        f"A folder of questions holds {2 * MAX_CARDS:,} files and {MAX_FILE_BYTES // 10**6} MB at "
        "most. Import a part of it."
    )
    return ContentError("over-limit", message, folder.where)


def _parse(file: File, encoding: str, findings: Findings) -> Value:
    if file.suffix.lower() in YAML_SUFFIXES:
        return parse_yaml(file, encoding, findings)
    return parse_json(read_text(file, encoding, findings), file.where)
