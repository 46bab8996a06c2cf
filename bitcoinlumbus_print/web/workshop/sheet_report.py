"""Tell the page what became of a sheet: what to ask, what is left out, and what has changed."""

from bitcoinlumbus_print.jobs.import_bank import Imported
from bitcoinlumbus_print.load.banks.question import sound
from bitcoinlumbus_print.load.banks.words import main_language
from bitcoinlumbus_print.web.workshop import columns
from bitcoinlumbus_print.web.workshop.remarks import severity_of_note
from bitcoinlumbus_print.web.workshop.sheet import Reading, matched_rows
from bitcoinlumbus_print.web.workshop.wording import Reply, Said, said_of, said_of_place


def sheet_report(reading: Reading) -> Reply:
    # A bank that marks its right choices, or lists them in one cell, has no columns to pick.
    can_pick = reading.asks_for_columns or columns.are_complete(reading.picks)
    asked: Reply = {
        "rows": reading.top.rows if can_pick else [],
        "picks": reading.picks,
        "lacking": columns.lacking(reading.picks) if reading.asks_for_columns else [],
        "topics": list(reading.topics.items()),
        "ask": reading.ask,
        "asks_for_columns": reading.asks_for_columns,
        "key_doubt": reading.key_doubt,
        "key_styles": reading.key_styles,
    }
    if (imported := reading.imported) is None:
        return asked
    return asked | {
        "cards": len(sound(imported.rows)),
        "left_out": [
            {
                "place": said_of_place(row.place),
                "question": row.text,
                "reason": said_of(row.fault),
                "card": row.id,
            }
            for row in imported.left_out
        ],
        "language": main_language(row.text for row in sound(imported.rows)),
        "notes": [*_header_notes(reading), *_import_notes(imported)],
        "changes": _changes(imported) if matched_rows(imported) else None,
    }


def _header_notes(reading: Reading) -> list[Reply]:
    """Name a first row that is no card only because it was picked as the header."""
    if reading.top.is_header or not reading.picks.has_header:
        return []
    names = ", ".join(filter(None, reading.picks.first_row))
    return [{"severity": "note", "said": Said("note.first_row", {"names": names}), "places": []}]


def _import_notes(imported: Imported) -> list[Reply]:
    """Return the notes, without the rows that were left out anyway."""
    kept = {row.place for row in sound(imported.rows)}
    notes: list[Reply] = []
    for message, places in imported.notes.items():
        concerned = [said_of_place(own) for own in dict.fromkeys(places) if own in kept]
        if concerned or not places:
            said = said_of(message)
            notes.append({"severity": severity_of_note(said), "said": said, "places": concerned})
    return notes


def _changes(imported: Imported) -> Reply:
    answers = [own for own in imported.updated if own.changes_answer]
    return {
        "answers": [
            {
                "place": said_of_place(own.row.place),
                "question": own.row.text,
                "was_asked": str(own.card.question),
                "was": str(own.card.right_choice),
                "now": own.row.right_choice,
            }
            for own in answers
        ],
        "reworded": len(imported.updated) - len(answers),
        "added": len(imported.cards),
        "removed": [str(card.question) for card in imported.gone],
    }
