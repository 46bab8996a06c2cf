"""Which cards and parts to print again, and which cards to take out of the old deck."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from bitcoinlumbus_print.draw.document import Document
from bitcoinlumbus_print.jobs.request import Request, open_kit
from bitcoinlumbus_print.kit.kit import Kit, lay_out
from bitcoinlumbus_print.kit.parts import CARDS, PARTS, REPRINT, SITE
from bitcoinlumbus_print.kit.pieces.piece import Piece
from bitcoinlumbus_print.model.findings import CannotRunError, quoted, suggestion
from bitcoinlumbus_print.write import manifest as manifests
from bitcoinlumbus_print.write.disk import Changes, hash_of
from bitcoinlumbus_print.write.manifest import EDITIONS, Contents, Manifest
from bitcoinlumbus_print.write.output import Output, describe_edition, describe_sheets, open_output
from bitcoinlumbus_print.write.pdf import pdf_bytes

_NAMES = ("reprint.pdf", "reprint-fronts.pdf", "reprint-backs.pdf")


class Reprint(Struct, frozen=True):
    cards: list[Piece]
    replaced: list[str]
    new: list[str]
    withdrawn: list[str]


class Reprinted(Struct, frozen=True):
    """`parts` are the others that changed, or None if only the cards were recorded.

    `old` is the kit that these cards join: the `earlier` one, or else that in the output folder.
    """

    kit: Kit
    earlier: Manifest | None
    chosen: Reprint
    documents: list[Document]
    parts: list[str] | None
    site_is_behind: bool
    changes: Changes
    old: Manifest


def reprint_cards(
    request: Request, ids: Sequence[str], since: str | None, folder: Path
) -> Reprinted:
    """Lays out only the cards that it prints."""
    with open_output(folder) as output:
        earlier = find_edition(since, folder) if since else None
        old = earlier or output.earlier
        request = like_old_kit(request, old)
        kit = request.passed(*open_kit(request))
        if request.base_url is None:
            refuse_forgotten_base_url(kit, earlier, folder)
        chosen = choose_cards(kit, ids, earlier)
        documents = request.passed(_lay_out(kit, chosen), kit.studio.findings)
        changes = _write(kit, chosen, documents, output)
    parts = changed_parts(kit, earlier) if earlier else []
    behind = site_is_behind(kit, chosen, earlier, output.earlier)
    return Reprinted(kit, earlier, chosen, documents, parts, behind, changes, old)


def like_old_kit(request: Request, old: Manifest) -> Request:
    """Unless told otherwise, new cards follow the old kit's language, size and sets."""
    if old.sheets is None:
        return request
    given = request.printing
    printing = replace(
        given,
        card_size=given.card_size or old.sheets.card_format,
        sets=given.sets or old.sheets.sets,
    )
    return replace(request, printing=printing, language=request.language or old.translation)


def changed_parts(kit: Kit, earlier: Manifest) -> list[str] | None:
    """The printed parts beside the cards."""
    if not earlier.meanings:
        return None
    then = earlier.meanings | earlier.built
    return [
        name
        for name, part in PARTS.items()
        if part not in (CARDS, SITE)
        and (part.by_default(kit.studio.game) or name in earlier.built)
        and then.get(name) != kit.meanings[name]
    ]


def site_is_behind(kit: Kit, chosen: Reprint, earlier: Manifest | None, here: Manifest) -> bool:
    """One in the output folder, or else the one that the earlier edition's codes open."""
    if here.published:
        then: str | None = here.published
    elif SITE.name in here.built:
        then = here.built[SITE.name]
    elif earlier and earlier.base_url:
        then = earlier.meanings.get(SITE.name)
    else:
        return False
    return then != kit.meanings[SITE.name] if then else bool(earlier and chosen.cards)


def find_edition(since: str, output: Path) -> Manifest:
    kept = {path.stem.upper(): path for path in sorted((output / EDITIONS).glob("*.json"))}
    path = kept.get(since.strip().upper(), Path(since))
    if not path.is_file():
        known = f"It has {', '.join(kept)}." if kept else "It has none yet."
        raise CannotRunError(
            f"{quoted(since)} is neither a manifest nor an edition in {output / EDITIONS}. {known}"
        )
    manifest = manifests.read_manifest(path)
    if not manifest.cards:
        raise CannotRunError(f"{path} lists no cards: they were never built with it.")
    return manifest


def refuse_forgotten_base_url(kit: Kit, earlier: Manifest | None, output: Path) -> None:
    """Else every card would count as changed, and print with another kind of code."""
    earlier = earlier or manifests.manifest_in(output)
    if earlier.base_url and not kit.studio.game.base_url:
        raise CannotRunError(
            f"That deck's codes open {earlier.base_url}. Give --base-url {earlier.base_url} again, "
            'or --base-url "" for codes that open the sources.'
        )


def choose_cards(kit: Kit, ids: Sequence[str], earlier: Manifest | None) -> Reprint:
    current = {card.id.lower(): card for card in kit.deck.cards}
    named = [name.lower() for text in ids for name in text.replace(",", " ").split()]
    retired = {card.id.lower() for card in kit.studio.edition.cards if card.retired}
    for name in named:
        if name not in current:
            hint = "It is retired." if name in retired else suggestion(name, current)
            raise CannotRunError(f"There is no card {quoted(name)} to print. {hint}")
    entries = {e.id.lower(): e for e in (*earlier.cards, *earlier.extras)} if earlier else {}
    new = [key for key in current if earlier and key not in entries]
    resized = bool(earlier and earlier.sheets and earlier.sheets.card_size != kit.studio.sizes.card)
    changed = [
        key
        for key, card in current.items()
        if key in entries and (resized or not entries[key].describes(card.fingerprint, card.look))
    ]
    wanted = {*named, *new, *changed}
    replaced = wanted.difference(new)
    return Reprint(
        cards=[card for key, card in current.items() if key in wanted],
        replaced=[card.id for key, card in current.items() if key in replaced],
        new=[current[key].id for key in new],
        withdrawn=[entry.id for key, entry in entries.items() if key not in current],
    )


def write_reprint(kit: Kit, reprint: Reprint, output: Path) -> list[Document]:
    """The last step of `reprint_cards`, as scripts for the first release call it."""
    documents = _lay_out(kit, reprint)
    with open_output(output) as opened:
        _write(kit, reprint, documents, opened)
    return documents


def _lay_out(kit: Kit, reprint: Reprint) -> list[Document]:
    return lay_out(kit.studio, REPRINT, reprint.cards) if reprint.cards else []


def _write(kit: Kit, reprint: Reprint, documents: Sequence[Document], output: Output) -> Changes:
    """An earlier reprint goes even if there is nothing to print: it would pass for this one."""
    files = {document.name: pdf_bytes(document) for document in documents}
    for name in _NAMES:
        entry = output.earlier.exports.get(name)
        if name not in files and not (entry and hash_of(output.swap.folder / name) == entry.sha256):
            output.swap.set_aside(name)
    output.archive(describe_edition(kit.studio, kit.deck, kit.meanings))
    manifest = output.export(REPRINT.name, kit.deck.code, files.items())
    sheets, cards = describe_sheets(kit.studio, reprint.cards)
    contents = Contents({CARDS.name: kit.meanings[CARDS.name]}, sheets=sheets, cards=cards)
    described = dict.fromkeys(files, contents)
    return output.commit(manifest.with_contents(described, kit.studio.game.language))
