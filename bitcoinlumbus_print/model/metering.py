"""Make Jinja spend steps of a budget on all that a template does.

Statements cost by their size each time that they run. Text and lists cost by their length
wherever they are written, joined, compared or given to a filter. Since that is paid beforehand,
no single operation can fill the memory.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sized
from functools import wraps
from typing import Any

from jinja2 import Undefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.environment import TemplateModule
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from msgspec import Struct
from msgspec.structs import astuple

from bitcoinlumbus_print.model.budget import OverLimitError, spend
from bitcoinlumbus_print.model.card import Card
from bitcoinlumbus_print.model.findings import Where

CHARACTERS_PER_STEP = 25
TOO_DEEP = "The template is nested too deeply, or calls itself without end. Simplify it."

_DETAILS_PER_STEP = 1000
_MAX_DEPTH = 50
_MAX_DIGITS = 300
_LARGEST_NUMBER = 10**_MAX_DIGITS
_TOO_MANY_DIGITS = f"A number in a template has {_MAX_DIGITS} digits at most."
# The body of each of these is paid for when it runs, not where it is written.
_WITH_OWN_BODY = (nodes.For, nodes.Macro, nodes.CallBlock, nodes.Block)
# Filters and tests that take no longer for a large value.
_INSTANT = frozenset({"length", "first", "last", "default", "defined", "undefined", "none"})
# Filters that hand items on without reading them whole, and so pay only for their number.
_PASSING_THROUGH = frozenset({"list", "map", "reject", "rejectattr", "select", "selectattr"})


def weighed(value: Any) -> Any:
    """Spend steps for the size of a value and of all that it holds, and return the value."""
    if isinstance(value, str):
        if len(value) >= CHARACTERS_PER_STEP:
            spend(len(value) // CHARACTERS_PER_STEP)
    elif isinstance(value, int):
        if abs(value) >= _LARGEST_NUMBER:
            raise OverLimitError(_TOO_MANY_DIGITS)
    elif isinstance(value, Card):
        # A card is passed around whole, as when the deck is sorted, and is seldom read whole.
        spend(1 + len(value.details) // _DETAILS_PER_STEP)
    elif isinstance(value, Struct):
        weighed(astuple(value))
    # A place is left out, or the cost would depend on the folder that the edition is in.
    elif isinstance(value, Collection) and not isinstance(value, Undefined | Where):
        spend(len(value))
        for item in value.items() if isinstance(value, Mapping) else value:
            weighed(item)
    elif isinstance(value, TemplateModule):
        weighed(str(value))
    elif callable(value) and hasattr(value, "__self__"):
        weighed(value.__self__)
    return value


def _unweighed(value: Any) -> Any:
    return value


def pay_for_call(
    subject: Any, arguments: Iterable[Any], weigh: Callable[[Any], Any] = weighed
) -> Any:
    """Spend steps for a filter, test or method that works on `subject`, and return the subject.

    An argument may be used once for each item of the subject, as the separator of `join` is.
    """
    per_item = 1
    for argument in arguments:
        weighed(argument)
        if isinstance(argument, str | list | tuple):
            per_item += len(argument) // 8
    if isinstance(subject, Iterator):
        return _paid_one_by_one(subject, per_item, weigh)
    if isinstance(subject, Sized) and not isinstance(subject, Undefined):
        spend(len(subject) * per_item)
    return weigh(subject)


def _paid_one_by_one(
    items: Iterator[Any], steps: int, weigh: Callable[[Any], Any]
) -> Iterator[Any]:
    for item in items:
        spend(steps)
        yield weigh(item)


def metered(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """Return the filter or test of this name, made to pay for what it takes and gives."""
    if name in _INSTANT:
        return function
    # Jinja hands some of them its own state before their subject.
    place = 1 if hasattr(function, "jinja_pass_arg") else 0
    weigh = _unweighed if name in _PASSING_THROUGH else weighed

    @wraps(function)
    def paying(*given: Any, **options: Any) -> Any:
        state, subject, arguments = given[:place], given[place], given[place + 1 :]
        spend(2 + len(arguments) + len(options))
        subject = pay_for_call(subject, (*arguments, *options.values()), weigh)
        result = function(*state, subject, *arguments, **options)
        return _paid_one_by_one(result, 1, weigh) if isinstance(result, Iterator) else weigh(result)

    return paying


def bounded_round(round_: Callable[..., float]) -> Callable[..., float]:
    """Return the filter `round` with a limit: it works out ten to the power of `precision`."""

    def rounded(value: float, precision: int = 0, method: str = "common") -> float:
        if precision and abs(precision) > _MAX_DIGITS:
            raise OverLimitError(_TOO_MANY_DIGITS)
        return round_(value, precision, method)

    return rounded


def paid_sum(sum_: Callable[..., Any]) -> Callable[..., Any]:
    """Return the filter `sum`, made to pay for lists: it copies all so far to add each one."""

    class Total:
        def __init__(self, value: Any) -> None:
            self.value = value

        def __add__(self, item: Any) -> "Total":
            return Total(weighed(self.value) + item)

    @wraps(sum_)
    def summed(environment: Any, iterable: Any, attribute: Any = None, start: Any = 0) -> Any:
        if not isinstance(start, list | tuple):
            return sum_(environment, iterable, attribute, start)
        return sum_(environment, iterable, attribute, Total(start)).value

    return summed


class TokenMeter(Extension):
    """An extension that spends a step on each parsed token, and gives a refusal its line."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        # Comments and raw blocks give no tokens.
        spend(source.count("{#") + source.count("endraw"))
        return source

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        depth = 0
        for token in stream:
            depth += token.type in ("lparen", "lbracket", "lbrace")
            depth -= token.type in ("rparen", "rbracket", "rbrace")
            try:
                spend(1)
                if token.type == "integer":
                    weighed(token.value)
                if depth > _MAX_DEPTH // 2:
                    raise OverLimitError(TOO_DEEP)
            except OverLimitError as error:
                error.line = token.lineno
                raise
            yield token


class MeteredCode(CodeGenerator):
    """A compiler whose code calls `environment.spend` and `environment.weighed`."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Nodes compare by their contents, so these are kept by identity.
        self._operands: set[int] = set()
        self._loop_tests: set[int] = set()
        self._steps_before: dict[int, int] = {}

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        self._survey(node, 0)
        super().visit_Template(node, frame)

    def _survey(self, node: nodes.Node, depth: int) -> None:
        if depth > _MAX_DEPTH:
            raise OverLimitError(TOO_DEEP, node.lineno)
        self._operands.update(map(id, _operands(node)))
        if isinstance(node, nodes.For) and node.test:
            self._loop_tests.add(id(node.test))
        if isinstance(node, _WITH_OWN_BODY):
            # Before each run of its body, a macro binds its parameters and a loop its variables.
            head = node.iter_child_nodes(only=("args", "defaults", "target"))
            self._steps_before[id(node.body)] = sum(map(_steps, head))
        for child in node.iter_child_nodes():
            self._survey(child, depth + 1)

    def blockvisit(self, body: Iterable[nodes.Node], frame: Frame) -> None:
        # The branches of an "if", which have soft frames, are paid for with the block around them.
        if not frame.soft_frame:
            steps = 1 + self._steps_before.get(id(body), 0) + sum(map(_steps, body))
            self.writeline(f"environment.spend({steps})", next(iter(body), None))
        super().blockvisit(body, frame)

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> None:
        opening = ""
        if id(node) in self._loop_tests:
            opening = f"(environment.spend({_steps(node)}) or "
        elif id(node) in self._operands and not isinstance(node, nodes.Const):
            opening = "environment.weighed("
        if opening:
            self.write(opening)
        super().visit(node, *args, **kwargs)
        if opening:
            self.write(")")


def _operands(node: nodes.Node) -> list[nodes.Expr]:
    """Return the parts of a node whose values it copies, compares or hashes."""
    match node:
        case nodes.Concat():
            return node.nodes
        case nodes.Add() | nodes.Sub():
            return [node.left, node.right]
        case nodes.Compare() | nodes.Operand():
            return [node.expr]
        case nodes.Getitem():
            return [node.node if isinstance(node.arg, nodes.Slice) else node.arg]
        case nodes.Pair():
            return [node.key]
        case nodes.Include() | nodes.Extends() | nodes.Import() | nodes.FromImport():
            return [node.template]
        case nodes.Filter() | nodes.Test() | nodes.Call():
            return [spread for spread in (node.dyn_args, node.dyn_kwargs) if spread]
    return []


def _steps(node: nodes.Node) -> int:
    """Return what it costs to run a node once, whatever its values are."""
    match node:
        case nodes.TemplateData(data=text) | nodes.Const(value=str(text)):
            return 1 + len(text) // CHARACTERS_PER_STEP
    skipped = ("body",) if isinstance(node, _WITH_OWN_BODY) else None
    return 1 + sum(map(_steps, node.iter_child_nodes(exclude=skipped)))
