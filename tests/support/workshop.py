"""The workshop's calls as its page makes them, its server, and its downloads read back."""

import base64
import io
import json
import re
import subprocess
import zipfile
from contextlib import contextmanager

import pypdfium2 as pdfium

from bitcoinlumbus_print.web.workshop.calls import answer
from support.banks import as_csv
from support.previews import PROGRAM

HEADER = ["Topic", "Question", "A", "B", "C", "D", "Answer", "Explanation"]
# As a teacher types it: two, three and four choices, and some answers as text among the letters.
_TYPED = """\
Rivers,Which river flows through Cairo?,Congo,Nile,Niger,Volta,B,It runs north.
Rivers,Rivers flow uphill.,True,False,,,B,Gravity pulls them down.
Rivers,Where does a river end?,At its mouth,At its source,At its bank,,A,
Peaks,Which peak is the highest?,K2,Denali,Elbrus,Everest,D,It is in Asia.
Peaks,Which range lies in Peru?,Alps,Urals,Andes,Atlas,C,
Peaks,Air gets thicker with height.,True,False,,,False,It thins out.
Maps,How many degrees has a full circle?,90,180,360,400,360,
Maps,What does a compass needle seek?,East,North,West,,B,It is a magnet.
Maps,What explains a map’s symbols?,Its key,Its scale,Its grid,Its rim,A,
"""
ROWS = [line.split(",") for line in _TYPED.splitlines()]


def bank(rows=ROWS, header=HEADER):
    return as_csv(header, *rows).encode()


def edited(row, **cells):
    """ROWS with some cells of one row changed, by their headers."""
    changed = [cells.get(name, cell) for name, cell in zip(HEADER, ROWS[row], strict=True)]
    return [*ROWS[:row], changed, *ROWS[row + 1 :]]


def upload(name, data):
    return {"name": name, "data": base64.b64encode(data).decode()}


def own_work(data=None, name="geography.csv", source="own", **sheet):
    file = upload(name, bank() if data is None else data)
    return {"questions": {"source": source, "sheet": {"file": file, **sheet}}}


def call(name, work=None, **arguments):
    request = {"call": name, "work": work or {}, **arguments}
    return json.loads(answer(json.dumps(request).encode(), lambda *_: None))


def zip_of(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def files_in(reply):
    assert "zip" in reply, reply
    return unzipped(base64.b64decode(reply["zip"]["data"]))


def zip_of_folder(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return zip_of({path.relative_to(folder).as_posix(): path.read_bytes() for path in files})


def write_into(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def lines_of(pdf):
    """Each page's lines of text."""
    return [page.get_textpage().get_text_range().splitlines() for page in pdfium.PdfDocument(pdf)]


def assert_same_lines(files, folder):
    """Every PDF that the command line wrote into the folder is among the files, line for line."""
    built = sorted(folder.glob("*.pdf"))
    assert built
    for path in built:
        assert lines_of(files[path.name]) == lines_of(path.read_bytes()), path.name


@contextmanager
def serving(program=PROGRAM, port=0, **options):
    """Yields the address and the process of "workshop"."""
    command = [*program, "workshop", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0], process
        finally:
            process.terminate()
