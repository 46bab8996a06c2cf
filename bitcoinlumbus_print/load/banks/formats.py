"""A bank's file in, its questions out, by the reader for its kind."""

from bitcoinlumbus_print.load.banks import workbooks as sheets
from bitcoinlumbus_print.load.banks.aiken import is_aiken, read_aiken
from bitcoinlumbus_print.load.banks.columns import Named
from bitcoinlumbus_print.load.banks.open_trivia import read_open_trivia
from bitcoinlumbus_print.load.banks.question import Notes, Question
from bitcoinlumbus_print.load.banks.tables import read_tables
from bitcoinlumbus_print.load.banks.wording import tidy_question
from bitcoinlumbus_print.load.source import (
    File,
)
from bitcoinlumbus_print.load.text import MAX_CARDS, read_text, too_many_cards
from bitcoinlumbus_print.model.findings import CannotRunError, Findings


def read_bank(
    file: File, named: Named, encoding: str, language: str, notes: Notes
) -> list[Question]:
    questions = _read(file, named, encoding, language, notes)
    if len(questions) > MAX_CARDS:
        raise too_many_cards(file.where)
    return questions


def _read(file: File, named: Named, encoding: str, language: str, notes: Notes) -> list[Question]:
    match file.suffix.lower():
        case ".json":
            return read_open_trivia(_text(file, encoding, notes), str(file), notes)
        case ".xlsx" | ".xlsm":
            questions = read_tables(sheets.of_xlsx(file, language, notes), named, notes)
        case ".xls" | ".ods":
            questions = read_tables(sheets.of_other_workbook(file, language, notes), named, notes)
        case ".csv" | ".tsv" | ".txt" | ".aiken":
            text = _text(file, encoding, notes)
            if file.suffix.lower() in (".txt", ".aiken") and is_aiken(text):
                questions = read_aiken(text)
            else:
                questions = read_tables([sheets.of_csv(text, str(file))], named, notes)
        case _:
            raise CannotRunError(
                f"{file} cannot be imported. A bank is a .csv, .tsv, .xlsx, .xls or .ods table, "
                "Moodle's Aiken text in a .txt file, or Open Trivia DB's .json."
            )
    for question in questions:
        tidy_question(question, notes)
    return questions


def _text(file: File, encoding: str, notes: Notes) -> str:
    findings = Findings()
    text = read_text(file, encoding, findings)
    for note in findings.notes:
        notes.add(note.message)
    return text
