"""Starting or updating a translation's PO file. No earlier work is ever dropped."""

import re
from collections.abc import Mapping
from pathlib import Path

from bitcoinlumbus_print.jobs.kits import proof_kit
from bitcoinlumbus_print.jobs.request import Request, Result
from bitcoinlumbus_print.load.po import find_translation
from bitcoinlumbus_print.model.findings import CannotRunError, Findings, Where, quoted
from bitcoinlumbus_print.write.po import updated_po
from bitcoinlumbus_print.write.user_files import with_line_ends_of

_CODE = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*")


class Translated(Result, frozen=True):
    """How many entries are done, were marked for revision, or are still empty."""

    path: Path
    done: int
    stale: int
    empty: int


def run(request: Request, code: str) -> Translated:
    if not _CODE.fullmatch(code) or code.lower() == "all":
        raise CannotRunError(f"{quoted(code)} is not a language tag, such as fr or pt-BR.")
    findings = Findings()
    edition = request.passed(request.load(findings), findings)
    if code.lower() == edition.game.language.lower():
        raise CannotRunError(f"This edition is written in {code}.")
    file = find_translation(request.content, code) or request.content / f"translations/{code}.po"
    text, tally = updated_po(edition, file, code, _rooms(request))
    files = {file.path.as_posix(): with_line_ends_of(file, text)}
    return Translated(
        request.outcome(findings), files, file.path, tally["done"], tally["stale"], tally["empty"]
    )


def _rooms(request: Request) -> Mapping[Where, int]:
    kit, _ = proof_kit(request)
    return kit.studio.setter.rooms if kit else {}
