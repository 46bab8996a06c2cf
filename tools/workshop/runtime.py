"""Fetch Python and the libraries for a browser, by their pinned versions and hashes."""

import hashlib
import io
import json
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

HERE = Path(__file__).resolve().parent
_PINS = HERE / "pins.json"
# The last platform is for two libraries of which only the plain Python is taken.
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux_2_28_x86_64")
_PYTHON = "3.14"
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_NEEDED_BY_LINEBREAK = {
    "unicode-trie.js": "unicode-trie/index.js",
    "swap.js": "unicode-trie/swap.js",
    "zlib.js": "unicode-trie/lib/zlib/browser.js",
    "fflate.js": "fflate/esm/browser.js",
}
_UNUSED = re.compile(
    r"-linux-gnu\.so$|\.(c|pyi)$|^(pypdfium2_cli|_yaml)/|^reportlab/(graphics|platypus|fonts)/"
    r"|^qrcode/tests/|\.dist-info/(?!METADATA)"
)
_UNUSED_STANDARD = re.compile(
    r"(__phello__|_pydecimal|_pyio|_pyrepl|dbm|doctest|ftplib|imaplib|mailbox|multiprocessing|pdb"
    r"|pickletools|pydoc|pydoc_data|smtplib|sqlite3|unittest|venv|wsgiref|xmlrpc)[./]"
)
_LICENSE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E)|^pyphen/dictionaries/README")


def fetched(cache: Path) -> Path:
    """Return a folder with served/, libraries/ and licenses/, made once for these pins."""
    recipe = b"".join(own.read_bytes() for own in (_PINS, Path(__file__), HERE / "compile.mjs"))
    folder = cache / hashlib.sha256(recipe).hexdigest()[:12]
    if not (folder / "done").exists():
        shutil.rmtree(cache, ignore_errors=True)
        pins = json.loads(_PINS.read_text(encoding="utf-8"))
        _add_npm_packages(folder, pins["npm"])
        _add_wheels(folder, pins["wheels"])
        _add_standard_library(folder)
        compile_below(folder / "libraries", folder)
        (folder / "done").touch()
    return folder


def compile_below(sources: Path, runtime: Path) -> None:
    _run("node", HERE / "compile.mjs", runtime / "npm/pyodide", sources)


def write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def _run(program: str, *arguments: object) -> None:
    if not (found := shutil.which(program)):
        sys.exit(f"Building the workshop needs {program}, which is not on PATH.")
    subprocess.run([found, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)


def _checked(file: Path, pinned: str) -> io.BytesIO:
    data = file.read_bytes()
    if (found := hashlib.sha256(data).hexdigest()) != pinned:
        sys.exit(f"{file.name} has the hash {found}, but pins.json says {pinned}.")
    return io.BytesIO(data)


def _add_npm_packages(folder: Path, pins: dict[str, str]) -> None:
    downloads, served = folder / "downloads", folder / "served"
    downloads.mkdir(parents=True)
    _run("npm", "pack", "--silent", "--pack-destination", downloads, *pins)
    for pin, digest in pins.items():
        name, archive = pin.partition("@")[0], downloads / f"{pin.replace('@', '-')}.tgz"
        with tarfile.open(fileobj=_checked(archive, digest)) as package:
            for member in package:
                if file := package.extractfile(member):
                    write(folder / "npm" / name / member.name.partition("/")[2], file.read())
        for license_file in (folder / "npm" / name).glob("LICENSE*"):
            write(folder / "licenses" / pin, license_file.read_bytes())
    npm = folder / "npm"
    for name in _PYODIDE_FILES:
        write(served / name, (npm / "pyodide" / name).read_bytes())
    modules = {own.name: own for own in (npm / "linebreak/src").glob("*.js")}
    modules |= {name: npm / path for name, path in _NEEDED_BY_LINEBREAK.items()}
    del modules["generate_data.js"]
    for name, module in modules.items():
        # A worker has no map of imports, so a package's name has to become a path.
        text = re.sub(
            rb"from '#?(unicode-trie|zlib|fflate)'", rb"from './\1.js'", module.read_bytes()
        )
        write(served / "linebreak" / name, text)


def _add_wheels(folder: Path, pins: dict[str, str]) -> None:
    downloads = folder / "wheels"
    platforms = [f"--platform={own}" for own in _PLATFORMS]
    options = ["--quiet", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:"]
    target = [*platforms, f"--python-version={_PYTHON}", f"--dest={downloads}"]
    _run(sys.executable, "-m", "pip", "download", *options, *target, *pins)
    for pin, digest in pins.items():
        start = pin.replace("-", "_").replace("==", "-")
        [file] = (own for own in downloads.iterdir() if own.name.lower().startswith(f"{start}-"))
        with ZipFile(_checked(file, digest)) as wheel:
            names = [name for name in wheel.namelist() if not name.endswith("/")]
            licenses = [wheel.read(name) for name in names if _LICENSE.search(name)]
            if not licenses:
                sys.exit(f"{file.name} holds no license.")
            write(folder / "licenses" / pin, b"\n\n".join(licenses))
            for name in names:
                if not (_UNUSED.search(name) or _LICENSE.search(name)):
                    write(folder / "libraries" / name, wheel.read(name))


def _add_standard_library(folder: Path) -> None:
    """Add it as bytecode, which spares every visit some seconds of compiling."""
    sources = folder / "standard"
    with ZipFile(folder / "npm/pyodide/python_stdlib.zip") as archive:
        used = [name for name in archive.namelist() if not _UNUSED_STANDARD.match(name)]
        archive.extractall(sources, used)
    compile_below(sources, folder)
    with ZipFile(folder / "served/python_stdlib.zip", "w") as archive:
        for file in sorted(own for own in sources.rglob("*") if own.is_file()):
            entry = ZipInfo(file.relative_to(sources).as_posix())
            archive.writestr(entry, file.read_bytes(), ZIP_DEFLATED, 9)
    own_license = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    write(folder / "licenses/Python", own_license.read_bytes())
