"""Make the edition that someone's choices describe. Each stage is remembered for the next call."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

import yaml
from msgspec import Struct

from bitcoinlumbus_print import api
from bitcoinlumbus_print.check.edition import check_edition
from bitcoinlumbus_print.jobs import init
from bitcoinlumbus_print.jobs.fit import Fitted
from bitcoinlumbus_print.load.banks.question import sound
from bitcoinlumbus_print.load.source import File, in_memory
from bitcoinlumbus_print.load.workspace import CARDS, GAME, LAYOUT
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import Findings
from bitcoinlumbus_print.model.text import tidy
from bitcoinlumbus_print.web.workshop import looks
from bitcoinlumbus_print.web.workshop.progress import report
from bitcoinlumbus_print.web.workshop.sheet import Reading, first_name, read_sheet
from bitcoinlumbus_print.web.workshop.wording import RefusedError, Said
from bitcoinlumbus_print.web.workshop.work import (
    EarlierSheet,
    GameChoices,
    Questions,
    Uploads,
    Work,
    as_files,
    as_uploads,
)
from bitcoinlumbus_print.write.yaml_edit import only_items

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


def untimed(questions: Questions, choices: GameChoices) -> Files:
    """Return an edition that has the right cards. It is quicker to make than the finished one."""
    cards = cards_of(questions).files
    files = as_files(cards)
    files |= {} if _are_as_written(questions) else _fitted(cards, None, None).files
    _apply_looks(files, questions, GameChoices(symbols=choices.symbols))
    return files


@lru_cache(maxsize=4)
def finished(questions: Questions, choices: GameChoices) -> Made:
    """Return the finished edition, or refuse while the first step has given no cards."""
    if not cards_of(questions).are_ready:
        raise RefusedError("", Said("refused.no_cards"))
    files, shorter = as_files(cards_of(questions).files), None
    report("fitting")
    # The title comes first, since a game that has its own is no variant of the shipped one.
    if title := tidy(choices.title) or _default_title(questions):
        looks.set_value(files, GAME, ["title"], title)
    cards = as_uploads(files)
    if choices.minutes or choices.players or not _are_as_written(questions):
        fitted = _fitted(cards, choices.minutes, choices.players)
        if _has_only_own_cards(questions) and not choices.minutes:
            shorter = fitted.minutes_for_few_cards
            fitted = _fitted(cards, shorter, choices.players) if shorter else fitted
        files |= fitted.files
        if questions.has_bitcoin_cards and not questions.sheet_in_use:
            findings = Findings()
            check_edition(fitted.edition, findings)
            files[GAME] = init.waiving_unevenness(files[GAME], findings)
    _apply_looks(files, questions, choices)
    return Made(files, bool(shorter))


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


def own_cards(questions: Questions) -> frozenset[str]:
    """Return the ids of the cards that are made anew from the sheet."""
    reading = cards_of(questions).reading
    if questions.opened or not (reading and reading.imported):
        return frozenset()
    return frozenset(row.id for row in sound(reading.imported.rows))


def _apply_looks(files: dict[str, bytes], questions: Questions, choices: GameChoices) -> None:
    reading = cards_of(questions).reading
    earlier = dict(reading.corrects.looks) if reading and reading.corrects else {}
    looks.apply_looks(files, choices, own_cards(questions), earlier)


def as_earlier(questions: Questions, made: Edition) -> EarlierSheet | None:
    """Return what the next sheet needs of the present one, from which this edition was `made`."""
    sheet, reading, own = questions.sheet, cards_of(questions).reading, own_cards(questions)
    if not (sheet and reading and reading.imported and reading.imported.files and own):
        return None
    [cards], by_topic = reading.imported.files.values(), looks.looks_of(made)
    by_card = tuple((str(card.id), by_topic[card.topic]) for card in made.deck if card.id in own)
    return EarlierSheet(first_name(sheet, reading), cards, by_card)
