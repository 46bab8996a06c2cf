"""Read a gettext PO file with polib, within limits, and refuse what polib would misread."""

import codecs
import re
from bisect import bisect_left
from functools import lru_cache

import polib

from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.text import encoding_fault, read_bytes, read_text
from bitcoinlumbus_print.model.findings import ContentError, Findings, Where

# A translation of 1,580 cards has about half of these bytes, and a third of these lines.
MAX_PO_BYTES = 12_000_000
MAX_PO_LINES = 400_000
MAX_ENTRY_LENGTH = 100_000
_MAX_CACHED_LENGTH = 1_000_000

_COMMENTS_AND_JOINTS = re.compile(rb'(?<![^\r\n])[ \t]*#[^\r\n]*|"\s*"')
_CHARSET = re.compile(rb"Content-Type:[^\\]{0,40}charset= ?([\w.:-]{1,40})", re.IGNORECASE)
# The mark of an obsolete entry or an earlier original, a keyword, and a string.
_TEXT_LINE = re.compile(r'(#~\|?|#\||)\s*+(msg\w++(?:\[\d\])?|)\s*+("(?:[^"\\]++|\\.)*+")')
_BYTE_ESCAPE = re.compile(r"(?<!\\)(?:\\\\)*+\\(?:[0-7a]|x[0-9a-fA-F])")
# A comma or space in quotes belongs to its flag, as does the space in "range: 1..5".
_FLAG = re.compile(r'(?:"[^"]*"|: *|[^,\s])+')
_INNER_COMMA = "\0"  # Stands in for a quoted comma while polib splits the flags.
_QUOTES = 'A line holds one text in straight double quotes, and a quote inside it is written \\".'
_ORDER = "An entry is msgctxt, msgid and msgstr, in this order."


class PoFile(polib.POFile):
    """A PO file's entries, the header included. A `linenum` is the line of a translation."""

    closing_comments = ""

    def find(self, *_: object, **__: object) -> None:
        """Keep polib from taking the header apart, which loses comments and repeated fields."""

    def header_entry(self) -> polib.POEntry:
        headers = (e for e in self if not (e.msgid or e.msgctxt or e.obsolete or e.msgstr_plural))
        return next(headers, polib.POEntry())


class _Lines(str):
    def splitlines(self, keepends: bool = False) -> list[str]:
        """Keep polib from ending a line inside a text, at U+2028 or a form feed."""
        return self.split("\n")


def read_po(file: File, findings: Findings, *, to_rewrite: bool = False) -> PoFile:
    """Return a file's entries. They are shared, and must not be changed, unless `to_rewrite`.

    A file that is not Unicode is read in its header's charset, or else as Windows-1252 with a note.
    """
    data = read_bytes(file)
    if len(data) > MAX_PO_BYTES:
        raise over_limit(f"{MAX_PO_BYTES // 10**6} MB", file.where)
    code_page = _stated_code_page(data)
    text = read_text(file, code_page, None if code_page else findings)
    try:
        if to_rewrite or len(text) > _MAX_CACHED_LENGTH:
            return _parsed(text, to_rewrite=to_rewrite)
        return _parsed_once(text)
    except ContentError as error:
        error.where = error.where._replace(file=str(file))
        raise


def over_limit(limit: str, where: Where) -> ContentError:
    return ContentError("over-limit", f"This translation is over the limit of {limit}.", where)


def _invalid(advice: str, line: int | None) -> ContentError:
    return ContentError("syntax", f"This cannot be read as PO. {advice}", Where(line=line))


def _stated_code_page(data: bytes) -> str:
    """Return the header's charset, or "" if that is missing, unknown, ASCII or Unicode."""
    stated = _CHARSET.search(_COMMENTS_AND_JOINTS.sub(b"", data[:MAX_ENTRY_LENGTH]))
    if not stated or encoding_fault(stated[1].decode()):
        return ""
    name = codecs.lookup(stated[1].decode()).name
    if name.startswith(("ascii", "utf")):
        return ""
    # Windows saves curly quotes and the euro sign where Latin-1 has control characters.
    return "cp1252" if name == "iso8859-1" else name


def _parsed(text: str, *, to_rewrite: bool = False) -> PoFile:
    if text.count("\n") > MAX_PO_LINES:
        raise over_limit(f"{MAX_PO_LINES:,} lines", Where())
    lines = [line.strip() for line in text.split("\n")]
    starts, end = _checked(lines, to_rewrite=to_rewrite)
    try:
        tidy = _Lines("\n".join(map(_respelled, [*lines[:end], ""])))
        file: PoFile = polib.pofile(tidy, encoding="utf-8", klass=PoFile)
    except OSError as error:
        line = re.search(r"line (\d+)", str(error))
        raise _invalid(_ORDER, int(line[1]) if line else None) from error
    for entry in file:
        entry.linenum = starts[bisect_left(starts, entry.linenum or 0)]
        entry.flags = [flag.replace(_INNER_COMMA, ",") for flag in entry.flags]
    file.closing_comments = "\n".join(lines[end:]).strip()
    return file


_parsed_once = lru_cache(maxsize=3)(_parsed)  # One command reads the same text several times.


def _checked(lines: list[str], *, to_rewrite: bool) -> tuple[list[int], int]:
    """Refuse the lines that polib would misread. Return where translations start and entries end.

    The header and obsolete entries are never printed, so they must be exact only `to_rewrite`.
    """
    starts, end, length, last_mark, keywords = [], 0, 0, "", set[str]()
    for number, line in enumerate(lines, 1):
        found = _TEXT_LINE.fullmatch(line)
        mark, keyword, string = found.groups() if found else (line[:1], "", "")
        if keyword in ("msgctxt", "msgid") and keywords != {"msgctxt"}:
            length, keywords = 0, set()
        if (length := length + len(line)) > MAX_ENTRY_LENGTH:
            raise over_limit(f"{MAX_ENTRY_LENGTH:,} characters in one entry", Where(line=number))
        if not found:
            if mark not in ("", "#") or (to_rewrite and re.match(r'#[~|].*"', line)):
                raise _invalid(_QUOTES, number)
            continue
        if (to_rewrite or ("msgctxt" in keywords and not mark)) and _BYTE_ESCAPE.search(string):
            raise _invalid("Type a letter itself, not as \\344, and a backslash as \\\\.", number)
        continues_another = not keyword and mark != last_mark and (to_rewrite or not last_mark)
        if continues_another or (keyword in keywords and "[" in keyword):
            raise _invalid(_ORDER, number)
        if keyword.startswith("msgstr"):
            starts.append(number)
        if "|" not in mark:
            end = number
            keywords |= {keyword} - {""}
        last_mark = mark
    return [*starts, end], end


def _respelled(line: str) -> str:
    """Return a line as polib needs it: with a space after its mark, and a comma between flags."""
    if found := _TEXT_LINE.fullmatch(line):
        mark, keyword, string = found.groups()
        return f"{'#|' if '|' in mark else mark} {keyword} {string}"
    if line.startswith(("#,", "#!")):
        return "#, " + ",".join(flag.replace(",", _INNER_COMMA) for flag in _FLAG.findall(line[2:]))
    if line.startswith(("#.", "#:")):
        return f"{line[:2]} {line[2:].lstrip()}"
    is_known = line[1:2] in ("", " ", "#") or re.match(r"#~ +(msg|\")", line)
    return line if is_known else f"# {line[1:]}"
