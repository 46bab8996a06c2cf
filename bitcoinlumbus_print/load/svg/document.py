"""An SVG file's elements, each with its line and with what attributes and CSS declare for it."""

import re
from collections.abc import Iterable, Iterator
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from bitcoinlumbus_print.load.svg.values import UnprintableError
from bitcoinlumbus_print.model.findings import quoted

MAX_DEPTH = 100

_SVG = "http://www.w3.org/2000/svg}"
_XLINK_HREF = "http://www.w3.org/1999/xlink}href"
_LOCAL_ADDRESS = re.compile(r"""(?:url\(\s*["']?)?#([^"')\s]+)["']?\s*\)?""")
# Some editors write "null" for a value that is not set.
_NOT_SET = frozenset({"", "inherit", "unset", "null", "undefined"})
_HARMLESS_AT_RULES = frozenset({"charset", "font-face", "keyframes", "-webkit-keyframes"})
_PAPER_MEDIA = frozenset({"all", "screen", "print", "(prefers-color-scheme:light)"})


class Document:
    def __init__(self, source: str) -> None:
        self._lines: dict[Element, int] = {}
        self.root = self._parse(source)
        if self.root.tag != "svg":
            raise UnprintableError("This is not a valid SVG file: it does not start with <svg>.")
        self._by_id = {element.get("id"): element for element in reversed(self._lines)}
        self._from_sheets = self._match_sheets()

    def line(self, element: Element) -> int:
        return self._lines[element]

    def find(self, address: str) -> Element | None:
        """The element that "#id" or "url(#id)" names."""
        match = _LOCAL_ADDRESS.fullmatch(address.strip())
        if not match:
            raise UnprintableError(f"{quoted(address)} is not a part of this file. Paste it in.")
        return self._by_id.get(match[1])

    def declared(self, element: Element) -> dict[str, str]:
        """Attributes, overruled by style sheets, by `style`, and last by what is !important."""
        given = dict(element.attrib)
        if _XLINK_HREF in given:
            given.setdefault("href", given[_XLINK_HREF])
        css = self._from_sheets.get(element, [])
        if "style" in given:
            css = css + _declarations(given["style"])
        for _, name, value in sorted(css, key=lambda declaration: declaration[0]):
            # Editors state a wide-gamut color after its nearest ordinary one.
            if "display-p3" not in value or name not in given:
                given[name] = value
        return {name: text for name, raw in given.items() if (text := raw.strip()) not in _NOT_SET}

    def _parse(self, source: str) -> Element:
        parser, builder = expat.ParserCreate(namespace_separator="}"), TreeBuilder()
        opened: list[str] = []

        def start(tag: str, attributes: dict[str, str]) -> None:
            tag = tag.removeprefix(_SVG)
            opened.append("{" + tag if "}" in tag else tag)
            self._lines[builder.start(opened[-1], attributes)] = parser.CurrentLineNumber
            if len(opened) > MAX_DEPTH:
                message = f"Groups are nested more than {MAX_DEPTH} deep. Ungroup them."
                raise UnprintableError(message, parser.CurrentLineNumber)

        def instruction(target: str, _: str) -> None:
            if target == "xml-stylesheet":
                message = "A style sheet in another file cannot be used. Paste it into <style>."
                raise UnprintableError(message, parser.CurrentLineNumber)

        parser.StartElementHandler = start
        parser.EndElementHandler = lambda _: builder.end(opened.pop())
        parser.CharacterDataHandler = builder.data
        parser.ProcessingInstructionHandler = instruction
        try:
            parser.Parse(source, True)
        except expat.ExpatError as error:
            message = f"This is not a valid SVG file: {error}."
            raise UnprintableError(message, error.lineno) from error
        return builder.close()

    def _match_sheets(self) -> dict[Element, list[tuple[bool, str, str]]]:
        sheets = list(self.root.iter("style"))
        if not sheets:
            return {}
        import cssselect2
        import tinycss2

        matcher = cssselect2.Matcher()
        for sheet in sheets:
            rules = tinycss2.parse_stylesheet(sheet.text or "", True, True)
            for rule in _rules_for_paper(rules, self.line(sheet)):
                try:
                    selectors = cssselect2.compile_selector_list(rule.prelude)
                except cssselect2.SelectorError:
                    continue  # A browser skips such a rule, too.
                for selector in selectors:
                    matcher.add_selector(selector, _declarations(rule.content))
        return {
            wrapper.etree_element: [
                declaration
                for *_, pseudo_element, declarations in matcher.match(wrapper)
                if not pseudo_element
                for declaration in declarations
            ]
            for wrapper in cssselect2.ElementWrapper.from_xml_root(self.root).iter_subtree()
        }


def _rules_for_paper(rules: Iterable[Any], first_line: int) -> Iterator[Any]:
    import tinycss2

    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.lower_at_keyword not in _HARMLESS_AT_RULES:
            condition = "".join(tinycss2.serialize(rule.prelude).lower().split())
            if rule.lower_at_keyword == "media" and condition in _PAPER_MEDIA:
                inner = tinycss2.parse_rule_list(rule.content or "", True, True)
                yield from _rules_for_paper(inner, first_line)
            elif "prefers-" not in condition and "font" not in condition:
                message = f"The CSS rule @{rule.at_keyword} cannot be used. Save as plain SVG."
                raise UnprintableError(message, first_line + rule.source_line - 1)


def _declarations(css: object) -> list[tuple[bool, str, str]]:
    """Whether each is important, its property, and its value."""
    import tinycss2

    return [
        (found.important, found.lower_name, tinycss2.serialize(found.value))
        for found in tinycss2.parse_blocks_contents(css, True, True)
        if found.type == "declaration"
    ]
