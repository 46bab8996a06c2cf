"""Compare an earlier edition with today's kit, and collect all that differs."""

from collections.abc import Iterable

from msgspec import Struct

from bitcoinlumbus_print.check.play.forecast import Forecast, forecast_game
from bitcoinlumbus_print.jobs.comparing.cards import CardChange, Fields, compare_decks, deck_fields
from bitcoinlumbus_print.jobs.comparing.earlier import Earlier
from bitcoinlumbus_print.jobs.comparing.look import ON_THE_SITE, ChangedLook, changed_look
from bitcoinlumbus_print.jobs.comparing.settings import KeyChange, compare_rules
from bitcoinlumbus_print.jobs.comparing.translations import Stale, gone_stale, translation_notes
from bitcoinlumbus_print.jobs.reprint import Reprint, changed_parts, choose_cards, printed_parts
from bitcoinlumbus_print.jobs.request import Request
from bitcoinlumbus_print.kit.kit import Kit
from bitcoinlumbus_print.kit.parts import CARDS, SITE
from bitcoinlumbus_print.model.game import Game, count_cards
from bitcoinlumbus_print.write.description import describe_look, describe_sheets
from bitcoinlumbus_print.write.manifest import EMPTY, Manifest

# A game that cannot be won is slow to simulate, and this many tries show that it is one.
_FIRST_GAMES = 20


class Comparison(Struct, frozen=True):
    """All that differs between an earlier edition and today's, and what to print for it.

    `chosen` are the cards to print, or None for a whole kit. `notes` say what was not compared.
    """

    since: str
    earlier: Earlier
    kit: Kit
    cards: list[CardChange]
    rules: list[KeyChange]
    look: ChangedLook
    time_before: Forecast | None
    time_after: Forecast
    stale: list[Stale]
    chosen: Reprint | None
    parts: list[str]
    site_is_behind: bool
    notes: list[str]

    @property
    def old_code(self) -> str | None:
        return self.earlier.manifest.edition if self.earlier.manifest else None

    @property
    def answers(self) -> list[CardChange]:
        return [card for card in self.cards if card.answer_changed]


def compare(since: str, earlier: Earlier, request: Request, kit: Kit, here: Manifest) -> Comparison:
    """Compare the editions. Parts listed in `here`, the output folder's manifest, count too."""
    studio, manifest, edition = kit.studio, earlier.manifest, kit.studio.edition
    old = deck_fields(manifest.cards if manifest else (), earlier.cards, studio)
    new = deck_fields(describe_sheets(studio, kit.deck.quiz)[1], edition.deck, studio)
    chosen = choose_cards(kit, (), manifest) if manifest else None
    cards = compare_decks(old, new, edition.deck, chosen.replaced if chosen else None)
    parts = printed_parts(kit, manifest or EMPTY, here)
    look = changed_look(earlier, kit, describe_look(edition, request.layouts), parts)
    site_is_behind = False
    if manifest and chosen:
        parts = [CARDS.name] if chosen.cards else []
        parts += changed_parts(kit, manifest, here) or []
        site_is_behind = bool(manifest.base_url) and _site_changed(kit, manifest, chosen, look)
    rules = compare_rules(earlier.game, edition.game) if earlier.game else []
    after = _playing_time(edition.game, new.values())
    before = after if earlier.game else None
    plays_otherwise = any(c.change != "changed" or {"level", "topic"} & {*c.fields} for c in cards)
    if earlier.game and (rules or plays_otherwise):
        before = _playing_time(earlier.game, old.values())
    return Comparison(
        since=since,
        earlier=earlier,
        kit=kit,
        cards=cards,
        rules=rules,
        look=look,
        time_before=before,
        time_after=after,
        stale=gone_stale(earlier.request, request),
        chosen=chosen,
        parts=parts,
        site_is_behind=site_is_behind,
        notes=[*earlier.limits, *translation_notes(earlier.request, request)],
    )


def _site_changed(kit: Kit, earlier: Manifest, chosen: Reprint, look: ChangedLook) -> bool:
    if look.shown or any(change.not_shown == ON_THE_SITE for change in look.changes):
        return True
    then = earlier.meanings.get(SITE.name)
    return then != kit.meanings[SITE.name] if then else bool(chosen.cards)


def _playing_time(game: Game, deck: Iterable[Fields]) -> Forecast:
    """Return the figures that "simulate" gives."""
    counts = count_cards(game, ((card["topic"], card["level"]) for card in deck))
    tried = forecast_game(game, counts, games=_FIRST_GAMES)
    return tried if tried.stalled == 1 else forecast_game(game, counts)
