"""init: start an edition from the shipped content and layouts, with their cards or a bank's."""

import re
import textwrap
from collections.abc import Container, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from bitcoinlumbus_print.check.play.forecast import Forecast, forecast
from bitcoinlumbus_print.jobs import fit, import_bank
from bitcoinlumbus_print.jobs.fit import Fitted
from bitcoinlumbus_print.jobs.import_bank import Imported, Reading
from bitcoinlumbus_print.jobs.importing.places import by_reason
from bitcoinlumbus_print.jobs.repository import WORKFLOW, install_address, repository_files
from bitcoinlumbus_print.jobs.request import Request, Result
from bitcoinlumbus_print.load.banks.words import main_language
from bitcoinlumbus_print.load.edition import PUBLISHED_IDS, TASTER_IDS, load_edition
from bitcoinlumbus_print.load.shipped_language import shipped_catalog
from bitcoinlumbus_print.load.source import SHIPPED_CONTENT, SHIPPED_LAYOUTS, File, in_memory
from bitcoinlumbus_print.load.text import read_text
from bitcoinlumbus_print.load.workspace import CARDS, GAME, LAYOUT
from bitcoinlumbus_print.model.edition import SHIPPED, Edition, Folders
from bitcoinlumbus_print.model.findings import (
    CannotRunError,
    ContentError,
    Findings,
    quoted,
    suggestion,
)
from bitcoinlumbus_print.model.game import Level, Topic
from bitcoinlumbus_print.model.text import tidy
from bitcoinlumbus_print.write.translated_content import cards_in_language, content_in_language
from bitcoinlumbus_print.write.yaml_edit import as_yaml, only_items, with_value, without

_LONGEST_TITLE = 30
_MOST_REASONS = 3
_NOT_COPIED = (f"content/{PUBLISHED_IDS}", f"content/{TASTER_IDS}", "content/translations/", CARDS)
# The shipped deck is even as a whole. A part of it need not be.
_UNEVEN = ("letter-bias", "longest-bias", "shortest-bias")
_UNEVEN_REASON = "These cards are a part of the shipped deck, which is even only as a whole."
_NO_CARDS = """\
# Write your cards here like this one, without the "#" signs. Then run "fit".
#
# - id: Q001
#   level: {level}
#   topic: {topic}
#   question: How many satoshis make one bitcoin?
#   a: One hundred
#   b: One thousand
#   c: One million
#   d: One hundred million
#   answer: D
#   explanation: A bitcoin has eight decimal places, and the last one is a satoshi.
#   sources: https://example.org/where-you-read-it
"""


class Selection(Struct, frozen=True):
    """What to take of the shipped game. No topics, or no levels, means all of them."""

    topics: Sequence[str] = ()
    levels: Sequence[str] = ()
    minutes: int | None = None
    empty: bool = False
    language: str = ""
    title: str = ""
    # A bank whose questions take the place of the shipped cards, and how to read it.
    bank: File | None = None
    reading: Reading = Reading()

    @property
    def needs_fitting(self) -> bool:
        return bool(self.topics or self.levels or self.minutes)


class Started(Result, frozen=True):
    """A new edition, whose files are named from its folder.

    `edition` has the chosen cards, even if it starts empty. CI installs this program from
    `install_from`, if that is known. `imported` is what became of the bank.
    """

    edition: Edition
    choice: Selection
    install_from: str | None
    imported: Imported | None = None

    @property
    def other_language(self) -> str:
        """The shipped language that the bank seems to be in, if none was chosen for the rules."""
        seen = main_language(card.text for card in self.imported.cards) if self.imported else ""
        return seen if seen and not self.choice.language and shipped_catalog(seen) else ""

    @property
    def forecast(self) -> Forecast:
        return forecast(self.edition)


class NoCardsError(ContentError):
    """No question of a bank can be a card. `imported` says why."""

    def __init__(self, bank: File, imported: Imported) -> None:
        reasons = "; ".join(list(by_reason(imported.left_out))[:_MOST_REASONS])
        message = f"No question can be a card: {reasons}." if reasons else "It holds no questions."
        super().__init__("no-cards", message, bank.where)
        self.imported = imported


def run(folder: File, cards: str, install_from: str | None, choice: Selection) -> Started:
    """Return a new edition's files. `cards` is the kind of card file: yaml, csv or xlsx."""
    # A game of one's own questions is for a table, not for CI, unless its maker says otherwise.
    has_workflows = bool(install_from) or not choice.bank
    install_from = install_address(install_from)
    _refuse_unusable(folder, cards, choice)
    edition = _shipped_edition(choice.language)
    files, imported = _shipped_files(), None
    if edition.translation:
        content = content_in_language(edition, files[GAME].decode())
        files |= {f"content/{name}": text.encode() for name, text in content.items()}
    if title := tidy(choice.title) or (title_of(choice.bank) if choice.bank else ""):
        files[GAME] = with_value(files[GAME].decode(), ["title"], as_yaml(title)).encode()
    if choice.bank or choice.empty:
        files[GAME] = without(files[GAME].decode(), ["primer"], as_comment=True).encode()
        files[LAYOUT] = _with_neutral_emblem(files[LAYOUT])
    outcome = Request(Folders(folder.path / "content", folder.path / "layouts")).outcome(Findings())
    if choice.bank:
        imported, fitted = _add_bank(files, choice.bank, choice)
        edition, outcome = fitted.edition, replace(outcome, findings=fitted.outcome.findings)
    else:
        edition = _add_shipped_cards(files, edition, cards, choice)
    if has_workflows:
        files |= repository_files(folder, install_from)
    return Started(outcome, files, edition, choice, install_from, imported)


def _refuse_unusable(folder: File, cards: str, choice: Selection) -> None:
    if choice.bank and (choice.topics or choice.levels or choice.empty or cards != "yaml"):
        raise CannotRunError(
            "--from takes all cards from the bank, which stays their master. It does not go with "
            '--topics, --levels, --empty or --cards. To add to the shipped cards, use "import".'
        )
    if not choice.bank and choice.reading != Reading():
        raise CannotRunError("The options for reading a bank go with --from.")
    for name in ("content", "layouts", WORKFLOW):
        if (path := folder / name).is_file() or path.children():
            raise CannotRunError(
                f"{path} already exists, and init never overwrites. Choose another folder."
            )


def title_of(bank: File) -> str:
    """Return a title such as "My questions" for my-questions.xlsx."""
    words = " ".join(re.findall(r"[^\W_]+", bank.real_path().stem))
    return textwrap.shorten(words[:1].upper() + words[1:], _LONGEST_TITLE, placeholder="")


def without_age(game: bytes) -> bytes:
    """Return game.yaml without its age, which is the one that the shipped cards are written for."""
    return without(game.decode(), ["age"], as_comment=True).encode()


def _add_bank(files: dict[str, bytes], bank: File, choice: Selection) -> tuple[Imported, Fitted]:
    """Add a bank's questions to the files, and fit the game to them."""
    files[GAME] = without_age(files[GAME])
    imported = import_bank.run(_request_for(files), bank, choice.reading)
    if not imported.cards:
        raise NoCardsError(bank, imported)
    files |= imported.files
    fitted = fit.run(_request_for(files), choice.minutes, None)
    if not choice.minutes and (minutes := fitted.minutes_for_few_cards):
        fitted = fit.run(_request_for(files), minutes, None)
        imported.notes.add(
            "The game is short, so that so few cards do not come up too often. With more "
            "questions, or with --minutes, it is longer."
        )
    files |= fitted.files
    return imported, fitted


def _add_shipped_cards(
    files: dict[str, bytes], edition: Edition, kind: str, choice: Selection
) -> Edition:
    """Add the chosen cards to the files, and return the edition that has them."""
    topics = _chosen(choice.topics, edition.game.topics, "topic")
    levels = _chosen(choice.levels, edition.game.levels, "level")
    # A new edition has printed nothing, so it needs no page for a retired card.
    chosen = [card for card in edition.deck if card.topic in topics and card.level in levels]
    card_files, edition = (
        _shipped_cards({card.id for card in chosen}),
        replace(edition, cards=edition.deck),
    )
    if edition.translation:
        texts = cards_in_language(chosen)
        card_files = {CARDS + name: text.encode() for name, text in texts.items()}
    if choice.needs_fitting or choice.title:
        files[GAME], edition = _fitted(files | card_files, choice)
    if kind != "yaml":
        from bitcoinlumbus_print.write.spreadsheet import SPREADSHEET_WRITERS

        listed = replace(edition, cards=()) if choice.empty else edition
        card_files = {f"{CARDS}cards.{kind}": SPREADSHEET_WRITERS[f".{kind}"](listed)}
    elif choice.empty:
        example = _NO_CARDS.format(level=levels[0], topic=topics[0])
        card_files = {f"{CARDS}cards.yaml": example.encode()}
    files |= card_files
    return edition


def _request_for(files: dict[str, bytes]) -> Request:
    return Request(Folders(Path("content")), source=in_memory(files))


def _chosen(words: Sequence[str], entries: Sequence[Topic | Level], kind: str) -> list[str]:
    ids = {spelling: own.id for own in entries for spelling in (own.id, own.name.casefold())}
    for word in words:
        if word.casefold() not in ids:
            hint = suggestion(word, (entry.id for entry in entries))
            raise CannotRunError(f"The shipped game has no {kind} {quoted(word)}. {hint}")
    return [ids[word.casefold()] for word in words] or [entry.id for entry in entries]


def _shipped_files() -> dict[str, bytes]:
    files = {
        name: file.read()
        for folder in (SHIPPED_CONTENT, SHIPPED_LAYOUTS)
        for file in folder.walk()
        if not (name := file.path.relative_to(SHIPPED).as_posix()).startswith(_NOT_COPIED)
    }
    return files | {GAME: _with_pinned_looks(files[GAME].decode()).encode()}


def _shipped_cards(ids: Container[str]) -> dict[str, bytes]:
    """Return the shipped card files as written, cut down to these cards."""
    files = (SHIPPED_CONTENT / "cards").files(".yaml")
    texts = {file.name: only_items(read_text(file), "id", ids) for file in files}
    return {CARDS + name: text.encode() for name, text in texts.items() if text}


def _fitted(files: dict[str, bytes], choice: Selection) -> tuple[bytes, Edition]:
    """Return game.yaml fitted to these files, and the edition that results."""
    fitted = fit.run(_request_for(files), choice.minutes, None)
    game = fitted.files.get(GAME, files[GAME])
    if not choice.empty:
        game = waiving_unevenness(game, fitted.outcome.findings)
    return game, fitted.edition


def waiving_unevenness(game: bytes, findings: Findings) -> bytes:
    """Return game.yaml with a waiver for each way in which a part of the shipped deck is uneven."""
    text = game.decode()
    for code in _UNEVEN:
        if any(finding.code == code for finding in findings):
            text = with_value(text, ["waive", code], as_yaml(_UNEVEN_REASON))
    return text.encode()


def _with_pinned_looks(game: str) -> str:
    """Name each topic's look in game.yaml, so that a new id or place does not change it."""
    return re.sub(r"(?m)^(  - \{id: (\w+), name: .+)\}", r"\1, look: \2}", game)


def _with_neutral_emblem(layout: bytes) -> bytes:
    """Switch on the line that the shipped layout.yaml has as an example."""
    return layout.replace(b"\n# emblem: ", b"\nemblem: ")


def _shipped_edition(language: str) -> Edition:
    findings = Findings()
    edition = load_edition(Folders(), None, findings, language)
    if edition is None or not findings.passed():
        raise CannotRunError(f'The shipped deck in {SHIPPED} has errors. Run "check" on it.')
    return edition
