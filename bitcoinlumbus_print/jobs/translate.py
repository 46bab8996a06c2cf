"""Starting or updating a translation's PO file. No earlier work is ever dropped."""

import re
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from bitcoinlumbus_print.jobs.request import Request, prepare_kit
from bitcoinlumbus_print.load.edition import load_edition
from bitcoinlumbus_print.load.po import find_translation
from bitcoinlumbus_print.model.findings import CannotRunError, Findings, Where, quoted
from bitcoinlumbus_print.write.disk import publish
from bitcoinlumbus_print.write.po import updated_po

_CODE = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*")


class Progress(Struct, frozen=True):
    """How many entries are done, were marked for revision, or are still empty."""

    path: Path
    done: int
    stale: int
    empty: int


def update_translation(request: Request, code: str) -> Progress:
    if not _CODE.fullmatch(code) or code.lower() == "all":
        raise CannotRunError(f"{quoted(code)} is not a language tag, such as fr or pt-BR.")
    findings = Findings()
    edition = request.passed(load_edition(request.folders, None, findings), findings)
    if code.lower() == edition.game.language.lower():
        raise CannotRunError(f"This edition is written in {code}.")
    file_ = find_translation(request.content, code) or request.content / f"translations/{code}.po"
    path = file_.path
    file, tally = updated_po(edition, file_, code, _rooms(request))
    target = path.resolve()
    publish(target.parent, {target.name: str(file).encode()}, replaceable=[target.name])
    return Progress(path, tally["done"], tally["stale"], tally["empty"])


def _rooms(request: Request) -> Mapping[Where, int]:
    kit, _ = prepare_kit(request)
    return kit.studio.setter.rooms if kit else {}
