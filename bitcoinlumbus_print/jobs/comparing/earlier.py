"""Find the edition that "--since" names, and read as much of it as can be known."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from bitcoinlumbus_print.jobs.kits import open_kit
from bitcoinlumbus_print.jobs.reprint import archived_editions, find_edition, printed_edition
from bitcoinlumbus_print.jobs.request import Request
from bitcoinlumbus_print.kit.kit import Kit
from bitcoinlumbus_print.load.cards import load_cards
from bitcoinlumbus_print.load.game import load_game
from bitcoinlumbus_print.load.revision import NoRevisionError, edition_at
from bitcoinlumbus_print.load.source import SHIPPED_LAYOUTS, File, here_or_on_disk
from bitcoinlumbus_print.model.card import Card
from bitcoinlumbus_print.model.edition import Folders
from bitcoinlumbus_print.model.findings import CannotRunError, Finding, Findings, counted, quoted
from bitcoinlumbus_print.model.game import Game
from bitcoinlumbus_print.model.text import Text
from bitcoinlumbus_print.write.description import describe_edition
from bitcoinlumbus_print.write.manifest import EDITIONS, MANIFEST, Manifest


class Earlier(Struct, frozen=True):
    """What is known of the earlier edition. `limits` say what therefore cannot be compared.

    `manifest` says what was printed. `cards`, `kit` and `request` need the edition's own files.
    """

    manifest: Manifest | None = None
    game: Game | None = None
    cards: tuple[Card, ...] = ()
    kit: Kit | None = None
    limits: tuple[str, ...] = ()
    request: Request | None = None


def locate(since: str | File, request: Request, output: File) -> Request | Manifest:
    """Find the earlier edition. A file or folder goes before a code, and that before a revision."""
    if not str(since).strip():
        raise CannotRunError('"--since" is empty. Give a folder, revision, code or manifest.')
    place = since if isinstance(since, File) else here_or_on_disk(Path(since), request.source)
    for content in (place / "content", place):
        if (content / "game.yaml").is_file():
            layouts = content.real_path().parent / "layouts"
            folders = Folders(
                content.path, layouts if place.source.is_folder(layouts) else SHIPPED_LAYOUTS.path
            )
            return replace(request, folders=folders, source=place.source)
    if (place / MANIFEST).is_file():
        return printed_edition(place / MANIFEST)
    if place.is_file():
        return printed_edition(place)
    since, codes = str(since), archived_editions(output)
    if since.strip().upper() in codes:
        return find_edition(since, output)
    unknown = (
        f"{quoted(since)} is no edition's folder, no manifest, and no code in "
        f"{output / EDITIONS} (it has {', '.join(codes) or 'none'})."
    )
    if not (request.source.on_disk and place.source.on_disk):
        raise CannotRunError(unknown)
    try:
        folders, source = edition_at(since, request.folders)
    except NoRevisionError as error:
        raise CannotRunError(f"{unknown} {error}") from error
    return replace(request, folders=folders, source=source)


def from_manifest(manifest: Manifest) -> Earlier:
    """Return what a manifest tells. One from an older release tells less."""
    game = manifest.recorded_game
    limits = [
        "A manifest holds only what was printed. Not compared: details, and sources other than "
        "the QR code's. There are no pictures of old wording, and a translation listed as stale "
        "may have been so before."
    ]
    if game is None:
        limits.append(
            "This manifest does not record game.yaml. Not compared: rule numbers and playing time."
        )
    if manifest.look is None:
        limits.append(
            "This manifest does not record the look. Not compared: palettes, fonts, styles, "
            "artwork, the words in sheets' margins, and the site's templates."
        )
    if not manifest.meanings:
        limits.append(
            "It records only the cards' words and addresses. Not compared: symbols, colors, and "
            "every other part. If those have changed, print a whole new kit."
        )
    return Earlier(manifest, game, limits=tuple(limits))


def from_folders(request: Request) -> Earlier:
    """Load the earlier edition from its own files. One with errors is read as far as it goes."""
    content = request.content
    if not (content / "game.yaml").is_file():
        return Earlier(limits=("There was no edition in this place then, so everything is new.",))
    try:
        kit, findings = open_kit(request)
    except CannotRunError as error:
        reason = without_folder(content, str(error))
        return Earlier(limits=(f"There was no such kit then, so everything is new. {reason}",))
    errors = _error_summary(findings, content)
    if kit is None:
        return _without_kit(request, errors)
    edition = kit.studio.edition
    if not edition.all_cards_read:
        errors.append("Cards from a file that could not be read count as added.")
    manifest = describe_edition(kit, request.layouts)
    return Earlier(manifest, edition.game, edition.deck, kit, tuple(errors), request)


def _without_kit(request: Request, errors: list[str]) -> Earlier:
    """Load only the cards and game.yaml of an edition that cannot be drawn."""
    content, findings, game = request.content, Findings(), None
    with findings.catching():
        game = load_game(content / "game.yaml", request.base_url, findings)
    if request.language and not (game and game.language.lower() == request.language.lower()):
        return Earlier(limits=(*errors, "Its translation cannot be read, so everything is new."))
    cards, _ = load_cards(content / "cards", game, findings)
    unknown = "what it printed" if game else "rule numbers, playing time, and what it printed"
    return Earlier(
        game=game,
        cards=tuple(_in_lower_case(card) for card in cards if not card.retired),
        limits=(*errors, f"It cannot be drawn. Not compared: {unknown}."),
    )


def _in_lower_case(card: Card) -> Card:
    """Lower the card's level and topic, which stay as typed if there is no game to match them."""
    return replace(card, level=Text(card.level.lower()), topic=Text(card.topic.lower()))


def with_code(finding: Finding) -> str:
    """Return a finding as one line for a note: its place, message and code."""
    return f"{finding.where}: {finding.message} [{finding.code}]".removeprefix(": ")


def _error_summary(findings: Findings, content: File) -> list[str]:
    errors = [found for found in findings if found.severity == "error"]
    if not errors:
        return []
    first = without_folder(content, with_code(errors[0]))
    return [
        f"The old edition has {counted(len(errors), 'error')}, and is compared as far as it "
        f"loads. The first: {first}"
    ]


def without_folder(content: File, message: str) -> str:
    """Cut the edition's folder from the paths in a message. A revision's folder is made up."""
    home = content.path.parent
    return message.replace(str(home), "...") if home.is_absolute() else message
