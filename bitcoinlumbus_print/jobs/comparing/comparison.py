"""An earlier edition and today's kit in, all that differs out."""

from msgspec import Struct

from bitcoinlumbus_print.check.play.forecast import Forecast
from bitcoinlumbus_print.jobs.comparing.cards import CardChange, compare_decks, deck_fields
from bitcoinlumbus_print.jobs.comparing.earlier import Earlier
from bitcoinlumbus_print.jobs.comparing.rules import RuleChange, compare_rules, playing_time
from bitcoinlumbus_print.jobs.comparing.translations import Stale, gone_stale, reworded
from bitcoinlumbus_print.jobs.reprint import Reprint, changed_parts, choose_cards, site_is_behind
from bitcoinlumbus_print.jobs.request import Request
from bitcoinlumbus_print.kit.kit import Kit
from bitcoinlumbus_print.kit.parts import CARDS, SITE, choose_parts
from bitcoinlumbus_print.model.findings import Findings
from bitcoinlumbus_print.write.description import describe_edition
from bitcoinlumbus_print.write.manifest import EMPTY


class Comparison(Struct, frozen=True):
    """`chosen` is None if nothing of the old kit is known to last. `parts` are to be printed."""

    since: str
    earlier: Earlier
    kit: Kit
    cards: list[CardChange]
    rules: list[RuleChange]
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


def compare(since: str, earlier: Earlier, request: Request, kit: Kit) -> Comparison:
    studio, manifest, edition = kit.studio, earlier.manifest, kit.studio.edition
    old = deck_fields(manifest.cards if manifest else (), earlier.cards, studio)
    new = deck_fields(describe_edition(kit).cards, edition.deck, studio)
    chosen = choose_cards(kit, (), manifest) if manifest else None
    cards = compare_decks(old, new, edition.deck, chosen.replaced if chosen else None)
    if manifest and chosen:
        parts = [CARDS.name] * bool(chosen.cards) + (changed_parts(kit, manifest) or [])
    else:
        parts = [name for name in choose_parts((), studio.game) if name != SITE.name]
    rules = compare_rules(earlier.game, edition.game) if earlier.game else []
    after = playing_time(edition.game, new.values())
    before = after if earlier.game else None
    plays_otherwise = any(c.change != "changed" or {"level", "topic"} & {*c.fields} for c in cards)
    if earlier.game and (rules or plays_otherwise):
        before = playing_time(earlier.game, old.values())
    unreadable = Findings()
    return Comparison(
        since=since,
        earlier=earlier,
        kit=kit,
        cards=cards,
        rules=rules,
        time_before=before,
        time_after=after,
        stale=gone_stale(earlier.request, request, unreadable),
        chosen=chosen,
        parts=parts,
        site_is_behind=bool(chosen and site_is_behind(kit, chosen, manifest, EMPTY)),
        notes=[
            *earlier.limits,
            *reworded(earlier.request, request),
            *(f"Not compared: {found.where}: {found.message}" for found in unreadable),
        ],
    )
