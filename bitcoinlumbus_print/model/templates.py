"""Jinja, fenced in: CI builds strangers' pull requests."""

import math
import re
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, pass_context
from jinja2.exceptions import SecurityError, TemplateRuntimeError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from msgspec import Struct

from bitcoinlumbus_print.model.findings import ContentError, Where
from bitcoinlumbus_print.model.game import Game
from bitcoinlumbus_print.model.language import PLURAL_FORMS, plural_form
from bitcoinlumbus_print.model.text import Text

_MAX_LENGTH = 20_000_000
# Without those that pad or repeat text, which could fill the memory in one step.
_FILTERS = (
    "abs", "capitalize", "default", "e", "escape", "first", "int", "items", "join", "last",
    "length", "list", "lower", "map", "max", "min", "reject", "rejectattr", "reverse", "round",
    "select", "selectattr", "sort", "string", "sum", "title", "trim", "truncate", "upper",
    "urlencode",
)  # fmt: skip
_TEXT_METHODS = ("endswith", "lower", "split", "startswith", "strip", "upper")


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**", "%"})

    def __init__(self, **options: Any) -> None:
        # Most templates run once, so optimizing them costs more than it saves.
        options |= {"optimized": False, "trim_blocks": True, "lstrip_blocks": True}
        super().__init__(undefined=StrictUndefined, **options)
        self.globals = {}
        self.filters = {name: self.filters[name] for name in _FILTERS} | {"counted": _counted}

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, Struct) and attr in obj.__struct_fields__:
            return True
        if isinstance(obj, str | int | float):
            return attr in _TEXT_METHODS
        return super().is_safe_attribute(obj, attr, value)

    def wrap_str_format(self, value: Any) -> None:
        """Jinja would let str.format through, whose widths can fill the memory."""

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        small = all(isinstance(side, int | float) and abs(side) < 10**9 for side in (left, right))
        if operator == "**" or not small:
            raise SecurityError("* and % take only ordinary numbers, and ** is not allowed")
        return super().call_binop(context, operator, left, right)


def game_values(game: Game) -> dict[str, object]:
    """What every template sees."""
    values = {name: getattr(game, name) for name in game.__struct_fields__}
    names = {level.id: level.name for level in game.levels}
    return values | {
        "level_names": names,
        "seals": game.seals,
        "swap_can_help": _swap_can_help(game),
    }


def _swap_can_help(game: Game) -> bool:
    """Whether a full Pass can have too few topics for what the game asks."""
    markers = game.markers
    fewest_topics = math.ceil((markers.pass_size - markers.max_bonus) / markers.max_per_topic)
    return markers.max_bonus > 0 and fewest_topics < max(need.topics for need in game.requirements)


@lru_cache(maxsize=1024)
def _compiled(source: str) -> Template:
    return Sandbox().from_string(source)


def fill(source: Text, game: Game, values: Mapping[str, object]) -> str:
    with template_faults(source.where):
        return render(_compiled(str(source)), {**game_values(game), **values})


@pass_context
def _counted(context: Context, number: int, one: str = "", many: str = "", **forms: str) -> str:
    """Two words are the singular and the plural. With `other`, the language's own rules choose."""
    if not forms:
        if not (one and many):
            raise TemplateRuntimeError("counted takes a singular and a plural")
        return f"{number} {one if number == 1 else many}"
    if "other" not in forms or not set(forms) <= set(PLURAL_FORMS):
        raise TemplateRuntimeError(f"counted needs other=, and knows {', '.join(PLURAL_FORMS)}")
    forms |= {"one": one, "many": many}
    return f"{number} {forms.get(plural_form(number, str(context['language']))) or forms['other']}"


def render(template: Template, values: Mapping[str, object]) -> str:
    pieces, size = [], 0
    for piece in template.generate(values):
        size += len(piece)
        if size > _MAX_LENGTH:
            raise SecurityError("it writes more text than a file may hold")
        pieces.append(piece)
    return "".join(pieces)


@contextmanager
def template_faults(where: Where) -> Iterator[None]:
    """Blame whatever a template raises on its file, and on its line if `where` has none."""
    try:
        yield
    except ContentError:
        raise
    except Exception as error:  # A template can raise anything that Python can.
        message = f"The template fails: {_in_plain_words(error)}."
        raise ContentError("bad-template", message, _culprit(error, where)) from error


def _in_plain_words(error: Exception) -> str:
    """Python's and Jinja's own messages name classes, which mean nothing to an editor."""
    said = str(error).rstrip(".")
    if missing := re.search(r"has no (?:attribute|element) (.+)", said):
        return f"the value has no part named {missing[1]}"
    if unsafe := re.match(r"access to attribute ('.*') of", said):
        return f"a template may not use {unsafe[1]}"
    if isinstance(error, TypeError):
        return "a value is of the wrong kind for what is done with it, such as text in a sum"
    if isinstance(error, RecursionError):
        return "it includes or calls itself without end"
    return said or "it cannot be worked out"


def _culprit(error: Exception, where: Where) -> Where:
    if where.line:
        return where
    if isinstance(error, TemplateSyntaxError):
        return Where(error.filename or where.file, error.lineno)
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if not frame.filename.endswith(".py"):
            return Where(where.file if frame.filename[0] == "<" else frame.filename, frame.lineno)
    return where
