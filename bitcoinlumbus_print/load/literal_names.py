"""Fill in rules.md so that names from game.yaml stay text, whatever Markdown makes of them.

In the filled-in Markdown, a name's punctuation is masked by Unicode's noncharacters, which mean
nothing to the parser and are put back after it. Unlike backslashes, that also works in code spans.
Inside the template a name is its real text, so it can be compared, sorted and looked up.
"""

import string
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import lru_cache, wraps
from typing import Any, Self, SupportsIndex, cast

from jinja2 import Template, nodes, pass_environment
from jinja2.filters import make_attrgetter
from jinja2.visitor import NodeTransformer
from msgspec.structs import replace

from bitcoinlumbus_print.model.budget import OverLimitError
from bitcoinlumbus_print.model.deck_facts import DeckFacts
from bitcoinlumbus_print.model.game import Game
from bitcoinlumbus_print.model.templates import (
    RULES_LIMITS,
    Sandbox,
    compile_template,
    game_values,
    render,
    template_faults,
)
from bitcoinlumbus_print.model.text import Text

_NONCHARACTERS = [*range(0xFDD0, 0xFDF0), *range(0x1FFFE, 0xAFFFF, 0x10000)]
# Digits too: the name "21" and a sentence's period would start a list.
_MASKS = dict(zip(map(ord, string.punctuation + string.digits), _NONCHARACTERS, strict=True))
_UNMASKS = {mask: character for character, mask in _MASKS.items()}
_TEXT_FILTERS = ("capitalize", "counted", "lower", "reverse", "title", "trim", "truncate", "upper")


def fill_markdown(template: Text, game: Game, deck: DeckFacts) -> str:
    """Return the rules' Markdown, with the game's numbers and its masked names filled in."""
    game = replace(
        game,
        title=_name(game.title),
        levels=tuple(replace(level, name=_name(level.name)) for level in game.levels),
        topics=tuple(replace(topic, name=_name(topic.name)) for topic in game.topics),
    )
    with template_faults(template.where):
        return render(_compiled(str(template)), game_values(game, deck), RULES_LIMITS)


def unmasked(text: str) -> str:
    return text.translate(_UNMASKS)


class _Guarded(str):
    """Text that holds a name, and remembers how it is to be written into Markdown."""

    masked: str

    def __new__(cls, masked: str) -> Self:
        text = super().__new__(cls, unmasked(masked))
        text.masked = masked
        return text

    def __str__(self) -> str:
        return self

    def __add__(self, other: str) -> str:
        return _guarded(self.masked + _masked(other))

    def __radd__(self, other: str) -> str:
        return _guarded(other + self.masked)

    def __getitem__(self, index: SupportsIndex | slice) -> str:
        return _guarded(self.masked[index])

    def __iter__(self) -> Iterator[str]:
        return map(_guarded, self.masked)

    def lower(self) -> str:
        return _guarded(self.masked.lower())

    def upper(self) -> str:
        return _guarded(self.masked.upper())

    def strip(self, chars: str | None = None, /) -> str:
        start = len(self) - len(self.lstrip(chars))
        return self[start : len(self.rstrip(chars))]

    def split(self, sep: str | None = None, maxsplit: SupportsIndex = -1) -> list[str]:
        parts, end = [], 0
        for part in super().split(sep, maxsplit):
            start = self.index(part, end)
            parts.append(self[start : start + len(part)])
            end = start + len(part) + len(sep or "")
        return parts


def _guarded(masked: str) -> str:
    return _Guarded(masked) if unmasked(masked) != masked else masked


def _masked(value: Any) -> Any:
    return value.masked if isinstance(value, _Guarded) else value


def _name(text: str) -> Any:
    return _guarded(text.translate(_MASKS))


def _keeping_masks(text_filter: Callable[..., Any]) -> Callable[..., Any]:
    """Return a filter that keeps masks: it runs on the real text, then on the masked one."""

    @wraps(text_filter)
    def guarded_filter(*arguments: Any, **options: Any) -> Any:
        real = text_filter(*arguments, **options)
        given = (*arguments, *options.values())
        if not isinstance(real, str) or not any(isinstance(value, _Guarded) for value in given):
            return real
        masked_options = {name: _masked(value) for name, value in options.items()}
        masked = text_filter(*map(_masked, arguments), **masked_options)
        if len(masked) != len(real):
            return _name(real)
        pairs = zip(real, masked, strict=True)
        return _guarded("".join(r.translate(_MASKS) if ord(m) in _UNMASKS else r for r, m in pairs))

    return guarded_filter


def _unless_name(escape: Callable[..., Any]) -> Callable[[Any], Any]:
    """Return an escaping filter that leaves names alone, where the escapes would print."""
    return lambda value: value if isinstance(value, _Guarded) else escape(value)


@pass_environment
def _join(environment: Sandbox, items: Iterable[Any], d: str = "", attribute: Any = None) -> str:
    if attribute is not None:
        items = map(make_attrgetter(environment, attribute), items)
    return _guarded(str(_masked(d)).join(str(_masked(item)) for item in items))


class _TildeAsJoin(NodeTransformer):
    """A rewrite of `a ~ b` as a join, since Jinja's own ~ would forget which part is a name."""

    def visit_Concat(self, node: nodes.Concat) -> nodes.Node:  # noqa: N802
        self.generic_visit(node)
        joined = nodes.Filter(nodes.List(node.nodes), "join", [], [], None, None)
        return joined.set_lineno(node.lineno)


class _MarkdownTemplate(Template):
    def generate(self, *args: Any, **kwargs: Any) -> Iterator[str]:
        # Not `map`, which could not hand an error on to the template.
        pieces = cast(Generator[str, None, None], super().generate(*args, **kwargs))
        for piece in pieces:
            try:
                yield _masked(piece)
            except OverLimitError as error:
                pieces.throw(error)


class _MarkdownSandbox(Sandbox):
    template_class = _MarkdownTemplate

    def allowed_filters(self) -> dict[str, Callable[..., Any]]:
        filters = super().allowed_filters()
        filters |= {name: _keeping_masks(filters[name]) for name in _TEXT_FILTERS}
        filters |= {name: _unless_name(filters[name]) for name in ("e", "escape")}
        return filters | {"join": _join}

    def rewritten(self, tree: nodes.Template) -> nodes.Template:
        _TildeAsJoin().visit(tree).set_environment(self)
        return tree

    @staticmethod
    def concat(pieces: Iterable[str]) -> str:
        """Join the text of a macro or a block, and keep its masks."""
        return _guarded("".join(map(_masked, pieces)))


@lru_cache(maxsize=8)
def _compiled(template: str) -> Template:
    return compile_template(_MarkdownSandbox(), template, RULES_LIMITS)
