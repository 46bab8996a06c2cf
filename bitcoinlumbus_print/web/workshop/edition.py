"""Make the edition that someone's choices describe. Each stage is remembered for the next call."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path, PurePosixPath

import yaml
from msgspec import Struct

from bitcoinlumbus_print import api
from bitcoinlumbus_print.jobs import init
from bitcoinlumbus_print.jobs.fit import Fitted
from bitcoinlumbus_print.load.pictures import read_picture
from bitcoinlumbus_print.load.source import File, in_memory
from bitcoinlumbus_print.load.text import read_text
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import ContentError
from bitcoinlumbus_print.model.picture import ROOMS
from bitcoinlumbus_print.model.text import tidy
from bitcoinlumbus_print.web.workshop.progress import report
from bitcoinlumbus_print.web.workshop.sheet import Reading, first_name, read_sheet
from bitcoinlumbus_print.web.workshop.wording import RefusedError, Said
from bitcoinlumbus_print.web.workshop.work import (
    CARDS,
    GAME,
    LAYOUT,
    PICTURES,
    GameChoices,
    Questions,
    Upload,
    Uploads,
    Work,
    as_files,
    as_uploads,
)
from bitcoinlumbus_print.write.user_files import saved_like
from bitcoinlumbus_print.write.yaml_edit import as_yaml, only_items, with_value

Files = Mapping[str, bytes]

_FOLDERS = ("content/", "layouts/")
# What `start` returns, by its arguments. A browser has these made beforehand.
PREPARED_STARTS: dict[tuple[str, bool], Uploads] = {}


class Cards(Struct, frozen=True):
    """An edition's files with all its cards, not fitted yet, and what became of the sheet."""

    files: Uploads
    reading: Reading | None

    @property
    def are_ready(self) -> bool:
        """Whether there are cards, and no question about the sheet is open."""
        has_cards = any(own.name.startswith(CARDS) for own in self.files)
        return has_cards and not (self.reading and self.reading.ask)


class Made(Struct, frozen=True):
    """A finished edition. It `is_shortened` if its playing time was chosen for its few cards."""

    files: Files
    is_shortened: bool


@cache
def start(language: str, with_cards: bool) -> Uploads:
    """Return a new edition, without the fonts and art that it would only copy."""
    if prepared := PREPARED_STARTS.get((language, with_cards)):
        return prepared
    started = api.init({}, language=language, empty=not with_cards).files
    files = {name: data for name, data in started.items() if name.startswith("content/")}
    if not with_cards:
        files = {name: data for name, data in files.items() if not name.startswith(CARDS)}
        files[GAME] = init.without_age(files[GAME])
    return as_uploads({**files, LAYOUT: started[LAYOUT]})


@lru_cache(maxsize=4)
def cards_of(questions: Questions) -> Cards:
    report("reading")
    if questions.opened:
        files = as_files(own for own in questions.opened if own.name.startswith(_FOLDERS))
    else:
        files = as_files(start(questions.language, questions.has_bitcoin_cards))
    if questions.has_bitcoin_cards and (questions.without_topics or questions.without_levels):
        files = _with_ticked_cards(files, questions)
    reading = None
    if sheet := questions.sheet_in_use:
        reading = read_sheet(files, sheet, questions.language, opened=bool(questions.opened))
        files |= reading.imported.files if reading.imported else {}
    return Cards(as_uploads(files), reading)


def _with_ticked_cards(files: Files, questions: Questions) -> dict[str, bytes]:
    kept = {name: data for name, data in files.items() if not name.startswith(CARDS)}
    for name in files.keys() - kept.keys():
        text = files[name].decode()
        ticked = {
            card["id"]
            for card in yaml.load(text, yaml.CBaseLoader)
            if card["topic"] not in questions.without_topics
            and card["level"] not in questions.without_levels
        }
        if ticked:
            kept[name] = only_items(text, "id", ticked).encode()
    return kept


def _are_as_written(questions: Questions) -> bool:
    """Tell whether the cards are those that game.yaml was written for."""
    is_cut = questions.without_topics or questions.without_levels
    return not questions.sheet_in_use and bool(questions.opened or not is_cut)


@lru_cache(maxsize=8)
def _fitted(files: Uploads, minutes: int | None, players: int | None) -> Fitted:
    return api.fit(as_files(files), minutes=minutes, players=players, proof=False)


def untimed(questions: Questions) -> Files:
    """Return an edition that has the right cards. It is quicker to make than the finished one."""
    cards = cards_of(questions).files
    rewritten = {} if _are_as_written(questions) else _fitted(cards, None, None).files
    return {**as_files(cards), **rewritten}


@lru_cache(maxsize=4)
def finished(questions: Questions, choices: GameChoices) -> Made:
    """Return the finished edition, or refuse while the first step has given no cards."""
    if not cards_of(questions).are_ready:
        raise RefusedError("", Said("refused.no_cards"))
    files, shorter = as_files(cards_of(questions).files), None
    report("fitting")
    # The title comes first, since a game that has its own is no variant of the shipped one.
    if title := tidy(choices.title) or _default_title(questions):
        files[GAME] = _with_value(files, GAME, ["title"], title)
    cards = as_uploads(files)
    if choices.minutes or choices.players or not _are_as_written(questions):
        fitted = _fitted(cards, choices.minutes, choices.players)
        if _has_only_own_cards(questions) and not choices.minutes:
            shorter = fitted.minutes_for_few_cards
            fitted = _fitted(cards, shorter, choices.players) if shorter else fitted
        files |= fitted.files
        if questions.has_bitcoin_cards and not questions.sheet_in_use:
            files[GAME] = init.waiving_unevenness(files[GAME], fitted.edition)
    return Made(_with_look(files, choices), bool(shorter))


def files_of(work: Work) -> Files:
    return finished(work.questions, work.game).files


def _has_only_own_cards(questions: Questions) -> bool:
    return questions.source == "own" and not questions.opened


def _default_title(questions: Questions) -> str:
    """Return the title that a sheet's name suggests, or "" if the edition has its own."""
    sheet, reading = questions.sheet, cards_of(questions).reading
    if sheet and reading and _has_only_own_cards(questions):
        return init.title_of(File(Path(first_name(sheet, reading)), in_memory({})))
    return ""


def with_look(questions: Questions, choices: GameChoices) -> Files:
    """Return the untimed edition with the chosen symbols, which show on the cards."""
    return _with_look(dict(untimed(questions)), GameChoices(symbols=choices.symbols))


def _with_look(files: dict[str, bytes], choices: GameChoices) -> Files:
    if not (choices.symbols or choices.logo or choices.without_logo):
        return files
    edition = api.load(files)
    files.setdefault(LAYOUT, b"")
    for topic, symbol in _symbols(edition, choices.symbols).items():
        if symbol != edition.look.topics[topic].symbol:
            trail = ["topics", _look_name(edition, topic), "symbol"]
            files[LAYOUT] = _with_value(files, LAYOUT, trail, symbol)
    if choices.logo:
        name = _checked_logo(choices.logo)
        files[PICTURES + name] = choices.logo.data
        files[LAYOUT] = _with_value(files, LAYOUT, ["pictures", "logo"], name)
    elif choices.without_logo and edition.look.layout.pictures.logo:
        files[LAYOUT] = _with_value(files, LAYOUT, ["pictures", "logo"], "")
    return files


def _symbols(edition: Edition, picked: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Return the picked symbols, and another for each topic whose own has been picked away."""
    look = edition.look
    symbols = {
        topic: symbol
        for topic, symbol in picked
        if topic in look.topics and f"symbols/{symbol}" in look.artwork
    }
    others = {topic: own.symbol for topic, own in look.topics.items() if topic not in symbols}
    taken = {*symbols.values(), *others.values()}
    spare = (own.symbol for own in look.layout.topics.values() if own.symbol not in taken)
    return symbols | {
        topic: next(spare, symbol) for topic, symbol in others.items() if symbol in symbols.values()
    }


def _look_name(edition: Edition, topic: str) -> str:
    """Return the topic's entry in layout.yaml."""
    badge = edition.look.topics[topic]
    return next(str(name) for name, own in edition.look.layout.topics.items() if own is badge)


def _checked_logo(logo: Upload) -> str:
    """Return the logo's name in the edition, or refuse one that cannot be printed."""
    suffix = PurePosixPath(logo.name).suffix.lower()
    name = f"logo{suffix if suffix in ('.svg', '.jpg', '.jpeg') else '.png'}"
    file = File(Path(name), in_memory({name: logo.data}))
    try:
        read_picture(file, ROOMS["logo"])
    except ContentError as error:
        raise RefusedError("logo", Said(f"logo.{error.code}", text=str(error))) from error
    return name


def _with_value(files: Files, name: str, trail: list[str], text: str) -> bytes:
    file = File(Path(name), in_memory(files))
    return saved_like(file, with_value(read_text(file), trail, as_yaml(text)))
