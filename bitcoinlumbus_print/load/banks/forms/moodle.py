"""Read Moodle XML."""

from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from bitcoinlumbus_print.load.banks.question import OPEN_QUESTION, PICTURE, Place
from bitcoinlumbus_print.load.banks.table import Record, Table, table_of
from bitcoinlumbus_print.model.findings import ContentError, Where, quoted

_OPEN_KINDS = ("essay", "shortanswer", "numerical")


def read_moodle(text: str, where: Where) -> Table:
    try:
        quiz = fromstring(text.strip())
    except ParseError as error:
        message = f"This is not well-formed XML ({error}). Export it from Moodle again."
        raise ContentError("syntax", message, where._replace(line=error.position[0])) from error
    records: list[Record] = []
    category = ""
    for question in quiz.iter("question"):
        if question.get("type") == "category":
            category = own_category(_text(question.find("category")))
        else:
            records.append(_record(question, Place("question", len(records) + 1), category))
    return table_of(records)


def own_category(path: str) -> str:
    """Return a category such as "$course$/top/Cells" without the part that Moodle puts first."""
    parts = [part for part in path.strip().split("/") if part != "top" and not part.startswith("$")]
    return "/".join(part for part in parts if part and not part.startswith("Default for "))


def _record(question: Element, place: Place, category: str) -> Record:
    kind = question.get("type", "")
    cells = {
        "question": _text(question.find("questiontext")),
        "explanation": _text(question.find("generalfeedback")),
        "topic": category,
        "id": question.findtext("idnumber") or "",
    }
    record = Record(place, cells)
    answers = question.findall("answer")
    if kind == "truefalse":
        cells["answer"] = ", ".join(_text(answer) for answer in answers if _earns_points(answer))
    elif kind == "multichoice":
        for answer in answers:
            record.add_choice(_text(answer), right=_earns_points(answer))
    elif kind in _OPEN_KINDS:
        record.fault = OPEN_QUESTION
    else:
        record.fault = f"a question of the type {quoted(kind)}. Ask it with two to four choices"
    if question.find("questiontext/file") is not None or (question.findtext("image") or "").strip():
        record.fault = record.fault or PICTURE
    return record


def _earns_points(answer: Element) -> bool:
    fraction = answer.get("fraction", "").strip()
    return not fraction.startswith("-") and bool(fraction.strip("0.,"))


def _text(element: Element | None) -> str:
    """Return the text in an element's <text>. HTML that was not escaped there is kept."""
    text = None if element is None else element.find("text")
    if text is None:
        return ""
    return (text.text or "") + "".join(tostring(child, encoding="unicode") for child in text)
