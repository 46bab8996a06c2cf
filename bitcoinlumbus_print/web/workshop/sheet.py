"""Import someone's own sheet, or find out what has to be asked about it first."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec import Struct

from bitcoinlumbus_print import api
from bitcoinlumbus_print.jobs.import_bank import Imported
from bitcoinlumbus_print.load.banks.question import OptionNeededError, Place
from bitcoinlumbus_print.load.workspace import CARDS
from bitcoinlumbus_print.model.findings import CannotRunError, ContentError
from bitcoinlumbus_print.web.workshop import columns
from bitcoinlumbus_print.web.workshop.columns import SheetTop
from bitcoinlumbus_print.web.workshop.wording import RefusedError, Said, said_of
from bitcoinlumbus_print.web.workshop.work import ColumnPicks, EarlierSheet, Sheet, as_files

_ABOUT_COLUMNS = (
    "ask.columns", "ask.key_column", "ask.few_columns", "ask.incomplete", "ask.one_field",
    "ask.small_numbers",
)  # fmt: skip


class Reading(Struct, kw_only=True):
    """What became of a sheet. Nothing is `imported` while the page has to `ask` something.

    `key_styles` are the ways in which its keys can be read, each with the answer that it gives in
    the `disputed` row. They stay on offer after one is picked, and so does `key_doubt`.
    `topics` are those of the other cards, one of which may be picked for the sheet's.
    `corrects` is the earlier sheet that this one is a correction of.
    """

    top: SheetTop
    picks: ColumnPicks
    topics: dict[str, str]
    imported: Imported | None = None
    ask: Said | None = None
    key_doubt: Said | None = None
    key_styles: dict[str, str] = {}
    disputed: Place | None = None
    corrects: EarlierSheet | None = None

    @property
    def asks_for_columns(self) -> bool:
        return bool(self.ask and self.ask.say in _ABOUT_COLUMNS)


def read_sheet(files: Mapping[str, bytes], sheet: Sheet, language: str, *, opened: bool) -> Reading:
    """Import the sheet into these files. An `opened` edition may hold its earlier cards itself."""
    try:
        return _read(files, sheet, language, opened=opened)
    except ContentError as error:
        raise RefusedError("sheet", _at_line(said_of(str(error)), error.where.line)) from error
    except CannotRunError as error:
        raise RefusedError("sheet", said_of(str(error))) from error


def _at_line(said: Said, line: int | None) -> Said:
    if said.say:
        return Said(said.say, {**said.values, "line": line or 1}, said.text)
    return Said("file.damaged", {"line": line or 1}, said.text)


def _read(files: Mapping[str, bytes], sheet: Sheet, language: str, *, opened: bool) -> Reading:
    top = columns.top_of(sheet.file, language)
    # Picks for other columns would put the wrong answers on the cards.
    picks = sheet.columns if sheet.columns and sheet.columns.first_row == top.first_row else None
    topics = _topics_in_use(files)
    reading = Reading(top=top, picks=picks or columns.guessed_picks(top, None), topics=topics)
    if picks and not columns.are_complete(picks):
        reading.ask = Said("ask.incomplete")
        return reading
    import_sheet = partial(
        api.import_bank,
        files,
        as_files([sheet.file]),
        columns=columns.named_columns(picks) if picks else (),
        topic=sheet.topic if sheet.topic in topics else None,
        update=opened,
        retire=opened,
    )
    earlier = () if opened else sheet.earlier
    try:
        try:
            _import_as_a_correction(reading, import_sheet, earlier)
        except OptionNeededError as doubt:
            _note_key_doubt(reading, doubt)
            if sheet.key not in reading.key_styles:
                raise
            _import_as_a_correction(reading, partial(import_sheet, key=sheet.key), earlier)
    except CannotRunError as error:
        reading.ask = said_of(str(error))
        if not reading.ask.say.startswith("ask."):
            raise
        if isinstance(error, OptionNeededError) and reading.asks_for_columns and not picks:
            reading.picks = columns.guessed_picks(top, error)
    return reading


def _import_as_a_correction(
    reading: Reading, import_sheet: Callable[..., Imported], earlier: Sequence[EarlierSheet]
) -> None:
    """Import the sheet as a correction of the latest one, unless it is far more like another."""

    def correcting(sheet: EarlierSheet | None) -> Imported:
        return import_sheet(earlier={"earlier.yaml": sheet.cards} if sheet else None)

    def shared_questions(sheet: EarlierSheet) -> int:
        return sum(row.fingerprint.encode() in sheet.cards for row in imported.rows)

    corrected = earlier[0] if earlier else None
    imported = correcting(corrected)
    likest = max(earlier, key=shared_questions, default=None)
    if likest and shared_questions(likest) > 2 * matched_rows(imported):
        corrected, imported = likest, correcting(likest)
    reading.imported, reading.corrects = imported, corrected if matched_rows(imported) else None


def matched_rows(imported: Imported) -> int:
    """Return how many rows were cards before."""
    return imported.known + len(imported.updated)


def first_name(sheet: Sheet, reading: Reading) -> str:
    """Return the name of the sheet's first version, which "quiz (1).csv" must not change."""
    return (reading.corrects or sheet.file).name


def _topics_in_use(files: Mapping[str, bytes]) -> dict[str, str]:
    if not any(name.startswith(CARDS) for name in files):
        return {}
    edition = api.load(files)
    used = {card.topic for card in edition.deck}
    return {str(topic.id): topic.name for topic in edition.game.topics if topic.id in used}


def _note_key_doubt(reading: Reading, doubt: OptionNeededError) -> None:
    reading.key_styles = {
        remedy.options[1]: str(said_of(remedy.meaning).values.get("answer", ""))
        for remedy in doubt.remedies
        if remedy.options[0] == "--key"
    }
    if reading.key_styles:
        reading.key_doubt, reading.disputed = said_of(str(doubt)), doubt.place
