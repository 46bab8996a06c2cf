"""Two folders in, an Edition out."""

from pathlib import Path

from msgspec.structs import replace

from bitcoinlumbus_print.load.cards import load_cards
from bitcoinlumbus_print.load.game import load_game
from bitcoinlumbus_print.load.labels import load_labels
from bitcoinlumbus_print.load.look import load_look
from bitcoinlumbus_print.load.po import translation_file
from bitcoinlumbus_print.load.rulebook import load_rulebook
from bitcoinlumbus_print.load.schema import read_record
from bitcoinlumbus_print.load.shipped_language import shipped_word_lists
from bitcoinlumbus_print.load.text import read_text
from bitcoinlumbus_print.load.translation import translated
from bitcoinlumbus_print.load.yaml_tree import read_yaml
from bitcoinlumbus_print.model.edition import SHIPPED, Edition, Folders
from bitcoinlumbus_print.model.findings import Findings, Where
from bitcoinlumbus_print.model.game import Game, WordLists
from bitcoinlumbus_print.model.language import primary
from bitcoinlumbus_print.model.rulebook import Rulebook
from bitcoinlumbus_print.model.text import Text, tidy

PUBLISHED_IDS = "published-ids.txt"


def load_edition(
    folders: Folders, base_url: str | None, findings: Findings, language: str = ""
) -> Edition | None:
    """None if game.yaml or the layout is past reading; any other fault leaves a gap."""
    original = _load_original(folders, base_url, findings)
    return _in_language(original, language, findings) if original else None


def _in_language(original: Edition, language: str, findings: Findings) -> Edition | None:
    if language.lower() in ("", original.game.language.lower()):
        return original
    path = translation_file(original.folders, language, original.game.language)
    with findings.catching():
        return translated(original, path, findings)
    return None


def _load_original(folders: Folders, base_url: str | None, findings: Findings) -> Edition | None:
    game = _game(folders, base_url, findings)
    cards, all_cards_read = load_cards(folders.content / "cards", game, findings)
    bare = _dressed(folders, game, findings) if game else None
    if bare is None:
        return None
    edition = replace(
        bare,
        cards=cards,
        all_cards_read=all_cards_read,
        word_lists=_word_lists(folders.content / "word-lists.yaml", bare.game, findings),
        published_ids=_published_ids(folders.content / PUBLISHED_IDS, findings),
    )
    with findings.catching():
        rulebook = load_rulebook(folders.content / "rules.md", edition.true_game, findings)
        return replace(edition, rulebook=rulebook)
    return edition


def load_bare_edition(folders: Folders, findings: Findings, language: str = "") -> Edition | None:
    """The game's numbers, labels and look, without its cards and rules."""
    game = _game(folders, None, findings)
    bare = _dressed(folders, game, findings) if game else None
    return _in_language(bare, language, findings) if bare else None


def _game(folders: Folders, base_url: str | None, findings: Findings) -> Game | None:
    _report_misnamed_files(folders, findings)
    with findings.catching():
        return load_game(folders.content / "game.yaml", base_url, findings)
    return None


def _dressed(folders: Folders, game: Game, findings: Findings) -> Edition | None:
    with findings.catching():
        labels = load_labels(folders.content / "labels.yaml", game.language, findings)
        if look := load_look(folders, game, findings):
            return Edition(
                folders=folders,
                game=game,
                cards=(),
                label_sources=labels,
                rulebook=Rulebook("", ()),
                word_lists=WordLists(),
                published_ids=(),
                look=look,
                all_cards_read=False,
            )
    return None


def _report_misnamed_files(folders: Folders, findings: Findings) -> None:
    """labels.yml would otherwise give way to the shipped labels.yaml in silence."""
    for folder, stems in (
        (folders.content, ("labels", "word-lists")),
        (folders.layouts, ("layout",)),
    ):
        for path in sorted(folder.glob("*.*")):
            stem = path.name.lower().partition(".")[0]
            if stem in stems and not (folder / f"{stem}.yaml").exists():
                message = f"This file is not read. Rename it to {stem}.yaml."
                findings.add("unsupported-file", message, Where(str(path)))


def _word_lists(path: Path, game: Game, findings: Findings) -> WordLists:
    """The shipped lists stand in for an edition in a shipped language only."""
    if not path.exists() and primary(game.language) != "en":
        return shipped_word_lists(game.language)
    if not path.exists():
        path = SHIPPED / "content" / path.name
    with findings.catching():
        if path.exists():
            return read_record(read_yaml(path, findings), WordLists, findings) or WordLists()
    return WordLists()


def _published_ids(path: Path, findings: Findings) -> tuple[Text, ...]:
    with findings.catching():
        lines = read_text(path).split("\n") if path.exists() else []
        return tuple(
            Text(card_id, Where(str(path), number, card_id))
            for number, line in enumerate(lines, 1)
            for card_id in tidy(line.partition("#")[0]).replace(",", " ").split()
        )
    return ()
