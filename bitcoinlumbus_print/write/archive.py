"""Write ZIP files, and name them."""

import io
import re
import unicodedata
from collections.abc import Mapping
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

_UNIX, _PLAIN_FILE = 3, 0o100644
_LONGEST_STEM = 40


def file_stem(title: str) -> str:
    """Return the start of a ZIP's name, in ASCII, which every host keeps as it is."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    return re.sub(r"\W+", "-", plain)[:_LONGEST_STEM].strip("-").lower() or "kit"


def zipped(files: Mapping[str, bytes], *, compress: bool = False) -> bytes:
    """Return a ZIP that is the same on any day and system. PDFs need no more compression."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = _UNIX, _PLAIN_FILE << 16
            archive.writestr(entry, data, ZIP_DEFLATED if compress else ZIP_STORED)
    return buffer.getvalue()
