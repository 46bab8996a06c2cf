"""Read a question bank with the reader for its kind of file."""

from functools import partial

from bitcoinlumbus_print.load.banks.aiken import is_aiken, read_aiken
from bitcoinlumbus_print.load.banks.columns import Named, full_columns, is_header
from bitcoinlumbus_print.load.banks.open_trivia import read_open_trivia
from bitcoinlumbus_print.load.banks.question import Notes, Question
from bitcoinlumbus_print.load.banks.tables import table_questions
from bitcoinlumbus_print.load.policy import LENIENT
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.tables.reader import WORKBOOK_SUFFIXES, TableReader
from bitcoinlumbus_print.load.text import MAX_CARDS, read_text, too_many_cards
from bitcoinlumbus_print.model.findings import CannotRunError, Findings

_TEXT_SUFFIXES = (".txt", ".aiken")


def read_bank(
    file: File, named: Named, encoding: str, language: str, notes: Notes
) -> list[Question]:
    """Return the bank's questions, faulty ones included, with their keys still as written."""
    suffix, findings, later_notes = file.suffix.lower(), Findings(), Notes()
    if suffix == ".json":
        questions = read_open_trivia(read_text(file, encoding, findings), str(file), later_notes)
    elif suffix in _TEXT_SUFFIXES and is_aiken(text := read_text(file, encoding, findings)):
        questions = read_aiken(text, later_notes)
    elif suffix in (".csv", ".tsv", *_TEXT_SUFFIXES, *WORKBOOK_SUFFIXES):
        all_numbered = full_columns([], named) is not None
        reader = TableReader(LENIENT, partial(is_header, named), header_optional=all_numbered)
        tables = reader.read(file, encoding, language, findings)
        questions = table_questions(tables, named, later_notes)
    else:
        raise CannotRunError(
            f"{file} cannot be imported. A bank is a .csv, .tsv, .xlsx, .xls or .ods table, "
            "Moodle's Aiken text in a .txt file, or Open Trivia DB's .json."
        )
    if len(questions) > MAX_CARDS:
        raise too_many_cards(file.where)
    # What is said of the file as a whole comes first.
    notes |= {note.message: [] for note in findings.notes} | later_notes
    return questions
