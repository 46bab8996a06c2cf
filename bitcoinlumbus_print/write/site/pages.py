"""Fill in the text files of an edition's website."""

import re
from collections.abc import Sequence
from functools import cache, cached_property, partial
from pathlib import Path
from typing import NamedTuple

from jinja2.utils import missing
from markupsafe import Markup

from bitcoinlumbus_print import GENERATOR
from bitcoinlumbus_print.kit.pieces.brand import imprint_lines
from bitcoinlumbus_print.kit.pieces.making_words import duration, making_time
from bitcoinlumbus_print.kit.pieces.rulebook import preface
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.load.source import File, layout_file
from bitcoinlumbus_print.load.text import read_text
from bitcoinlumbus_print.model.artwork import ArtShape, Artwork
from bitcoinlumbus_print.model.card import LETTERS, Card
from bitcoinlumbus_print.model.color import legible_on
from bitcoinlumbus_print.model.language import is_right_to_left
from bitcoinlumbus_print.model.site_templates import SiteTemplates
from bitcoinlumbus_print.model.templates import game_values
from bitcoinlumbus_print.write.site.downloads import (
    Download,
    ReadyKit,
    Taster,
    file_entry,
    kit_panels,
)
from bitcoinlumbus_print.write.site.pictures import FRONT_PICTURE, logo_picture, picture_facts

_PAGES = ("index.html", "rules.html", "downloads.html", "404.html")
_ASSETS = ("site.css", "home.css", "rules.css", "search.js")
_ILLUSTRATIONS = ("art/ship.svg", "art/compass.svg")
_PATH_STEPS = {"m": "M%.1f %.1f", "l": "L%.1f %.1f", "c": "C" + " ".join(["%.1f"] * 6), "h": "Z"}


class Language(NamedTuple):
    """A language of the site. `path` leads to it from the top: empty, or such as "de/"."""

    code: str
    name: str
    path: str


class Pages:
    def __init__(
        self,
        studio: Studio,
        layouts: File,
        downloads: Sequence[Download],
        prefix: str,
        languages: Sequence[Language],
        tasters: Sequence[Taster],
        has_workshop: bool = False,
    ) -> None:
        self._studio, self._layouts = studio, layouts
        # Whether the last page asked for all cards or the downloads, and so follows every edit.
        self.listed_the_kit = False
        self._is_filling_rules = False
        self._places = cache(lambda name: layout_file(layouts, f"site/{name}").where)
        edition, look, game = studio.edition, studio.look, studio.game
        self._cards = [
            c for c in edition.cards if c.topic in look.topics and c.level in look.levels
        ]
        self._templates = SiteTemplates(partial(_template_text, layouts), self._late_value)
        self._templates.values |= game_values(game, edition.deck_facts) | _looks(studio)
        self._templates.values |= {
            "generator": GENERATOR,
            "label": cache(edition.label),
            "has_words": edition.has_own_words,
            "duration": partial(duration, studio),
            "making_time": partial(making_time, studio),
            "front_picture": FRONT_PICTURE,
            "logo": logo_picture(studio),
            "imprint_lines": imprint_lines(studio),
            "workshop": has_workshop,
            "letters": LETTERS,
            "draft": studio.draft,
            "direction": "rtl" if is_right_to_left(game.language) else "ltr",
            "languages": list(languages) or [Language(game.language, game.language, prefix)],
            "prefix": prefix,
            "to_top": "../" * prefix.count("/"),
            # A translation's base URL may already end in its prefix.
            "top_url": re.sub(f"/{re.escape(prefix)}$", "/", game.base_url),
        }
        self._kit_values: dict[str, object] = {
            "all_cards": self._cards,
            "cards_of": {
                topic: [card for card in self._cards if card.topic == topic and not card.retired]
                for topic in look.topics
            },
            "downloads": [file_entry(file) for file in downloads],
            "tasters": list(tasters),
            "paper": downloads[0].paper if downloads else studio.printing.paper,
        }

    def paths(self) -> dict[str, Card | None]:
        """Return the path of each text file, with its card if it is a card's page."""
        paths: dict[str, Card | None] = dict.fromkeys((*_PAGES, *_ASSETS, *_ILLUSTRATIONS))
        return paths | {f"{card.site_path}index.html": card for card in self._cards}

    def page(self, path: str, card: Card | None) -> str:
        """Return the text of one file from `paths`, and set `listed_the_kit` for it."""
        self.listed_the_kit = False
        if path in _ILLUSTRATIONS:
            look = self._studio.look
            artwork = look.art(Path(path).stem)
            colors = look.swaps(look.layout.colors)
            return f"<!-- {GENERATOR} -->{svg_markup(artwork, colors, None)!s}"
        return self._fill("card.html", path, card=card) if card else self._fill(path, path)

    def _late_value(self, name: str) -> object:
        """Return a value that is given only to the templates that ask for it."""
        if name == "rules" and not self._is_filling_rules:
            rules, lists_the_kit = self._rules
            self.listed_the_kit |= lists_the_kit
            return rules
        self.listed_the_kit |= name in self._kit_values
        return self._kit_values.get(name, missing)

    def ready_kit_files(self, kits: Sequence[ReadyKit]) -> dict[str, str]:
        """Return the download page that offers ready kits, and its stylesheet, by their paths."""
        return {
            "downloads.html": self._fill("kits.html", "downloads.html", kits=kit_panels(kits)),
            "kits.css": self._fill("kits.css", "kits.css"),
        }

    @cached_property
    def _rules(self) -> tuple[Markup, bool]:
        """The rules as HTML, and whether their templates listed the kit."""
        from bitcoinlumbus_print.write.site.rules import rules_html

        studio, pictures = self._studio, picture_facts(self._studio)

        def fill(template: str, **own: object) -> Markup:
            values = {"pictures": pictures, "preface": preface(studio), **own}
            return Markup(self._fill(template, "rules.html", **values))

        outer, self.listed_the_kit, self._is_filling_rules = self.listed_the_kit, False, True
        rules = rules_html(studio.edition.rulebook.markdown, fill), self.listed_the_kit
        self.listed_the_kit, self._is_filling_rules = outer, False
        return rules

    def _fill(self, template: str, page: str, **own: object) -> str:
        values = {"page": page, "root": "../" * page.count("/"), **own}
        return self._templates.fill(template, self._places(template), values)


def _looks(studio: Studio) -> dict[str, object]:
    look, colors = studio.look, studio.layout.colors

    @cache
    def symbol(name: str) -> Markup:
        return svg_markup(look.artwork[f"symbols/{name}"], (), "currentColor")

    return {
        "symbol": symbol,
        "colors": colors.by_role(),
        "topic_names": {topic.id: topic.name for topic in studio.game.topics},
        "topic_symbols": {key: badge.symbol for key, badge in look.topics.items()},
        "level_symbols": {key: level.symbol for key, level in look.levels.items()},
        "topic_paints": {key: legible_on(b.color, colors.ink) for key, b in look.topics.items()},
    }


def _template_text(layouts: File, name: str) -> tuple[str, str]:
    file = layout_file(layouts, f"site/{Path(name).name}")
    return read_text(file), str(file)


def svg_markup(artwork: Artwork, colors: tuple[tuple[str, str], ...], tint: str | None) -> Markup:
    """Return artwork as SVG, redrawn so that no script or link in its file reaches the site."""
    drawn = "".join(map(_path_markup, artwork.colored(colors, tint)))
    width, height = (f"{side:.1f}".removesuffix(".0") for side in artwork.frame)
    # Symbols are already cut to their frame, and an id would repeat wherever a page holds several.
    if not tint:
        frame = f'<clipPath id="frame"><rect width="{width}" height="{height}"/></clipPath>'
        drawn = f'{frame}<g clip-path="url(#frame)">{drawn}</g>'
    return Markup(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'aria-hidden="true">{drawn}</svg>'
    )


def _path_markup(shape: ArtShape) -> str:
    data = "".join(_PATH_STEPS[operator] % values for operator, values in shape.outline)
    paint = f'fill="{shape.fill or "none"}"'
    if shape.even_odd:
        paint += ' fill-rule="evenodd"'
    if shape.stroke:
        pen = shape.pen
        paint += f' stroke="{shape.stroke}" stroke-width="{pen.weight:.2f}"'
        paint += f' stroke-linecap="{pen.cap}" stroke-linejoin="{pen.join}"'
        if pen.join == "miter":
            paint += f' stroke-miterlimit="{pen.miter_limit:.2f}"'
    return f'<path {paint} d="{data}"/>'
