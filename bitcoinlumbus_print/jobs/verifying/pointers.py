"""Follow each printed question to its answer as a player would: by the number on the paper."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import pypdfium2 as pdfium

from bitcoinlumbus_print.draw.shapes import Box
from bitcoinlumbus_print.jobs.verifying.scan import PageText
from bitcoinlumbus_print.write.manifest import RegionEntry


def pointer_faults(
    name: str, document: pdfium.PdfDocument, regions: Sequence[RegionEntry]
) -> Iterator[str]:
    if max(region.page for region in regions) > len(document):
        yield f"{name} has only {len(document)} readable pages."
        return
    pages = [PageText(page) for page in document]
    named = {(region.kind, region.name): region for region in regions}

    def shows(region: RegionEntry, words: tuple[str, ...]) -> bool:
        return pages[region.page - 1].shows(Box(*region.box), words)

    def number_in(region: RegionEntry) -> str:
        return pages[region.page - 1].number_in(Box(*region.box))

    answers = defaultdict(list)
    for region in regions:
        if region.kind == "number":
            answers[number_in(region)].append(named.get(("answer", region.name), region))
    for question in (region for region in regions if region.kind == "question"):
        pointer = named.get(("pointer", question.name), question)
        number, fault = number_in(pointer), ""
        if not shows(question, question.words):
            fault = "its question is not in its place"
        elif not number or len(answers[number]) != 1:
            fault = (
                f"{len(answers[number])} answers have the number {number or '?'} that it leads to"
            )
        elif not shows(answers[number][0], pointer.words):
            fault = f"the answer {number} that it leads to is not its own"
        if fault:
            yield f"{question.name}, page {question.page} of {name}: {fault}."
