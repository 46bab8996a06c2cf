"""What a worksheet holds besides values, which openpyxl leaves out when it streams the rows."""

from collections.abc import Iterator
from typing import Any, cast
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from msgspec import Struct
from openpyxl.cell.rich_text import CellRichText
from openpyxl.packaging.relationship import get_dependents
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.xml.constants import REL_NS, SHEET_DRAWING_NS, SHEET_MAIN_NS

_MAIN = f"{{{SHEET_MAIN_NS}}}"
_DRAWING = f"{{{SHEET_DRAWING_NS}}}"
_RELATION = f"{{{REL_NS}}}id"

# A row's line counts from 1, and a column from 0.
Place = tuple[int, int]


class Area(Struct, frozen=True):
    lines: range
    columns: range


class SheetMarks(Struct):
    formulas: dict[Place, str] = {}
    uncalculated: set[Place] = set()
    rich_texts: dict[Place, CellRichText] = {}
    hidden_lines: set[int] = set()
    merged: list[Area] = []
    links: list[tuple[Area, str]] = []
    pictures: list[Place] = []


def read_marks(archive: ZipFile, part: str, *, stale: bool) -> SheetMarks:
    """`stale`: the workbook asks to be calculated on opening, so a result of 0 is a stand-in."""
    marks, line = SheetMarks(), 0
    folder, _, name = part.rpartition("/")
    rels_part = f"{folder}/_rels/{name}.rels"
    related = get_dependents(archive, rels_part) if rels_part in archive.namelist() else ()
    targets = {relation.Id: relation.Target for relation in related}
    with archive.open(part) as source:
        for _, element in iterparse(source):
            match element.tag.removeprefix(_MAIN):
                case "row":
                    line = int(float(element.get("r", line + 1)))
                    _mark_row(marks, element, line, stale)
                    element.clear()
                case "mergeCell":
                    marks.merged.append(_area(element))
                case "hyperlink" if target := targets.get(element.get(_RELATION)):
                    # Excel keeps what follows the "#" apart from the address.
                    fragment = element.get("location")
                    link = f"{target}#{fragment}" if fragment else target
                    marks.links.append((_area(element), link))
                case "drawing" if (
                    drawing := targets.get(element.get(_RELATION))
                ) in archive.namelist():
                    marks.pictures += _picture_corners(fromstring(archive.read(drawing)))
    return marks


def _mark_row(marks: SheetMarks, row: Element, line: int, stale: bool) -> None:
    if row.get("hidden") in ("1", "true"):
        marks.hidden_lines.add(line)
    column = -1
    for cell in row:
        name = cell.get("r")
        column = coordinate_to_tuple(name)[1] - 1 if name else column + 1
        if (formula := cell.findtext(f"{_MAIN}f")) is not None:
            marks.formulas[line, column] = formula
            result = cell.findtext(f"{_MAIN}v")
            is_empty_text = result == "" and cell.get("t") == "str"
            if not (result or is_empty_text) or (stale and result == "0"):
                marks.uncalculated.add((line, column))
        elif (text := cell.find(f"{_MAIN}is")) is not None and text.find(f"{_MAIN}r") is not None:
            marks.rich_texts[line, column] = CellRichText.from_tree(cast(Any, text))


def _area(element: Element) -> Area:
    left, top, right, bottom = (bound or 1 for bound in range_boundaries(element.attrib["ref"]))
    return Area(range(top, bottom + 1), range(left - 1, right))


def _picture_corners(drawing: Element) -> Iterator[Place]:
    for anchor in drawing:
        if anchor.find(f".//{_DRAWING}pic") is not None:
            row, column = (
                int(anchor.findtext(f"{_DRAWING}from/{_DRAWING}{name}") or 0)
                for name in ("row", "col")
            )
            yield row + 1, column
