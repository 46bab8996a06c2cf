"""Report editorial remarks as warnings, unless the card or the edition waives them."""

from typing import NamedTuple

from bitcoinlumbus_print.model import codes
from bitcoinlumbus_print.model.card import Card
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import Findings, Where, quoted, suggestion
from bitcoinlumbus_print.model.text import Text


class Remark(NamedTuple):
    code: str
    message: str
    where: Where


class Waivers:
    def __init__(self, edition: Edition, findings: Findings) -> None:
        self._findings = findings
        self._edition_wide = edition.game.waive
        self._unused: dict[tuple[str, Where], Where] = {}
        self._valid_codes(edition.game.waive)
        for card in edition.deck:
            for code in self._valid_codes(card.waive):
                # The original's waivers hold for a translation, which need not raise the same.
                if not edition.translation or code.where.file != card.where.file:
                    self._unused[code, card.where] = code.where

    def _valid_codes(self, waivers: dict[Text, Text]) -> list[Text]:
        """Report faulty waivers, and return the codes that can be waived."""
        for code, reason in waivers.items():
            if code not in codes.EDITORIAL:
                hint = suggestion(code, sorted(codes.EDITORIAL))
                message = (
                    f"{quoted(code)} is not an editorial warning, so it cannot be waived. {hint}"
                )
                self._findings.add("bad-waiver", message, code.where)
            elif not reason:
                message = f'A waiver needs a reason. Write "{code}: why this is fine".'
                self._findings.add("bad-waiver", message, code.where)
        return [code for code in waivers if code in codes.EDITORIAL]

    def report(self, remark: Remark, card: Card | None) -> None:
        if card and remark.code in card.waive:
            self._unused.pop((remark.code, card.where), None)
        elif remark.code not in self._edition_wide:
            self._findings.add(*remark)

    def report_unused(self) -> None:
        for (code, _), where in self._unused.items():
            message = f'This card does not raise "{code}". Remove the waiver.'
            self._findings.add("unused-waiver", message, where)
