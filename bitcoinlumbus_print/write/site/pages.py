"""An edition in, the text files of its website out."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from jinja2 import BaseLoader, Environment
from markupsafe import Markup

from bitcoinlumbus_print import GENERATOR
from bitcoinlumbus_print.draw.colors import legible_on
from bitcoinlumbus_print.kit.pieces.rulebook import preface
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.load.source import (
    File,
)
from bitcoinlumbus_print.load.text import read_text
from bitcoinlumbus_print.model.card import LETTERS
from bitcoinlumbus_print.model.edition import Folders
from bitcoinlumbus_print.model.findings import Where
from bitcoinlumbus_print.model.language import is_right_to_left
from bitcoinlumbus_print.model.templates import Sandbox, game_values, render, template_faults
from bitcoinlumbus_print.write.site.downloads import Download, ReadyKit, kit_panels
from bitcoinlumbus_print.write.site.languages import Language
from bitcoinlumbus_print.write.site.markup import svg_markup
from bitcoinlumbus_print.write.site.pictures import picture_facts
from bitcoinlumbus_print.write.site.rules import rules_html

_PAGES = ("index.html", "rules.html", "downloads.html", "404.html")
_ASSETS = ("site.css", "rules.css", "search.js")
_ILLUSTRATIONS = ("ship", "compass")


class Pages:
    def __init__(
        self,
        studio: Studio,
        downloads: Sequence[Download],
        prefix: str,
        languages: Sequence[Language],
    ) -> None:
        self._studio = studio
        edition, look, game = studio.edition, studio.look, studio.game
        self._cards = [
            c for c in edition.cards if c.topic in look.topics and c.level in look.levels
        ]
        self._sandbox = Sandbox(
            loader=_Templates(edition.folders), autoescape=True, auto_reload=False
        )
        self._sandbox.globals |= game_values(game) | _looks(studio)
        self._sandbox.globals |= {
            "generator": GENERATOR,
            "label": cache(edition.label),
            "letters": LETTERS,
            "draft": studio.draft,
            "direction": "rtl" if is_right_to_left(game.language) else "ltr",
            "languages": list(languages) or [Language(game.language, game.language, prefix)],
            "prefix": prefix,
            "to_top": "../" * prefix.count("/"),
            # A translation's base URL may already end in its prefix.
            "top_url": re.sub(f"/{re.escape(prefix)}$", "/", game.base_url),
            "all_cards": self._cards,
            "cards_of": {
                topic: [card for card in self._cards if card.topic == topic and not card.retired]
                for topic in look.topics
            },
            "downloads": [
                {"name": name, "title": title, "paper": paper, "kilobytes": round(len(data) / 1000)}
                for name, title, paper, data in downloads
            ],
            "paper": downloads[0].paper if downloads else studio.printing.paper,
        }

    def all(self) -> dict[str, str]:
        look = self._studio.look
        self._sandbox.globals["rules"] = self._rules()
        files = {name: self._fill(name, name) for name in (*_PAGES, *_ASSETS)}
        for card in self._cards:
            path = f"{card.site_path}index.html"
            files[path] = self._fill("card.html", path, card=card)
        colors = look.swaps(look.layout.colors)
        for name in _ILLUSTRATIONS:
            drawn = svg_markup(look.artwork[f"art/{name}"], colors, None)
            files[f"art/{name}.svg"] = f"<!-- {GENERATOR} -->{drawn!s}"
        return files

    def offering(self, kits: Sequence[ReadyKit]) -> dict[str, str]:
        """The download page that asks its questions, in place of the list of files."""
        return {
            "downloads.html": self._fill("kits.html", "downloads.html", kits=kit_panels(kits)),
            "kits.css": self._fill("kits.css", "kits.css"),
        }

    def _rules(self) -> Markup:
        studio, pictures = self._studio, picture_facts(self._studio)

        def piece(template: str, **own: object) -> Markup:
            values = {"pictures": pictures, "preface": preface(studio), **own}
            return Markup(self._fill(template, "rules.html", **values))

        return rules_html(studio.edition.rulebook.markdown, piece)

    def _fill(self, template: str, page: str, **own: object) -> str:
        values = {"page": page, "root": "../" * page.count("/"), **own}
        file = self._studio.edition.folders.layout_file(f"site/{template}")
        with template_faults(Where(str(file))):
            return render(self._sandbox.get_template(template), values)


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


class _Templates(BaseLoader):
    def __init__(self, folders: Folders) -> None:
        self._folders = folders

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool] | None]:
        path = self._folders.layout_file(f"site/{Path(template).name}")
        return read_text(File(path)), str(path), None
