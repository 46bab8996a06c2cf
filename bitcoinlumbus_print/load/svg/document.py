"""Parse an SVG file into elements, each with its line, its attributes and its CSS."""

import re
from collections import Counter
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from bitcoinlumbus_print.load.svg.values import UnprintableError
from bitcoinlumbus_print.model.budget import OverLimitError, spend
from bitcoinlumbus_print.model.findings import quoted

if TYPE_CHECKING:
    from bitcoinlumbus_print.load.svg.css import Declaration

MAX_DEPTH = 100

_SVG = "http://www.w3.org/2000/svg}"
_XLINK_HREF = "http://www.w3.org/1999/xlink}href"
_LOCAL_ADDRESS = re.compile(r"""(?:url\(\s*["']?)?#([^"')\s]+)["']?\s*\)?""")
# Some editors write "null" for a value that is not set.
_NOT_SET = frozenset({"", "inherit", "unset", "null", "undefined"})
_ENTITY = re.compile(r"&([^#&;\s]++);")
_XML_ENTITIES = frozenset({"amp", "lt", "gt", "quot", "apos"})
_STEPS_PER_ELEMENT = 4
_STEPS_PER_DECLARATION = 200
_CHARACTERS_PER_STEP = 20


class SvgDocument:
    def __init__(self, text: str) -> None:
        self._lines: dict[Element, int] = {}
        self.root = self._parse(text)
        if self.root.tag != "svg":
            raise UnprintableError("This is not a valid SVG file: it does not start with <svg>.")
        self._by_id = {element.get("id"): element for element in reversed(self._lines)}
        self._styles: dict[str, list[Declaration]] = {}
        self._from_style_sheets: dict[Element, list[Declaration]] = {}
        if self.root.find(".//style") is not None:
            from bitcoinlumbus_print.load.svg.css import match_style_sheets

            self._from_style_sheets = match_style_sheets(self.root, self._lines)

    def line(self, element: Element) -> int:
        return self._lines[element]

    def find(self, address: str) -> Element | None:
        """Return the element that "#id" or "url(#id)" names."""
        match = _LOCAL_ADDRESS.fullmatch(address.strip())
        if not match:
            raise UnprintableError(f"{quoted(address)} is not a part of this file. Paste it in.")
        return self._by_id.get(match[1])

    def declared(self, element: Element) -> dict[str, str]:
        """Return the attributes, overruled by style sheets, by `style`, and last by !important."""
        given = dict(element.attrib)
        if _XLINK_HREF in given:
            given.setdefault("href", given[_XLINK_HREF])
        css = self._from_style_sheets.get(element, [])
        if "style" in given:
            css = css + self._style(given["style"])
        spend(len(given) + len(css))
        for _, name, value in sorted(css, key=lambda declaration: declaration[0]):
            # Editors state a wide-gamut color after its nearest ordinary one.
            if "display-p3" not in value or name not in given:
                given[name] = value
        # This pays for reading the values, too: numbers, transforms and path data.
        spend(sum(map(len, given.values())) // 4)
        return {name: text for name, raw in given.items() if (text := raw.strip()) not in _NOT_SET}

    def _parse(self, text: str) -> Element:
        parser, builder = expat.ParserCreate(namespace_separator="}"), TreeBuilder()
        opened: list[str] = []

        def start(tag: str, attributes: dict[str, str]) -> None:
            characters = len(tag) + sum(map(len, (*attributes, *attributes.values())))
            spend(_STEPS_PER_ELEMENT + len(attributes) + characters // _CHARACTERS_PER_STEP)
            tag = tag.removeprefix(_SVG)
            opened.append("{" + tag if "}" in tag else tag)
            self._lines[builder.start(opened[-1], attributes)] = parser.CurrentLineNumber
            if len(opened) > MAX_DEPTH:
                message = f"Groups are nested more than {MAX_DEPTH} deep. Ungroup them."
                raise OverLimitError(message)

        def instruction(target: str, _: str) -> None:
            if target == "xml-stylesheet":
                message = "A style sheet in another file cannot be used. Paste it into <style>."
                raise UnprintableError(message, parser.CurrentLineNumber)

        parser.StartElementHandler = start
        parser.EndElementHandler = lambda _: builder.end(opened.pop())
        parser.CharacterDataHandler = builder.data
        parser.ProcessingInstructionHandler = instruction
        if "<!DOCTYPE" in text:
            _pay_for_entities(parser, text)
        try:
            parser.Parse(text, True)
        except OverLimitError as error:
            error.line = parser.CurrentLineNumber
            raise
        except expat.ExpatError as error:
            message = f"This is not a valid SVG file: {error}."
            raise UnprintableError(message, error.lineno) from error
        return builder.close()

    def _style(self, style: str) -> list["Declaration"]:
        if style not in self._styles:
            from bitcoinlumbus_print.load.svg.css import style_declarations

            self._styles[style] = style_declarations(style)
        return self._styles[style]


def _pay_for_entities(parser: expat.XMLParserType, text: str) -> None:
    """Charge for the text that a <!DOCTYPE> makes the parser repeat, before it does."""
    uses = Counter(found[1] for found in _ENTITY.finditer(text))

    def entity(name: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        if set(_ENTITY.findall(value or "")) - _XML_ENTITIES:
            raise OverLimitError("An entity cannot hold other entities. Save as plain SVG.")
        spend(_STEPS_PER_DECLARATION + uses[name] * len(value or "") // _CHARACTERS_PER_STEP)

    parser.EntityDeclHandler = entity
    parser.AttlistDeclHandler = lambda *_: spend(_STEPS_PER_DECLARATION)
