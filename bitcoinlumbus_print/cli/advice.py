"""What to print, and how: the closing words of a command that wrote PDFs."""

from collections.abc import Sequence
from pathlib import Path

from bitcoinlumbus_print.cli.words import listed
from bitcoinlumbus_print.draw.document import Document
from bitcoinlumbus_print.kit.parts import PARTS, SITE
from bitcoinlumbus_print.model.findings import counted
from bitcoinlumbus_print.model.printing import PAPER_NAMES, Printing
from bitcoinlumbus_print.write.disk import SET_ASIDE, Changes
from bitcoinlumbus_print.write.manifest import PUBLIC, Manifest

_MOST_NAMED = 8


def printing_advice(documents: Sequence[Document], printing: Printing, output: Path) -> list[str]:
    if not documents:
        return []
    paths = [str(output / document.name) for document in documents]
    width = max(map(len, paths))
    lines = [
        f'Print on {PAPER_NAMES[printing.paper]} at 100% ("Actual size"), never "Fit to page":'
    ]
    for path, document in zip(paths, documents, strict=True):
        pages = counted(len(document.pages), "page")
        lines.append(f"  {path:<{width}}  {pages:<9} {document.advice}")
    sheets = counted(sum(document.sheet_count for document in documents), "sheet")
    fewer = any(document.duplex is None and len(document.pages) > 1 for document in documents)
    return [*lines, f"That takes {sheets}{', or fewer with the books on both sides' * fewer}."]


def card_advice(printing: Printing, base_url: str) -> list[str]:
    lines = ["Try one sheet of cards first: each back must carry its front's id."]
    if any(printing.back_offset):
        right, up = printing.back_offset
        moved = f"The backs are moved {right:g} mm right and {up:g} mm up."
        lines.append(
            "A fold needs no back offset, so none is applied."
            if printing.sides == "fold"
            else moved
        )
    if base_url:
        return [*lines, f"QR codes open {base_url}c/<id>/. Publish the site there before you play."]
    return [
        *lines,
        "QR codes open each card's first source, as there is no base URL. "
        'The logbook ("build logbook") has the detailed explanations.',
    ]


def changed_files(changes: Changes, folder: Path) -> list[str]:
    lines = [
        f"{name} was in the way and is not as this program left it. It is now {folder / place}."
        for name, place in list(changes.set_aside.items())[:_MOST_NAMED]
    ]
    if more := list(changes.set_aside)[_MOST_NAMED:]:
        lines.append(f"Also moved to {folder / SET_ASIDE}: {listed(more)}")
    if changes.removed:
        lines.append(f"Removed as superseded: {listed(changes.removed)}")
    if changes.left:
        lines.append(
            f"Not part of this kit, and left because you may want it: {listed(changes.left)}"
        )
    if len(changes.languages) > 1:
        languages = " and ".join(changes.languages)
        lines.append(f"This folder now mixes {languages}. Give each language its own --output.")
    return lines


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
    if (
        manifest.published
        and manifest.meanings.get(SITE.name, manifest.published) != manifest.published
    ):
        lines.append(f'{PUBLIC}/ shows another game than the last build. Run "export site" again.')
    return lines


def kit_advice(manifest: Manifest, code: str) -> list[str]:
    """What a partial build leaves true but incomplete."""
    lines = []
    settled = not (manifest.outdated or manifest.unproven)
    if settled and manifest.edition not in (None, code):
        lines.append(
            f'The kit is now Edition {code}. Write that on the reader\'s shield, or "build cards".'
        )
    hashes = {entry.sha256 for entry in manifest.files.values() if entry.part == "site"}
    public = [e for e in manifest.files.values() if e.part in PARTS and PARTS[e.part].public]
    if settled and hashes and any(entry.sha256 not in hashes for entry in public):
        lines.append('The site does not offer these PDFs yet; "build site" adds them.')
    return lines
