"""fit: make game.yaml suit the edition's cards, and check the result before it is saved."""

from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from bitcoinlumbus_print.check.play.forecast import Forecast, forecast
from bitcoinlumbus_print.check.play.strategy import Counts
from bitcoinlumbus_print.jobs.fitting import duration, entries, numbers
from bitcoinlumbus_print.jobs.fitting.changes import Change, Rewrite, plain, rewritten
from bitcoinlumbus_print.jobs.kits import proof_kit
from bitcoinlumbus_print.jobs.request import Request, Result
from bitcoinlumbus_print.kit.pieces.board import board_route
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.load.cards import load_cards
from bitcoinlumbus_print.load.look import load_look
from bitcoinlumbus_print.load.schema import read_record
from bitcoinlumbus_print.load.source import SHIPPED_CONTENT, SHIPPED_LAYOUTS, File, layout_file
from bitcoinlumbus_print.load.text import MAX_CARDS, read_text
from bitcoinlumbus_print.load.yaml_tree import Mapping, Node, Scalar, Sequence, read_yaml
from bitcoinlumbus_print.model.card import FEWEST_CHOICES
from bitcoinlumbus_print.model.edition import Edition, Look
from bitcoinlumbus_print.model.findings import CannotRunError, ContentError, Findings, Where
from bitcoinlumbus_print.model.game import Game, count_cards
from bitcoinlumbus_print.write.user_files import saved_like
from bitcoinlumbus_print.write.yaml_edit import as_yaml, without

# Unless it is given a time, a small deck's game is cut to so many turns, in round minutes.
_TURNS_PER_CARD = 2
_ROUND_MINUTES, _SHORTEST_MINUTES = 5, 15


class Fitted(Result, frozen=True):
    """The result of "fit". `outcome` is the check of the fitted `edition`."""

    edition: Edition
    rewrites: list[Rewrite]

    @property
    def forecast(self) -> Forecast:
        return forecast(self.edition)

    @property
    def minutes_for_few_cards(self) -> int | None:
        """A shorter playing time, if this game would bring its cards up too often."""
        turns = _TURNS_PER_CARD * len(self.edition.deck)
        if (self.forecast.turns.median or 0) <= turns:
            return None
        seconds = turns * self.edition.game.simulation.seconds_per_turn
        return max(_SHORTEST_MINUTES, _ROUND_MINUTES * round(seconds / 60 / _ROUND_MINUTES))


def run(
    request: Request, minutes: int | None, players: int | None, *, proof: bool = True
) -> Fitted:
    """Return the rewritten settings. Errors that no number can mend raise CheckFailedError.

    Without `proof` the result is only read, and its check is left to the caller.
    """
    findings, file = Findings(), request.content / "game.yaml"
    shipped = request.passed(_read_unfitted_game(SHIPPED_CONTENT / "game.yaml", findings), findings)
    written = request.passed(_read_unfitted_game(file, findings), findings)
    look = request.passed(_look_of(request.layouts, written, findings), findings)
    shipped_look = request.passed(_look_of(SHIPPED_LAYOUTS, shipped, findings), findings)
    if players and players > len(look.layout.ships):
        raise CannotRunError(
            f'layout.yaml lists {len(look.layout.ships)} "ships". Add one for each further player.'
        )
    game, counts = _with_the_entries_of_the_cards(request, written, shipped, look, findings)
    game = numbers.with_true_counts(numbers.with_players(game, players), counts)
    game = numbers.without_dead_ends(numbers.winnable(game, counts), counts)

    def rewrites_for(game: Game) -> list[Rewrite]:
        both = (
            Rewrite(file, *rewritten(read_text(file), written, game)),
            _without_orphaned_looks(request.layouts, game, look, shipped_look),
        )
        return [rewrite for rewrite in both if rewrite.changes]

    editions: dict[tuple[str, ...], Edition] = {}

    def rewritten_edition(rewrites: list[Rewrite]) -> Edition:
        if (texts := tuple(rewrite.text for rewrite in rewrites)) not in editions:
            editions[texts] = _rewritten_edition(request, rewrites)
        return editions[texts]

    has_room = _room_on_the_board(rewritten_edition(rewrites_for(game)))
    if not has_room(game.route.spaces) and (most := duration.longest_route(has_room)):
        game = duration.with_spaces(game, most)
    if minutes:
        timed = duration.fitted_to_minutes(game, counts, minutes, has_room)
        if timed is None:
            raise CannotRunError(
                "However short the route, too many simulated games stall. Raise the success rates "
                'under "simulation" in game.yaml, or ask for fewer right answers.'
            )
        game = timed
    rewrites = rewrites_for(numbers.marked_as_variant(game, shipped))
    if proof:
        kit, checked = proof_kit(_with_rewrites(request, rewrites))
        checked = _without_moved_lines(checked, rewrites)
        edition = request.passed(kit, checked).studio.edition
    else:
        edition, checked = rewritten_edition(rewrites), Findings()
    checked.notes += [note for note in findings.notes if note not in checked.notes]
    files = {own.file.path.as_posix(): saved_like(own.file, own.text) for own in rewrites}
    return Fitted(request.outcome(checked), files, edition, rewrites)


def _with_rewrites(request: Request, rewrites: list[Rewrite]) -> Request:
    texts = {rewrite.file.path: rewrite.text.encode() for rewrite in rewrites}
    return replace(request, source=request.source.with_files(texts))


def _rewritten_edition(request: Request, rewrites: list[Rewrite]) -> Edition:
    found = Findings()
    edition = _with_rewrites(request, rewrites).load(found)
    return request.passed(edition, _without_moved_lines(found, rewrites))


def _without_moved_lines(found: Findings, rewrites: list[Rewrite]) -> Findings:
    """Drop the line numbers that would be wrong in the files as the user still has them."""
    moved = {
        str(own.file) for own in rewrites if read_text(own.file).count("\n") != own.text.count("\n")
    }

    def placed(where: Where) -> Where:
        return where._replace(line=None) if where.file in moved else where

    findings = Findings()
    for finding in found:
        findings.keep(finding._replace(where=placed(finding.where)))
    findings.notes += [note._replace(where=placed(note.where)) for note in found.notes]
    return findings


def _look_of(layouts: File, game: Game, findings: Findings) -> Look | None:
    """Load the look, and report its faults except missing or spare entries, which fit mends."""
    found = Findings()
    look = load_look(layouts, game, found)
    for fault in found:
        if look is None or fault.code not in ("missing-field", "unknown-field"):
            findings.keep(fault)
    return look


def _with_the_entries_of_the_cards(
    request: Request, written: Game, shipped: Game, look: Look, findings: Findings
) -> tuple[Game, Counts]:
    folder = request.content / "cards"
    cards, _ = load_cards(folder, written, Findings())
    game = entries.with_named_entries(written, cards, shipped, findings)
    cards, _ = load_cards(folder, replace(game, min_choices=FEWEST_CHOICES), findings)
    game = numbers.with_choices_allowed(game, cards)
    game = entries.without_unused_entries(request.passed(game, findings), cards, findings)
    game = entries.with_pinned_looks(entries.with_chances_kept(game, written), look, findings)
    counts = count_cards(game, ((card.topic, card.level) for card in cards if not card.retired))
    return request.passed(game, findings), counts


def _without_orphaned_looks(layouts: File, game: Game, look: Look, shipped: Look) -> Rewrite:
    """Comment out the edition's own entries of layout.yaml that nothing uses any more."""
    # Left in, they would be errors.
    file, changes = layout_file(layouts, "layout.yaml"), []
    text = read_text(file)
    for key in ("topics", "levels"):
        used = {name for entry in getattr(game, key) for name in (entry.id, entry.look.lower())}
        for name, orphan in getattr(look.layout, key).items():
            if name not in used and name not in getattr(shipped.layout, key):
                text = without(text, [key, name], as_comment=True)
                changes.append(Change(f"{key}.{name}", as_yaml(plain(orphan)), None))
    return Rewrite(file, text, changes)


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


def _read_unfitted_game(file: File, findings: Findings) -> Game | None:
    """Read game.yaml with stand-ins for missing counts. Those have no entry in `places`."""
    with findings.catching():
        tree = read_yaml(file, findings)
        if isinstance(tree, Mapping):
            _fill_in_counts(tree)
        return read_record(tree, Game, findings)
    return None


def _fill_in_counts(tree: Mapping) -> None:
    one = Scalar("1", tree.where)
    _fill_in(tree, cards=one, topic_count=one, topics=Sequence(tree.where))
    _fill_in(tree.entries.get("markers"), total=one)
    levels = tree.entries.get("levels")
    for level in levels.items if isinstance(levels, Sequence) else ():
        _fill_in(level, cards=one, per_topic=Mapping(level.where))
        if isinstance(level, Mapping):
            # Widened to hold the cards, this quota ends up as tight as it can be.
            _fill_in(level.entries["per_topic"], min=Scalar(str(MAX_CARDS)), max=Scalar("0"))


def _fill_in(block: Node | None, **values: Node) -> None:
    if isinstance(block, Mapping):
        for key, value in values.items():
            if block.entries.get(key, "") == "":
                block.entries[key] = value
                block.keys.pop(key, None)
