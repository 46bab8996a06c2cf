"""Where a site lies among its translations."""

from typing import NamedTuple


class Language(NamedTuple):
    """`path` leads from the top to this language's site: empty, or such as "de/"."""

    code: str
    name: str
    path: str
