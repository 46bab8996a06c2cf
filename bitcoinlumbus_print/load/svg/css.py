"""Read a drawing's CSS and match it to elements. Imported only for a drawing that has any."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from bitcoinlumbus_print.load.svg.values import UnprintableError, at_line
from bitcoinlumbus_print.model.budget import OverLimitError, spend

_MAX_NESTING = 10
_STEPS_PER_SELECTOR = 50
_TOO_DEEP = "This CSS is nested too deeply. Save the drawing as plain SVG."
_HARMLESS_AT_RULES = frozenset({"charset", "font-face", "keyframes", "-webkit-keyframes"})
_PAPER_MEDIA = frozenset({"all", "screen", "print", "(prefers-color-scheme:light)"})

# Whether it is !important, its property, and its value.
Declaration = tuple[bool, str, str]


class _MeteredElement(cssselect2.ElementWrapper):  # type: ignore[misc]
    """An element that charges for all that a selector reads: matching can be exponential."""

    def __getattribute__(self, name: str) -> Any:
        value = super().__getattribute__(name)
        if name in ("ancestors", "previous_siblings", "etree_siblings", "classes"):
            spend(len(value) // 4)
        elif name == "etree_element":
            spend(sum(map(len, value.attrib.values())) // 200)
        spend(1)
        return value


def style_declarations(style: str) -> list[Declaration]:
    """Return what a `style` attribute declares."""
    return _declarations(_tokens(style))


def match_style_sheets(
    root: Element, lines: Mapping[Element, int]
) -> dict[Element, list[Declaration]]:
    """Return what the <style> elements declare for each element, the weakest first."""
    matcher = cssselect2.Matcher()
    for sheet in root.iter("style"):
        with at_line(lines[sheet]):
            rules = tinycss2.parse_stylesheet(_tokens(sheet.text or ""), True, True)
            for rule in _rules_for_paper(rules, lines[sheet]):
                declarations = _declarations(rule.content)
                for selector in _selectors(rule.prelude):
                    matcher.add_selector(selector, declarations)
    matched: dict[Element, list[Declaration]] = {}
    with at_line(lines[next(root.iter("style"))]):
        for wrapper in _MeteredElement.from_xml_root(root).iter_subtree():
            own = matched[wrapper.etree_element] = []
            for *_, pseudo_element, declarations in matcher.match(wrapper):
                spend(1 + len(declarations) // 4)
                own += [] if pseudo_element else declarations
    return matched


def _tokens(css: str) -> list[Any]:
    spend(len(css))
    tokens: list[Any] = tinycss2.parse_component_value_list(css, skip_comments=True)
    if len(list(_levels(tokens))) > _MAX_NESTING:
        raise OverLimitError(_TOO_DEEP)
    return tokens


def _levels(tokens: list[Any]) -> Iterator[list[Any]]:
    """Yield the tokens outside all brackets, then those inside one pair, and so on."""
    while tokens:
        yield tokens
        tokens = [
            inner
            for token in tokens
            for inner in getattr(token, "content", None) or getattr(token, "arguments", ())
        ]


def _selectors(prelude: list[Any]) -> list[Any]:
    levels = list(_levels(prelude))
    selectors, tokens = 1 + prelude.count(","), sum(map(len, levels))
    # Each level of :nth-child(n of ...) doubles the compiled test.
    spend(selectors * _STEPS_PER_SELECTOR + tokens * 2 ** (len(levels) + 2))
    try:
        return list(cssselect2.compile_selector_list(prelude))
    except cssselect2.SelectorError:
        return []  # A browser skips such a rule, too.
    except (SyntaxError, MemoryError) as error:  # It compiles to Python, which limits nesting.
        raise OverLimitError(_TOO_DEEP) from error


def _rules_for_paper(rules: Iterable[Any], first_line: int) -> Iterator[Any]:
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


def _declarations(tokens: list[Any]) -> list[Declaration]:
    return [
        (found.important, found.lower_name, tinycss2.serialize(found.value))
        for found in tinycss2.parse_blocks_contents(tokens, True, True)
        if found.type == "declaration"
    ]
