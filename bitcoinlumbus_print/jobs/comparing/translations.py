"""Which translations no longer match their original, and which were reworded."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from bitcoinlumbus_print.jobs.request import Request
from bitcoinlumbus_print.load.passages import passages_of
from bitcoinlumbus_print.load.po import Catalog, find_translation, translations_in
from bitcoinlumbus_print.model.findings import Findings
from bitcoinlumbus_print.model.translation import Passage

_NAMED = 8


class Stale(NamedTuple):
    language: str
    passage: Passage
    translation: str

    @property
    def identity(self) -> tuple[str, str, str]:
        """The numbers of the rules' passages shift."""
        place = "" if self.passage.kind == "rules" else self.passage.context
        return self.language, place, self.translation


def gone_stale(old: Request | None, new: Request, findings: Findings) -> list[Stale]:
    """Those that were stale before are left out. Unreadable files go to `findings`."""
    before = {stale.identity for stale in _stale(old, Findings())} if old else set()
    return [stale for stale in _stale(new, findings) if stale.identity not in before]


def reworded(old: Request | None, new: Request) -> Iterator[str]:
    """A comparison shows one language, so it names the others that have changed."""
    if old is None:
        return
    shown = find_translation(new.content, new.language)
    before, after = _wordings(old), _wordings(new)
    for code in sorted((before.keys() | after.keys()) - {shown.stem if shown else ""}):
        then, now = before.get(code, {}), after.get(code, {})
        if changed := [context for context in now | then if then.get(context) != now.get(context)]:
            rest = len(changed) - _NAMED
            named = ", ".join(changed[:_NAMED]) + (f" and {rest} more" if rest > 0 else "")
            yield f"{code}.po has changed, in {named}. To see that on paper, add --language {code}."


def _wordings(request: Request) -> dict[str, dict[str, str]]:
    """By language and context. A file that cannot be read is reported with the stale ones."""
    ignored, wordings = Findings(), {}
    for code, file in translations_in(request.content).items():
        with ignored.catching():
            wordings[code] = Catalog(file, ignored).wordings()
    return wordings


def _stale(request: Request, findings: Findings) -> Iterator[Stale]:
    original = (
        replace(request, language="").load(Findings()) if translations_in(request.content) else None
    )
    if original is None:
        return
    retired = {card.id for card in original.cards if card.retired}
    passages = [p for p in passages_of(original) if p.kind != "card" or p.key not in retired]
    for code, file in translations_in(request.content).items():
        with findings.catching():
            catalog = Catalog(file, Findings())
            for passage in passages:
                entry = catalog.entry_for(passage)
                if entry and entry.text and not catalog.current(passage):
                    yield Stale(code, passage, entry.text)
