"""Read the rows of a workbook's worksheets, with each cell as a spreadsheet shows it."""

import io
import warnings

from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.tables.rows import Row
from bitcoinlumbus_print.load.text import read_bytes
from bitcoinlumbus_print.model.findings import ContentError, Findings


def read_workbook(file: File, language: str, findings: Findings) -> dict[str, list[Row]]:
    """Return the filled rows of each worksheet, by its name."""
    data, suffix = io.BytesIO(read_bytes(file)), file.suffix.lower()
    try:
        if suffix == ".ods":
            from bitcoinlumbus_print.load.tables.ods import read_ods

            return read_ods(data, language, file.where)
        if suffix == ".xls":
            from bitcoinlumbus_print.load.tables.xls import read_xls

            return read_xls(data, language, findings, file.where)
        from bitcoinlumbus_print.load.tables.xlsx import read_xlsx

        # openpyxl warns of styles and extensions that it drops; none of them is card text.
        with warnings.catch_warnings(action="ignore"):
            return read_xlsx(data, language, findings, file.where)
    except (ContentError, ImportError):
        raise
    except Exception as error:  # A damaged workbook fails in zipfile, XML or a library, in any way.
        message = (
            f"This workbook is damaged, locked by a password, or not an {suffix[1:]} file. "
            "Save it anew."
        )
        raise ContentError("unreadable-file", message, file.where) from error
