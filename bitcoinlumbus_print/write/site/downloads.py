"""Describe the site's downloads: single files, ready kits and tasters."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from msgspec import Struct

from bitcoinlumbus_print.model.printing import Paper, Printing, Printout

LARGE = "large"
_BOXES = "box.pdf"
# The download page's questions and their answers, the usual one first.
QUESTIONS = {
    "paper": ("a4", "letter"),
    "sides": ("two-sided", "one-sided"),
    "ink": ("color", "low-ink"),
    "size": ("standard", LARGE),
}


class Download(NamedTuple):
    name: str
    title: str
    paper: Paper
    data: bytes
    printout: Printout | None = None


class Taster(Struct, frozen=True):
    """A short game in one PDF. `path` starts at its language's folder, and `size` is in bytes."""

    paper: str
    path: str
    pages: int
    size: int
    questions: int


class KitChoice(NamedTuple):
    """An answer to each of the download page's questions."""

    paper: str
    sides: str
    ink: str
    size: str

    @property
    def name(self) -> str:
        return "-".join(self).removesuffix("-standard")

    @property
    def is_folded(self) -> bool:
        return self.sides == "one-sided"

    @property
    def printing(self) -> Printing:
        return Printing(
            paper="letter" if self.paper == "letter" else "a4",
            sides="fold" if self.is_folded else "long-edge",
            low_ink=self.ink == "low-ink",
            card_size=LARGE if self.size == LARGE else "",
        )

    @property
    def labels(self) -> list[str]:
        return [answer_label(answer) for answer in self]


CHOICES = [KitChoice(*answers) for answers in product(*QUESTIONS.values())]


class ReadyKit(NamedTuple):
    """A ZIP of a whole kit, with its path on the site and its size in bytes."""

    choice: KitChoice
    path: str
    size: int
    printouts: tuple[Printout, ...] = ()


def answer_label(answer: str) -> str:
    return f"kit.{answer.replace('-', '_')}"


def file_entry(file: Download) -> dict[str, object]:
    """Return what the templates know of a single file. Without a record it has no sheets."""
    own = file.printout
    return {
        "name": file.name,
        "title": file.title,
        "paper": file.paper,
        "kilobytes": round(len(file.data) / 1000),
        "sheets": (own.sheets or own.pages) if own else 0,
        "minutes": own.minutes if own else 0,
        "optional": bool(own and own.optional),
    }


def kit_panels(kits: Sequence[ReadyKit]) -> list[dict[str, object]]:
    """Return each kit's panel: the questions with several answers, and the kit each leads to."""
    offered = {kit.choice for kit in kits}

    def answers(choice: KitChoice, question: str) -> list[dict[str, object]]:
        others = {answer: choice._replace(**{question: answer}) for answer in QUESTIONS[question]}
        return [
            {
                "value": answer,
                "label": answer_label(answer),
                "kit": other.name,
                "chosen": other == choice,
            }
            for answer, other in others.items()
            if other in offered
        ]

    return [
        {
            "name": kit.choice.name,
            "path": kit.path,
            "megabytes": round(kit.size / 1e6, 1),
            "answers": list(kit.choice),
            "sheets": sum(own.sheets for own in kit.printouts if not own.optional),
            "minutes": sum(own.minutes for own in kit.printouts if not own.optional),
            "boxes": [own for own in kit.printouts if own.name == _BOXES],
            "questions": {
                question: own
                for question in QUESTIONS
                if len(own := answers(kit.choice, question)) > 1
            },
        }
        for kit in kits
    ]
