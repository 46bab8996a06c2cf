"""A bank's file in, its questions out, by the reader for its kind."""

from pathlib import Path

from bitcoinlumbus_print.load.banks import workbooks as sheets
from bitcoinlumbus_print.load.banks.aiken import is_aiken, read_aiken
from bitcoinlumbus_print.load.banks.columns import Named
from bitcoinlumbus_print.load.banks.open_trivia import read_open_trivia
from bitcoinlumbus_print.load.banks.question import Notes, Question
from bitcoinlumbus_print.load.banks.tables import read_tables
from bitcoinlumbus_print.load.banks.wording import tidy_question
from bitcoinlumbus_print.load.text import MAX_CARDS, read_text, too_many_cards
from bitcoinlumbus_print.model.findings import CannotRunError, Findings, Where


def read_bank(
    path: Path, named: Named, encoding: str, language: str, notes: Notes
) -> list[Question]:
    questions = _read(path, named, encoding, language, notes)
    if len(questions) > MAX_CARDS:
        raise too_many_cards(Where(str(path)))
    return questions


def _read(path: Path, named: Named, encoding: str, language: str, notes: Notes) -> list[Question]:
    match path.suffix.lower():
        case ".json":
            return read_open_trivia(_text(path, encoding, notes), str(path), notes)
        case ".xlsx" | ".xlsm":
            questions = read_tables(sheets.of_xlsx(path, language, notes), named, notes)
        case ".xls" | ".ods":
            questions = read_tables(sheets.of_other_workbook(path, language, notes), named, notes)
        case ".csv" | ".tsv" | ".txt" | ".aiken":
            text = _text(path, encoding, notes)
            if path.suffix.lower() in (".txt", ".aiken") and is_aiken(text):
                questions = read_aiken(text)
            else:
                questions = read_tables([sheets.of_csv(text, str(path))], named, notes)
        case _:
            raise CannotRunError(
                f"{path} cannot be imported. A bank is a .csv, .tsv, .xlsx, .xls or .ods table, "
                "Moodle's Aiken text in a .txt file, or Open Trivia DB's .json."
            )
    for question in questions:
        tidy_question(question, notes)
    return questions


def _text(path: Path, encoding: str, notes: Notes) -> str:
    findings = Findings()
    text = read_text(path, encoding, findings)
    for note in findings.notes:
        notes.add(note.message)
    return text
