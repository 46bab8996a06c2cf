"""init: start an edition as a copy of the shipped content and layouts, with CI workflows."""

import json
import re
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

import yaml
from msgspec import Struct
from msgspec.structs import replace

from bitcoinlumbus_print import GENERATOR
from bitcoinlumbus_print.check.play.forecast import Forecast, forecast
from bitcoinlumbus_print.jobs import fit
from bitcoinlumbus_print.jobs.request import Request, Result
from bitcoinlumbus_print.load.edition import PUBLISHED_IDS, load_edition
from bitcoinlumbus_print.load.source import SHIPPED_CONTENT, SHIPPED_LAYOUTS, File, in_memory
from bitcoinlumbus_print.load.text import read_text
from bitcoinlumbus_print.model.edition import SHIPPED, Edition, Folders
from bitcoinlumbus_print.model.findings import CannotRunError, Findings, quoted, suggestion
from bitcoinlumbus_print.model.game import Level, Topic
from bitcoinlumbus_print.write.translated_content import cards_in_language, content_in_language
from bitcoinlumbus_print.write.yaml_edit import as_yaml, with_value, without

WORKFLOW = ".github/workflows/cards.yml"
_WORKFLOWS = (WORKFLOW, ".github/workflows/pages.yml")
SOURCE_VARIABLE = "BITCOINLUMBUS_PRINT_SOURCE"
# An address, or the path of a wheel in the edition's repository. Never a bare package name.
_INSTALL_ADDRESS = re.compile(
    r"(?:git\+(?:https?|ssh)://|https://)[\w./:@%+~#=&?-]+|[\w./+-]+\.whl"
)
_GAME = "content/game.yaml"
_CARDS = "content/cards/"
_NOT_COPIED = (f"content/{PUBLISHED_IDS}", "content/translations/", _CARDS)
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

    @property
    def needs_fitting(self) -> bool:
        return bool(self.topics or self.levels or self.minutes)


def _installed_from() -> str | None:
    """Return the public address that this installation came from, if it recorded one."""
    try:
        origin = json.loads(metadata.distribution(GENERATOR).read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return None
    url = urlsplit(origin.get("url", ""))
    if url.scheme != "https":
        return None
    address = url._replace(netloc=url.netloc.rpartition("@")[2]).geturl()
    if vcs := origin.get("vcs_info"):
        address = f"{vcs['vcs']}+{address}@{vcs['commit_id']}"
    return str(address) if _INSTALL_ADDRESS.fullmatch(address) else None


class Started(Result, frozen=True):
    """A new edition, whose files are named from its folder.

    `edition` has the chosen cards, even if it starts empty. CI installs this program from
    `install_from`, if that is known.
    """

    edition: Edition
    choice: Selection
    install_from: str | None

    @property
    def forecast(self) -> Forecast:
        return forecast(self.edition)


def run(folder: File, cards: str, install_from: str | None, choice: Selection) -> Started:
    """Return a new edition's files. `cards` is the kind of card file: yaml, csv or xlsx."""
    install_from = install_from or _installed_from()
    if install_from and not _INSTALL_ADDRESS.fullmatch(install_from):
        raise CannotRunError(
            f"{quoted(install_from)} is not an address to install from. This program is on no "
            "package index: give a git+https:// address, or the address or path of a wheel."
        )
    for name in ("content", "layouts", WORKFLOW):
        if (path := folder / name).is_file() or path.children():
            raise CannotRunError(
                f"{path} already exists, and init never overwrites. Choose another folder."
            )
    edition = _shipped_edition(choice.language)
    topics = _chosen(choice.topics, edition.game.topics, "topic")
    levels = _chosen(choice.levels, edition.game.levels, "level")
    files, card_files = _shipped_files(), _shipped_cards(topics, levels)
    if edition.translation:
        content = content_in_language(edition, files[_GAME].decode())
        files |= {f"content/{name}": text.encode() for name, text in content.items()}
        chosen = [card for card in edition.cards if card.topic in topics and card.level in levels]
        texts = cards_in_language(chosen)
        card_files = {_CARDS + name: text.encode() for name, text in texts.items()}
    if choice.needs_fitting:
        files[_GAME], edition = _fitted(files | card_files, choice)
    if cards != "yaml":
        from bitcoinlumbus_print.write.spreadsheet import SPREADSHEET_WRITERS

        listed = replace(edition, cards=()) if choice.empty else edition
        card_files = {f"{_CARDS}cards.{cards}": SPREADSHEET_WRITERS[f".{cards}"](listed)}
    elif choice.empty:
        example = _NO_CARDS.format(level=levels[0], topic=topics[0])
        card_files = {f"{_CARDS}cards.yaml": example.encode()}
    files |= card_files
    for name in _WORKFLOWS:
        workflow = read_text(File(Path(__file__).with_name("workflows") / Path(name).name))
        if install_from:
            variable = "${{ vars." + SOURCE_VARIABLE + " }}"
            workflow = workflow.replace(variable, json.dumps(install_from))
        if not (folder / name).exists():
            files[name] = workflow.encode()
    if not (folder / ".gitignore").exists():
        files[".gitignore"] = b"/output/\n/printer.yaml\n~$*\n.~lock.*\n"
    folders = Folders(folder.path / "content", folder.path / "layouts")
    return Started(Request(folders).outcome(Findings()), files, edition, choice, install_from)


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
    return files | {_GAME: _with_pinned_looks(files[_GAME].decode()).encode()}


def _shipped_cards(topics: Sequence[str], levels: Sequence[str]) -> dict[str, bytes]:
    """Return the shipped card files as written, cut down to these topics and levels."""
    files = {}
    for file in (SHIPPED_CONTENT / "cards").files(".yaml"):
        text = read_text(file)
        cards = yaml.load(text, yaml.CBaseLoader)
        wanted = [card["topic"] in topics and card["level"] in levels for card in cards]
        if any(wanted):
            for position in reversed(range(len(cards))):
                text = text if wanted[position] else without(text, [position])
            files[_CARDS + file.name] = text.encode()
    return files


def _fitted(files: dict[str, bytes], choice: Selection) -> tuple[bytes, Edition]:
    """Return game.yaml fitted to these files, and the edition that results."""
    request = Request(Folders(Path("content")), source=in_memory(files))
    fitted = fit.run(request, choice.minutes, None)
    game = fitted.files.get(_GAME, files[_GAME]).decode()
    for code in _UNEVEN:
        if not choice.empty and any(finding.code == code for finding in fitted.outcome.findings):
            game = with_value(game, ["waive", code], as_yaml(_UNEVEN_REASON))
    return game.encode(), fitted.edition


def _with_pinned_looks(game: str) -> str:
    """Name each topic's look in game.yaml, so that a new id or place does not change it."""
    return re.sub(r"(?m)^(  - \{id: (\w+), name: .+)\}", r"\1, look: \2}", game)


def _shipped_edition(language: str) -> Edition:
    findings = Findings()
    edition = load_edition(Folders(), None, findings, language)
    if edition is None or not findings.passed():
        raise CannotRunError(f'The shipped deck in {SHIPPED} has errors. Run "check" on it.')
    return edition
