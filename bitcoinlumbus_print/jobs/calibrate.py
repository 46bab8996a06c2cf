"""The calibration sheet. It holds no card and no rule, so no fault in those can stop it."""

from pathlib import Path

from bitcoinlumbus_print.check.outcome import Outcome
from bitcoinlumbus_print.draw.document import Document
from bitcoinlumbus_print.jobs.request import Request
from bitcoinlumbus_print.kit.kit import lay_out
from bitcoinlumbus_print.kit.parts import CALIBRATION
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.load.edition import load_bare_edition
from bitcoinlumbus_print.model.findings import Findings
from bitcoinlumbus_print.write.disk import Changes
from bitcoinlumbus_print.write.output import open_output
from bitcoinlumbus_print.write.pdf import pdf_bytes


def write_calibration(request: Request, folder: Path) -> tuple[Outcome, list[Document], Changes]:
    findings = Findings()
    edition = request.passed(
        load_bare_edition(request.folders, request.source, findings, request.language), findings
    )
    studio = Studio(edition, request.printing, findings)
    documents = request.passed(lay_out(studio, CALIBRATION, CALIBRATION.pieces(studio)), findings)
    with open_output(folder) as output:
        files = [(document.name, pdf_bytes(document)) for document in documents]
        changes = output.commit(output.export(CALIBRATION.name, None, files))
    return request.outcome(findings), documents, changes
