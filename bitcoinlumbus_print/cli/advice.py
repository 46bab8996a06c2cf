"""Word the closing advice of a command that wrote files: what to print, and how."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from bitcoinlumbus_print.model.findings import counted
from bitcoinlumbus_print.model.handwork import rounded_time
from bitcoinlumbus_print.model.printing import PAPER_NAMES, Printing, Printout
from bitcoinlumbus_print.write.manifest import PUBLIC, Manifest, SheetEntry
from bitcoinlumbus_print.write.output import SET_ASIDE, Changes

if TYPE_CHECKING:
    from bitcoinlumbus_print.jobs.export_shop import ExportedShop
    from bitcoinlumbus_print.jobs.reprint import Reprinted
    from bitcoinlumbus_print.model.deck_facts import DeckFacts
    from bitcoinlumbus_print.model.edition import Edition


_MOST_NAMED = 8
_ON_CODES = {
    "all": "QR codes open each card's first source, as there is no base URL.",
    "some": "As there is no base URL, only cards that cite an address have a QR code to it.",
}


def printing_advice(printouts: Sequence[Printout], printing: Printing, output: Path) -> list[str]:
    if not printouts:
        return []
    paths = [str(output / printout.name) for printout in printouts]
    width = max(map(len, paths))
    lines = [
        f'Print on {PAPER_NAMES[printing.paper]} at 100% ("Actual size"), never "Fit to page":'
    ]
    for path, printout in zip(paths, printouts, strict=True):
        pages = counted(printout.pages, "page")
        lines.append(f"  {path:<{width}}  {pages:<9} {printout.advice}")
    # The calibration sheet is optional, but may be all that there is.
    needed = [own for own in printouts if not own.optional]
    lines.append(_sheets_taken(needed or printouts))
    if minutes := sum(own.minutes for own in needed):
        hours, rest = rounded_time(minutes)
        time = " ".join(f"{count} {unit}" for count, unit in ((hours, "h"), (rest, "min")) if count)
        lines.append(f"Allow about {time} to make it (an estimate).")
    if needed and (optional := [own.name for own in printouts if own.optional]):
        lines.append(f"Optional, and not counted: {', '.join(optional)}.")
    return lines


def _sheets_taken(printouts: Sequence[Printout]) -> str:
    sheets = sum(own.sheets for own in printouts)
    books = [own for own in printouts if own.may_be_two_sided and own.pages > 1]
    saved = sheets - sum(own.fewest_sheets for own in printouts)
    names = " and ".join(own.name for own in books)
    fewer = f", or {sheets - saved} with {names} on both sides" if saved else ""
    return f"That takes {counted(sheets, 'sheet')}{fewer}."


def card_advice(printing: Printing, edition: Edition) -> list[str]:
    lines = ["Try one sheet of cards first: each back must carry its front's id."]
    right, up = printing.back_offset
    if (right or up) and printing.sides == "fold":
        lines.append("A fold needs no back offset, so none is applied.")
    elif right or up:
        lines.append(f"The backs are moved {right:g} mm right and {up:g} mm up.")
    if pattern := edition.game.card_url:
        return [*lines, f"QR codes open {pattern}. Scan a few before you print them all."]
    if base_url := edition.game.base_url:
        return [*lines, f"QR codes open {base_url}c/<id>/. Publish the site there before you play."]
    on_logbook = 'The logbook ("build logbook") has the detailed explanations.'
    return lines + advice_without_site(edition.deck_facts, on_logbook)


def advice_without_site(deck: DeckFacts, on_logbook: str) -> list[str]:
    """Return a line on where the QR codes lead and on the logbook, as far as there are any."""
    said = [_ON_CODES[deck.qr_codes]] if deck.qr_codes else []
    said += [on_logbook] if deck.details else []
    return [" ".join(said)] if said else []


def changed_files(changes: Changes, folder: Path) -> list[str]:
    lines = [
        f"{name} was in the way and is not as this program left it. It is now {folder / place}."
        for name, place in list(changes.set_aside.items())[:_MOST_NAMED]
    ]
    if more := list(changes.set_aside)[_MOST_NAMED:]:
        lines.append(f"Also moved to {folder / SET_ASIDE}: {_listed(more)}")
    if changes.removed:
        lines.append(f"Removed as superseded: {_listed(changes.removed)}")
    if changes.left:
        lines.append(
            f"Not part of this kit, and left because you may want it: {_listed(changes.left)}"
        )
    if len(changes.languages) > 1:
        languages = " and ".join(changes.languages)
        lines.append(f"This folder now mixes {languages}. Give each language its own --output.")
    return lines


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def parts_to_build(manifest: Manifest, missing: Sequence[str] = ()) -> list[str]:
    reasons = (
        ("Left from another edition, and now at odds with this one", manifest.outdated),
        ("Left by the first release, which did not record what they state", manifest.unproven),
        ("Deleted since they were built", missing),
    )
    lines = [
        f'{reason}; to bring up to date: "build {" ".join(parts)}"'
        for reason, parts in reasons
        if parts
    ]
    published = manifest.published
    if published and manifest.meanings.get("site", published) != published:
        lines.append(f'{PUBLIC}/ shows another game than the last build. Run "export site" again.')
    return lines


def exports_to_renew(manifest: Manifest) -> list[str]:
    return [
        f'"{export}" differs from this build, in: {", ".join(parts)}. Make it again before use.'
        for export, parts in manifest.outdated_exports.items()
    ]


def kit_advice(manifest: Manifest, code: str) -> list[str]:
    """Return what is left to do after a build of only some parts."""
    from bitcoinlumbus_print.kit.parts import PARTS

    lines = []
    is_consistent = not (manifest.outdated or manifest.unproven)
    if is_consistent and manifest.edition not in (None, code):
        lines.append(
            f'The kit is now Edition {code}. Write that on the reader\'s shield, or "build cards".'
        )
    hashes = {entry.sha256 for entry in manifest.files.values() if entry.part == "site"}
    public = [e for e in manifest.files.values() if e.part in PARTS and PARTS[e.part].public]
    if is_consistent and hashes and any(entry.sha256 not in hashes for entry in public):
        lines.append('The site does not offer these PDFs yet; "build site" adds them.')
    return lines


def reprint_advice(reprinted: Reprinted) -> list[str]:
    chosen, deck, studio = reprinted.chosen, reprinted.kit.deck, reprinted.kit.studio
    lines = printing_advice(reprinted.printouts, studio.printing, reprinted.folder.path) or [
        "No card is changed or new."
        if reprinted.parts
        else "Nothing to print: no card is changed or new."
    ]
    here = reprinted.folder.manifest
    if here.questions and not here.cards:
        lines.insert(0, 'This folder has only the pocket game: for that, run "build pocket" again.')
    for heading, cards in (
        ("Take out of the old deck and replace", chosen.replaced),
        ("Take out of the old deck for good", chosen.withdrawn),
        ("Add as new", chosen.new),
    ):
        if cards:
            lines.append(f"{heading}: {', '.join(cards)}")
    if reprinted.documents:
        lines += card_advice(studio.printing, studio.edition)
        if options := _options_to_match(reprinted.old.sheets, studio.printing):
            lines.append(f"The old deck was printed otherwise. To match it, add: {options}")
    if reprinted.parts:
        lines.append(
            f"Print again, as they state something else now: {', '.join(reprinted.parts)}. "
            f'"build {" ".join(reprinted.parts)}" writes them.'
        )
    if reprinted.old.cards and not reprinted.old.meanings and studio.game.revision > 1:
        lines.append(
            "That kit is of the first release, whose topic colors were others. The symbols on "
            "these cards match its markers, but for matching colors print a whole new kit."
        )
    if reprinted.parts is None:
        lines.append(
            "That edition recorded only its cards' words and addresses. If rules, symbols or "
            "colors have changed since, print a whole new kit."
        )
    if reprinted.site_is_behind:
        lines.append(
            'The site is behind: run "export site" (or "build site"), and publish it again.'
        )
    has_new_code = reprinted.earlier and reprinted.earlier.edition != deck.code
    if has_new_code and deck.shield not in chosen.cards:
        lines.append(
            f"Write {deck.code} on the reader's shield for next time, or reprint {deck.shield.id}."
        )
    return lines


def _options_to_match(old: SheetEntry | None, printing: Printing) -> str:
    """Return the old deck's options that differ. They are only advice: the printer may be new."""
    if old is None:
        return ""
    options = []
    if old.paper != printing.paper:
        options.append(f"--paper {old.paper}")
    if old.sides != printing.sides:
        options.append(f"--sides {old.sides}")
    if old.low_ink not in (None, printing.low_ink):
        options.append("--low-ink" if old.low_ink else "--no-low-ink")
    return " ".join(options)


def shop_advice(exported: ExportedShop) -> list[str]:
    order, folder = exported.order, exported.path
    cards = counted(len(exported.kit.deck.cards), "card")
    lines = [f"Wrote {counted(len(order.contents), 'file')} for {cards} to {folder}."]
    if order.pictures:
        for line in order.lines:
            scale = f", at {line.scale:.0%}" if line.scale != 1 else ""
            lines.append(f"  {line.made_of}{scale}: {line.quantity}, {line.files}")
        lines += order.remarks + order.warnings
    elif exported.press:
        lines.append(f"They are CMYK and PDF/X-4, for {exported.press.name}.")
    else:
        lines.append("They are RGB. For CMYK and PDF/X-4, give the shop's profile with --icc.")
    if exported.order_sheet:
        lines.append(f"{exported.order_sheet} says what to order.")
    return [
        *lines,
        "Every back is different. Check the pairs and the vendor's template before you order.",
    ]
