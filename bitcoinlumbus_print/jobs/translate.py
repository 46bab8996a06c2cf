"""translate: start or update a translation's PO file. No earlier work is ever dropped."""

from pathlib import Path

from bitcoinlumbus_print.jobs.kits import proof_kit
from bitcoinlumbus_print.jobs.request import Request, Result
from bitcoinlumbus_print.load.po import EXAMPLE_CODES, find_translation, language_tag
from bitcoinlumbus_print.model.findings import CannotRunError, Findings, quoted
from bitcoinlumbus_print.write.po import updated_po
from bitcoinlumbus_print.write.user_files import with_line_ends_of


class Translated(Result, frozen=True):
    """The result of "translate": how many entries are done, marked for revision, or empty."""

    path: Path
    done: int
    stale: int
    empty: int


def run(request: Request, code: str) -> Translated:
    if not (language := language_tag(code)):
        raise CannotRunError(f"{quoted(code)} is not a language tag, {EXAMPLE_CODES}.")
    findings = Findings()
    edition = request.passed(request.load(findings), findings)
    if language.lower() == edition.game.language.lower():
        raise CannotRunError(f"This edition is written in {code}.")
    file = find_translation(request.content, code) or request.content / f"translations/{code}.po"
    kit, _ = proof_kit(request)
    text, tally = updated_po(edition, file, code, kit.studio.setter.rooms if kit else {})
    files = {file.path.as_posix(): with_line_ends_of(file, text)}
    return Translated(
        request.outcome(findings), files, file.path, tally["done"], tally["stale"], tally["empty"]
    )
