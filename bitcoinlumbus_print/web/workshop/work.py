"""All that someone has chosen in the workshop. The page keeps it, and sends it with every call.

An edition follows from these choices alone, so a reload or a dead worker loses nothing.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from bitcoinlumbus_print.api import Options
from bitcoinlumbus_print.load.answer_keys import KeyStyle
from bitcoinlumbus_print.load.source import File, in_memory
from bitcoinlumbus_print.model.printing import Paper
from bitcoinlumbus_print.write.site.downloads import KitChoice

Language = Literal["en", "de", "es"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

MOST_ROWS = 2000
MOST_TITLE_CHARACTERS = 60
FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
FEWEST_MINUTES, MOST_MINUTES = 5, 180
MOST_TABLES = 40
MOST_RECORDS = 8
MOST_LOGO_BYTES = 20_000_000
# For a saved game, both as a ZIP and unpacked.
MOST_SAVED_BYTES = 60_000_000
MOST_SAVED_FILES = 2000


class Upload(Struct, frozen=True):
    name: str
    data: bytes

    def as_file(self) -> File:
        return File(Path(self.name), in_memory({self.name: self.data}))


# An edition's files in a form that can be the key of a cache.
Uploads = tuple[Upload, ...]


def as_uploads(files: Mapping[str, bytes]) -> Uploads:
    return tuple(Upload(name, data) for name, data in sorted(files.items()))


def as_files(uploads: Iterable[Upload]) -> dict[str, bytes]:
    return {own.name: own.data for own in uploads}


class ColumnPicks(Struct, frozen=True):
    """The field that each column holds, or "". They count while the first row is `first_row`."""

    fields: tuple[str, ...]
    first_row: tuple[str, ...]
    has_header: bool = True


class EarlierSheet(Struct, frozen=True):
    """What a correction keeps of a sheet: its first name, its `cards` as YAML, and their looks."""

    name: str
    cards: bytes
    looks: tuple[tuple[str, str], ...] = ()


class Sheet(Struct, frozen=True):
    """A bank, and how to read it. It may correct one of the `earlier` ones, the latest first."""

    file: Upload
    columns: ColumnPicks | None = None
    key: KeyStyle | None = None
    topic: str = ""
    earlier: tuple[EarlierSheet, ...] = ()


class Questions(Struct, frozen=True):
    """Where the cards come from. The files of an `opened` edition replace the Bitcoin deck."""

    source: Literal["bitcoin", "own", "both"] = "bitcoin"
    language: Language = "en"
    without_topics: tuple[str, ...] = ()
    without_levels: tuple[str, ...] = ()
    sheet: Sheet | None = None
    opened: Uploads = ()

    @property
    def has_bitcoin_cards(self) -> bool:
        return self.source != "own" and not self.opened

    @property
    def sheet_in_use(self) -> Sheet | None:
        return self.sheet if self.source != "bitcoin" or self.opened else None


class GameChoices(Struct, frozen=True):
    """What is left out stays as the edition has it. `symbols` pairs topics' slots with symbols."""

    title: Annotated[str, Meta(max_length=MOST_TITLE_CHARACTERS)] = ""
    players: Annotated[int, Meta(ge=FEWEST_PLAYERS, le=MOST_PLAYERS)] | None = None
    minutes: Annotated[int, Meta(ge=FEWEST_MINUTES, le=MOST_MINUTES)] | None = None
    symbols: tuple[tuple[str, str], ...] = ()
    logo: Upload | None = None
    without_logo: bool = False


class PrintChoices(Struct, frozen=True):
    kit: Literal["pocket", "full"] = "pocket"
    tables: Annotated[int, Meta(ge=1, le=MOST_TABLES)] = 1
    paper: Paper = "a4"
    sides: Literal["two-sided", "one-sided"] = "two-sided"
    ink: Literal["color", "low-ink"] = "color"
    size: Literal["standard", "large"] = "standard"
    answer_key: bool = False

    @property
    def kit_choice(self) -> KitChoice:
        return KitChoice(self.paper, self.sides, self.ink, self.size)

    @property
    def options(self) -> Options:
        printing = self.kit_choice.printing
        return Options(
            paper=printing.paper,
            sides=printing.sides,
            low_ink=printing.low_ink,
            card_size=printing.card_size,
            sets=self.tables,
        )


class Printed(Struct, frozen=True):
    """A state of the game that may be on paper, and `when` it was downloaded, if that is known."""

    code: str
    manifest: bytes
    when: str = ""
    with_key: bool = False


class Work(Struct, frozen=True):
    """`printed` has the latest first."""

    questions: Questions = Questions()
    game: GameChoices = GameChoices()
    printing: PrintChoices = PrintChoices()
    printed: tuple[Printed, ...] = ()
