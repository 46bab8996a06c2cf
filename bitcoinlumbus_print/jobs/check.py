"""check: report all that could stop or spoil any job, and write nothing."""

from msgspec.structs import replace

from bitcoinlumbus_print.check.outcome import Outcome
from bitcoinlumbus_print.jobs.kits import proof_kit
from bitcoinlumbus_print.jobs.request import Request, Result
from bitcoinlumbus_print.load.po import translations_in


def run(request: Request, strict: bool) -> Result:
    """Check the edition in the request's language, or with "all" in every language."""
    every_language = request.language.lower() == "all"
    kit, findings = proof_kit(replace(request, language="") if every_language else request)
    for code in translations_in(request.content) if every_language and kit else ():
        findings.include(proof_kit(replace(request, language=code))[1], code)
    counts = kit.studio.edition.counts if kit else {}
    return Result(Outcome(request.folders, counts, findings, strict, request.settings), {})
