"""Read a question bank: find its form, turn it into tables, and those into questions."""

import re

from bitcoinlumbus_print.load.banks.columns import Named, is_header
from bitcoinlumbus_print.load.banks.forms import lists, unreadable
from bitcoinlumbus_print.load.banks.forms.folder import read_folder
from bitcoinlumbus_print.load.banks.forms.gift import is_gift, read_gift
from bitcoinlumbus_print.load.banks.forms.moodle import read_moodle
from bitcoinlumbus_print.load.banks.forms.script import SCRIPT_SUFFIXES, parse_script
from bitcoinlumbus_print.load.banks.forms.spreadsheet import read_spreadsheet
from bitcoinlumbus_print.load.banks.forms.text import has_lettered_choices, read_lettered
from bitcoinlumbus_print.load.banks.question import Notes, Question
from bitcoinlumbus_print.load.banks.rows import table_questions
from bitcoinlumbus_print.load.banks.table import Table
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.tables.reader import WORKBOOK_SUFFIXES
from bitcoinlumbus_print.load.text import MAX_CARDS, read_bytes, read_text, too_many_cards
from bitcoinlumbus_print.model.findings import Findings

_JSON_START = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_MOODLE_START = re.compile(r"<quiz[\s>]")
_SEPARATED = re.compile(r"[,;\t|]")


def read_bank(
    file: File, named: Named, encoding: str, language: str, notes: Notes
) -> list[Question]:
    """Return the bank's questions, faulty ones included, with their keys still as written."""
    findings, later_notes = Findings(), Notes()
    tables = read_tables(file, named, encoding, language, findings, later_notes)
    questions = table_questions(tables, named, language, later_notes)
    if len(questions) > MAX_CARDS:
        raise too_many_cards(file.where)
    # What is said of the file as a whole comes first.
    notes |= {note.message: [] for note in findings.notes} | later_notes
    return questions


def read_tables(
    file: File, named: Named, encoding: str, language: str, findings: Findings, notes: Notes
) -> list[Table]:
    """Read the file in its form, which the text itself shows: the file's name may say little."""
    suffix = file.suffix.lower()
    if file.is_folder():
        return [read_folder(file, named, encoding, language, findings, notes)]
    if suffix in WORKBOOK_SUFFIXES:
        return read_spreadsheet(file, named, encoding, language, findings, notes)
    unreadable.refuse_other_documents(file, read_bytes(file))
    text = read_text(file, encoding, findings)
    if not text.strip():
        return []
    if suffix in SCRIPT_SUFFIXES:
        if not any(lists.items_in(values := parse_script(text), named)):
            raise unreadable.program(file)
        return [lists.read_list(values, named, file.where)]
    if suffix in lists.JSON_SUFFIXES or _JSON_START.match(text):
        return [lists.read_list(lists.parse_json(text, file.where), named, file.where)]
    if suffix in lists.YAML_SUFFIXES and not is_gift(text):
        return [lists.read_list(lists.parse_yaml(file, encoding, findings), named, file.where)]
    is_markup = text.lstrip().startswith("<")
    if is_markup and _MOODLE_START.search(text):
        return [read_moodle(text, file.where)]
    if is_gift(text):
        return [read_gift(text)]
    is_table = suffix in (".csv", ".tsv")
    if not is_table and has_lettered_choices(text) and not _has_header(text, named):
        return [read_lettered(text, language, notes)]
    if is_table or (not is_markup and _has_columns(text)):
        return read_spreadsheet(file, named, encoding, language, findings, notes)
    raise unreadable.unknown_text(file, text)


def _has_header(text: str, named: Named) -> bool:
    """Tell whether the first line is a table's header. Its cells may hold lettered choices."""
    first_line = text.lstrip().partition("\n")[0]
    return is_header(named, [cell.strip('" ') for cell in _SEPARATED.split(first_line)])


def _has_columns(text: str) -> bool:
    lines = [line for line in text.split("\n") if line.strip()]
    return 2 * sum(bool(_SEPARATED.search(line)) for line in lines) > len(lines)
