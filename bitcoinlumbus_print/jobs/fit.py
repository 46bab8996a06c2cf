"""An edition in, its game.yaml made to suit its cards. The result is checked before it is saved."""

import codecs
from collections import Counter
from collections.abc import Callable
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from bitcoinlumbus_print.check.play.strategy import Counts
from bitcoinlumbus_print.jobs.fitting import duration, entries, numbers
from bitcoinlumbus_print.jobs.fitting.changes import Change, Rewrite, plain, rewritten
from bitcoinlumbus_print.jobs.fitting.reading import read_unfitted_game
from bitcoinlumbus_print.jobs.fitting.rehearsal import rehearsing
from bitcoinlumbus_print.jobs.request import Request
from bitcoinlumbus_print.kit.pieces.board import board_route
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.load.cards import load_cards
from bitcoinlumbus_print.load.look import load_look
from bitcoinlumbus_print.load.source import (
    SHIPPED_CONTENT,
    File,
)
from bitcoinlumbus_print.load.text import read_bytes, read_text
from bitcoinlumbus_print.model.edition import Edition, Folders, Look
from bitcoinlumbus_print.model.findings import CannotRunError, ContentError, Findings
from bitcoinlumbus_print.model.game import Game
from bitcoinlumbus_print.write.disk import publish
from bitcoinlumbus_print.write.yaml_edit import as_yaml, without


class Fitted(Struct, frozen=True):
    """`rewrites` are the files that change, and `findings` what a check says of the result."""

    edition: Edition
    rewrites: list[Rewrite]
    findings: Findings


def fit_edition(request: Request, minutes: int | None, players: int | None) -> Fitted:
    """Changes no file. Errors that no number can mend raise CheckFailedError."""
    findings, folders = Findings(), request.folders
    path = folders.content / "game.yaml"
    shipped = request.passed(read_unfitted_game(SHIPPED_CONTENT / "game.yaml", findings), findings)
    written = request.passed(read_unfitted_game(File(path), findings), findings)
    look = request.passed(_look_of(folders, written, findings), findings)
    shipped_look = request.passed(_look_of(Folders(), shipped, findings), findings)
    if players and players > len(look.layout.ships):
        raise CannotRunError(
            f'layout.yaml lists {len(look.layout.ships)} "ships". Add one for each further player.'
        )
    game, counts = _with_the_entries_of_the_cards(request, written, shipped, look, findings)
    game = numbers.with_true_counts(numbers.with_players(game, players), counts)
    game = numbers.without_dead_ends(numbers.winnable(game, counts), counts)

    def rewrites_for(game: Game) -> list[Rewrite]:
        both = (
            Rewrite(path, *rewritten(read_text(File(path)), written, game)),
            _without_orphaned_looks(folders, game, look, shipped_look),
        )
        return [rewrite for rewrite in both if rewrite.changes]

    with rehearsing(request) as rehearsal:
        has_room = _room_on_the_board(rehearsal.load(rewrites_for(game)))
        if not has_room(game.route.spaces) and (most := duration.longest_route(has_room)):
            game = duration.with_spaces(game, most)
        if minutes:
            game = _timed(game, counts, minutes, has_room)
        rewrites = rewrites_for(numbers.marked_as_variant(game, shipped))
        edition, checked = rehearsal.check(rewrites)
    for note in findings.notes:
        checked.note(note.message, note.where._replace(cell=None))
    return Fitted(edition, rewrites, checked)


def save(fitted: Fitted) -> None:
    """In UTF-8, with the line ends and the byte order mark that each file had."""
    for rewrite in fitted.rewrites:
        # UTF-16 has a zero beside each line end's byte.
        path, before = rewrite.path.resolve(), read_bytes(File(rewrite.path)).replace(b"\0", b"")
        line_end = next((end for end in (b"\r\n", b"\n", b"\r") if end in before), b"\n")
        mark = codecs.BOM_UTF8 if before.startswith(codecs.BOM_UTF8) else b""
        data = mark + rewrite.text.encode().replace(b"\n", line_end)
        publish(path.parent, {path.name: data}, replaceable=[path.name])


def _look_of(folders: Folders, game: Game, findings: Findings) -> Look | None:
    """Looks that are missing or left over are fit's to mend. Other faults are the user's."""
    found = Findings()
    look = load_look(File(folders.layouts), game, found)
    for fault in found:
        if look is None or fault.code not in ("missing-field", "unknown-field"):
            findings.add(fault.code, fault.message, fault.where)
    return look


def _with_the_entries_of_the_cards(
    request: Request, written: Game, shipped: Game, look: Look, findings: Findings
) -> tuple[Game, Counts]:
    folder = request.content / "cards"
    cards, _ = load_cards(folder, written, Findings())
    game = entries.with_named_entries(written, cards, shipped, findings)
    cards, _ = load_cards(folder, game, findings)
    game = entries.without_unused_entries(request.passed(game, findings), cards, findings)
    game = entries.with_pinned_looks(entries.with_chances_kept(game, written), look, findings)
    tally = Counter((str(card.topic), str(card.level)) for card in cards if not card.retired)
    counts = {
        topic.id: {level.id: tally[topic.id, level.id] for level in game.levels}
        for topic in game.topics
    }
    return request.passed(game, findings), counts


def _without_orphaned_looks(folders: Folders, game: Game, look: Look, shipped: Look) -> Rewrite:
    """An own entry of layout.yaml that nothing uses is an error, so it becomes a comment."""
    path, changes = folders.layout_file("layout.yaml"), []
    text = read_text(File(path))
    for key in ("topics", "levels"):
        used = {name for entry in getattr(game, key) for name in (entry.id, entry.look.lower())}
        for name, orphan in getattr(look.layout, key).items():
            if name not in used and name not in getattr(shipped.layout, key):
                text = without(text, [key, name], as_comment=True)
                changes.append(Change(f"{key}.{name}", as_yaml(plain(orphan)), None))
    return Rewrite(path, text, changes)


def _room_on_the_board(edition: Edition) -> Callable[[int], bool]:
    @cache
    def has_room(spaces: int) -> bool:
        longer = replace(edition, game=duration.with_spaces(edition.game, spaces))
        try:
            board_route(Studio(longer, Request().printing, Findings()))
        except ContentError:
            return False
        return True

    return has_room


def _timed(game: Game, counts: Counts, minutes: int, has_room: Callable[[int], bool]) -> Game:
    if timed := duration.fitted_to_minutes(game, counts, minutes, has_room):
        return timed
    raise CannotRunError(
        "However short the route, too many simulated games stall. Raise the success rates under "
        '"simulation" in game.yaml, or ask for fewer right answers.'
    )
