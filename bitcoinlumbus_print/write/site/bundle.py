"""The site as a part of the kit: what it states, and all of its files."""

from collections.abc import Mapping, Sequence

from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.write.site.downloads import CHOICES, Download, ReadyKit
from bitcoinlumbus_print.write.site.languages import Language


def site_files(
    studio: Studio,
    downloads: Sequence[Download],
    kits: Sequence[ReadyKit] = (),
    prefix: str = "",
    languages: Sequence[Language] = (),
    ready_pictures: Mapping[str, bytes] | None = None,
) -> dict[str, bytes]:
    """By their paths below `prefix`. With `kits`, the download page leads to those."""
    from bitcoinlumbus_print.write.site.pages import Pages
    from bitcoinlumbus_print.write.site.pictures import picture_files

    pages = Pages(studio, downloads, prefix, languages)
    texts = pages.all() | (pages.offering(kits) if kits else {})
    files = {name: text.encode() for name, text in texts.items()}
    return (
        files
        | picture_files(studio, ready_pictures or {})
        | {f"pdf/{file.name}": file.data for file in downloads}
    )


def proof_site(studio: Studio) -> None:
    """Fill in every template, so that a check finds the fault that would stop a build."""
    from bitcoinlumbus_print.write.site.pages import Pages

    pages = Pages(studio, [Download("cards.pdf", "Cards", "a4", b"")], "", ())
    pages.all()
    pages.offering([ReadyKit(choice, "kit.zip", 0) for choice in CHOICES])
