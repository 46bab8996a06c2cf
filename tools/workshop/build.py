"""Write the workshop as static files that run Python in the browser: build.py [FOLDER]."""

import gzip
import hashlib
import json
import pickle
import shutil
import sys
import tempfile
from pathlib import Path

import runtime

from bitcoinlumbus_print.web.browser import libyaml
from bitcoinlumbus_print.web.workshop import edition
from bitcoinlumbus_print.web.workshop.page import workshop_files
from bitcoinlumbus_print.web.workshop.work import LANGUAGES
from bitcoinlumbus_print.write.archive import zipped

ROOT = runtime.HERE.parent.parent
MOST_ZIPPED_BYTES = 20_000_000
_PACKAGE = "bitcoinlumbus_print"
_NOT_FOR_A_BROWSER = shutil.ignore_patterns("__pycache__", "cli", "page", "preview", "*.pot")
# By this file, a folder is known as an earlier build, which may be replaced.
_LICENSES = "licenses.txt"


def files_below(folder: Path, prefix: str = "") -> dict[str, bytes]:
    files = sorted(own for own in folder.rglob("*") if own.is_file())
    return {prefix + own.relative_to(folder).as_posix(): own.read_bytes() for own in files}


def package_files(fetched: Path) -> dict[str, bytes]:
    """Return this package as bytecode, with the shipped game inside it as in a wheel."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, _PACKAGE)
        shutil.copytree(ROOT / _PACKAGE, copy, ignore=_NOT_FOR_A_BROWSER)
        for name in ("content", "layouts"):
            shutil.copytree(ROOT / name, copy / "shipped" / name, ignore=_NOT_FOR_A_BROWSER)
        runtime.compile_below(Path(scratch), fetched)
        return files_below(Path(scratch), "/app/")


def prepared_files(package: dict[str, bytes]) -> dict[str, bytes]:
    """Return what a browser would take seconds to work out: new editions, and parsed YAML."""
    keys = [(language, with_cards) for language in LANGUAGES for with_cards in (True, False)]
    starts = {key: edition.start(*key) for key in keys}
    texts = [(own.name, own.data) for files in starts.values() for own in files]
    texts += package.items()
    files = {"/prepared/starts": pickle.dumps(starts)}
    for text in sorted({data.decode() for name, data in texts if name.endswith(".yaml")}):
        files[f"/prepared/yaml/{libyaml.prepared_name(text)}"] = pickle.dumps(libyaml.parsed(text))
    return files


def runtime_files(fetched: Path) -> dict[str, bytes]:
    package = package_files(fetched)
    inner = files_below(fetched / "libraries", "/app/") | package | prepared_files(package)
    packed = gzip.compress(b"".join(inner.values()), mtime=0)
    listed = {"sizes": {name: len(data) for name, data in inner.items()}, "packedSize": len(packed)}
    own = {"files.bin": packed, "files.json": json.dumps(listed).encode()}
    return files_below(fetched / "served") | own


def licenses(fetched: Path) -> bytes:
    texts = {
        "Bitcoinlumbus Print": (ROOT / "LICENSE").read_bytes(),
        **{own.name: own.read_bytes() for own in sorted(ROOT.glob("layouts/fonts/*-OFL.txt"))},
        "Pyodide": (runtime.HERE / "pyodide-notice.txt").read_bytes(),
        **files_below(fetched / "licenses"),
    }
    sections = (f"==== {name} ====\n\n".encode() + text for name, text in texts.items())
    # The mark tells a browser the encoding, which a static host may not.
    return b"\xef\xbb\xbf" + b"\n\n".join(sections)


def main(folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()) and not (folder / _LICENSES).exists():
        sys.exit(f"{folder} holds other files. Choose another folder.")
    fetched = runtime.fetched(ROOT / ".venv" / "workshop")
    python = runtime_files(fetched)
    name = f"python-{hashlib.sha256(b''.join(python.values())).hexdigest()[:12]}"
    files = workshop_files(name) | {f"{name}/{own}": data for own, data in python.items()}
    files[_LICENSES] = licenses(fetched)
    size = len(zipped(files, compress=True))
    if size > MOST_ZIPPED_BYTES:
        sys.exit(f"Zipped, the workshop takes {size:,} bytes, over {MOST_ZIPPED_BYTES:,}.")
    shutil.rmtree(folder, ignore_errors=True)
    for own, data in files.items():
        runtime.write(folder / own, data)
    print(f"Wrote the workshop to {folder}: {size / 1e6:.1f} MB zipped.")


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "output/workshop"))
