"""Record a kit that is downloaded, and say later what has to be printed again."""

from collections.abc import Mapping
from pathlib import Path

import msgspec
from msgspec import Struct

from bitcoinlumbus_print.jobs import reprint
from bitcoinlumbus_print.kit.kit import Kit
from bitcoinlumbus_print.kit.parts import PARTS
from bitcoinlumbus_print.load.source import File, in_memory
from bitcoinlumbus_print.model.card import id_order
from bitcoinlumbus_print.web.workshop.work import PrintChoices, Printed
from bitcoinlumbus_print.write.description import describe_edition
from bitcoinlumbus_print.write.manifest import Manifest

KEY = "key"


class Changes(Struct, frozen=True):
    """What differs from an earlier print. Cards are named by their ids, parts by their names.

    `withdrawn` has each card's question too. Nothing can be compared with a print that `was_for`
    another number of tables or size of type.
    """

    code: str
    when: str
    was_for: dict[str, int | str] | None = None
    replaced: list[str] = []
    new: list[str] = []
    withdrawn: list[tuple[str, str]] = []
    parts: list[str] = []
    optional: list[str] = []
    sheets: int = 0

    @property
    def has_something_to_print(self) -> bool:
        return bool(self.replaced or self.new or self.parts)


def record_of(kit: Kit, files: Mapping[str, bytes], *, with_key: bool) -> Printed:
    """Return the record of a kit that was made from these files."""
    layouts = File(Path("layouts"), in_memory(files))
    return Printed(kit.deck.code, describe_edition(kit, layouts).encode(), with_key=with_key)


def since(printed: Printed, kit: Kit, choices: PrintChoices) -> Changes:
    earlier = msgspec.json.decode(printed.manifest, type=Manifest)
    sheets = earlier.sheets
    if sheets and (sheets.sets, sheets.card_format) != (choices.tables, choices.size):
        was_for: dict[str, int | str] = {"tables": sheets.sets, "size": sheets.card_format}
        return Changes(printed.code, printed.when, was_for)
    cards = reprint.choose_cards(kit, (), earlier)
    parts = reprint.changed_parts(kit, earlier) or []
    # An old key would contradict the new cards.
    has_key = choices.answer_key or printed.with_key
    if has_key and KEY not in parts and earlier.meanings.get(KEY) != kit.meanings[KEY]:
        parts.append(KEY)
    needed = [name for name in parts if not PARTS[name].optional]
    documents = reprint.lay_out_reprint(kit, cards)
    documents += [own for name in needed for own in kit.documents.get(name, ())]
    questions = {card.id: card.fields.get("question", "") for card in earlier.cards}
    return Changes(
        printed.code,
        printed.when,
        replaced=sorted(cards.replaced, key=id_order),
        new=sorted(cards.new, key=id_order),
        withdrawn=[(own, questions.get(own, "")) for own in sorted(cards.withdrawn, key=id_order)],
        parts=parts,
        optional=[name for name in parts if name not in needed],
        sheets=sum(own.sheet_count for own in documents),
    )
