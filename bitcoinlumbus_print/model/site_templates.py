"""Fill in a website's templates, in the sandbox and within one budget for all of its pages."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from types import CodeType
from typing import Any

from jinja2 import BaseLoader, Environment, Template
from jinja2.runtime import Context
from jinja2.utils import missing

from bitcoinlumbus_print.model.budget import Budget, OverLimitError, spend
from bitcoinlumbus_print.model.findings import Where
from bitcoinlumbus_print.model.metering import CHARACTERS_PER_STEP
from bitcoinlumbus_print.model.templates import (
    TOO_MUCH_WORK,
    Limits,
    Sandbox,
    compile_code,
    render,
    template_faults,
)

_PAGE_LIMITS = Limits(tokens=20_000, steps=5_000_000, characters=20_000_000)
# A site's pages share one budget, and each page gives this much back to it.
_STEPS_PER_PAGE = 5_000
_MAX_SITE_CHARACTERS = 200_000_000
_STEPS_TO_COMPILE_A_TOKEN = 50


class SiteTemplates:
    """The templates of one website. All of its pages share one budget.

    `read` takes a template's name, and returns its text and the name of its file. `late_value`
    is asked for any name that is not among the values, and returns Jinja's `missing` for none.
    """

    def __init__(
        self,
        read: Callable[[str], tuple[str, str]],
        late_value: Callable[[str], object] = lambda _: missing,
    ) -> None:
        self._sandbox = Sandbox(loader=_SiteLoader(read), autoescape=True, auto_reload=False)
        self._sandbox.context_class = _context_asking(late_value)
        self._budget = Budget(_PAGE_LIMITS.steps, TOO_MUCH_WORK)
        self._characters = 0
        # What every template sees. Add to it before the first `fill`.
        self.values: dict[str, Any] = self._sandbox.globals

    def fill(self, name: str, where: Where, values: Mapping[str, object]) -> str:
        """Return the template filled in. A fault that names no other file is blamed on `where`."""
        budget = self._budget
        budget.spent = max(min(budget.spent, budget.steps) - _STEPS_PER_PAGE, 0)
        with template_faults(where), budget.charged():
            text = render(self._sandbox.get_template(name), values, _PAGE_LIMITS, budget)
            self._characters += len(text)
            if self._characters > _MAX_SITE_CHARACTERS:
                limit = f"{_MAX_SITE_CHARACTERS:,} characters"
                raise OverLimitError(f"The site's pages together are over the limit of {limit}.")
        return text


def _context_asking(late_value: Callable[[str], object]) -> type[Context]:
    class AskingContext(Context):
        def resolve_or_missing(self, key: str) -> object:
            value = super().resolve_or_missing(key)
            return late_value(key) if value is missing else value

    return AskingContext


class _SiteLoader(BaseLoader):
    def __init__(self, read: Callable[[str], tuple[str, str]]) -> None:
        self._read = read

    def load(self, environment: Environment, name: str, globals: Any = None) -> Template:
        template, file = self._read(name)
        with template_faults(Where(file)):
            spend(len(template) // CHARACTERS_PER_STEP)
            code, tokens = _compiled_page(template, name, file)
            spend(tokens * _STEPS_TO_COMPILE_A_TOKEN)
        return environment.template_class.from_code(environment, code, globals)


_shared_sandbox = cache(Sandbox)


@lru_cache(maxsize=64)
def _compiled_page(template: str, name: str, file: str) -> tuple[CodeType, int]:
    """Compile a site template once. Its code holds no values, so every site can run it."""
    return compile_code(_shared_sandbox(autoescape=True), template, _PAGE_LIMITS, name, file)
