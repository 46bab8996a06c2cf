"""Say what a file that is no bank looks like, and what to do with it."""

from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.model.findings import CannotRunError

_AS_TEXT = (
    'Copy its questions into a spreadsheet, or into a .txt file with the choices as "A." or "a)" '
    'and a line such as "Answer: B".'
)
_AS_WORKBOOK = "Save or download it as .xlsx."
_EXPORT = "Export the questions as a spreadsheet, as Moodle XML or as GIFT."
_PICTURE = ("a picture", "Type its questions into a spreadsheet.")
_PROGRAM = ("a program", "Save its list of questions as .json.")
_BY_SUFFIX = {
    ".doc .docx .odt .rtf .pages": ("a word processor's document", _AS_TEXT),
    ".pdf": ("a PDF", _AS_TEXT),
    ".ppt .pptx .odp .key": ("a presentation", _AS_TEXT),
    ".png .jpg .jpeg .gif .webp .heic": _PICTURE,
    ".numbers .gsheet .xlsb .fods": ("another kind of spreadsheet", _AS_WORKBOOK),
    ".zip .7z .gz .rar": ("an archive", "Unpack it, and import the file or folder in it."),
    ".mbz .imscc .h5p .apkg .qti": ("a learning platform's package", _EXPORT),
    ".db .sqlite .sql .parquet": ("a database", "Export its table of questions as .csv."),
    ".php .java .kt .dart .swift .cs": _PROGRAM,
    ".tex": ("a LaTeX document", _AS_TEXT),
}
_BY_START = {
    b"%PDF": _BY_SUFFIX[".pdf"],
    b"{\\rtf": ("a word processor's document", _AS_TEXT),
    b"\x89PNG": _PICTURE,
    b"PK\x03\x04": ("a workbook or an archive", "If it is a workbook, name it .xlsx or .ods."),
}
_FORMS = (
    "A bank is a spreadsheet, a JSON or YAML list, Moodle XML, GIFT, or text with lettered choices."
)


def refuse_other_documents(file: File, data: bytes) -> None:
    """Raise CannotRunError if the file's name or first bytes show it to be something else."""
    by_suffix = (kind for names, kind in _BY_SUFFIX.items() if file.suffix.lower() in names.split())
    by_start = (kind for start, kind in _BY_START.items() if data.startswith(start))
    if kind := next(by_suffix, None) or next(by_start, None):
        raise _refusal(file, *kind)


def program(file: File) -> CannotRunError:
    return _refusal(file, *_PROGRAM)


def unknown_text(file: File, text: str) -> CannotRunError:
    """Return the error for text in none of the forms."""
    start = text.lstrip()[:2000].lower()
    if "<html" in start or start.startswith("<!doctype html"):
        return _refusal(file, "a web page", _AS_TEXT)
    if "questestinterop" in start or "imsqti" in start:
        return _refusal(file, "a QTI file", _EXPORT)
    if start.startswith("<"):
        return _refusal(file, "XML, but not Moodle's", _EXPORT)
    advice = (
        'Give each choice a line that starts with "A." or "a)", then a line such as "Answer: B".'
    )
    return _refusal(file, "text without lettered choices or columns", advice)


def _refusal(file: File, kind: str, advice: str) -> CannotRunError:
    return CannotRunError(f"{file} cannot be imported: it looks like {kind}. {advice} {_FORMS}")
