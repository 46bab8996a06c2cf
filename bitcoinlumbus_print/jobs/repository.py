"""The files that a new edition needs as a git repository: its CI workflows, and what to ignore."""

import json
import re
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

from bitcoinlumbus_print import GENERATOR
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.text import read_text
from bitcoinlumbus_print.model.findings import CannotRunError, quoted

WORKFLOW = ".github/workflows/cards.yml"
_WORKFLOWS = (WORKFLOW, ".github/workflows/pages.yml")
SOURCE_VARIABLE = "BITCOINLUMBUS_PRINT_SOURCE"
# An address, or the path of a wheel in the edition's repository. Never a bare package name.
_INSTALL_ADDRESS = re.compile(
    r"(?:git\+(?:https?|ssh)://|https://)[\w./:@%+~#=&?-]+|[\w./+-]+\.whl"
)


def _installed_from() -> str | None:
    """Return the public address that this installation came from, if it recorded one."""
    try:
        origin = json.loads(metadata.distribution(GENERATOR).read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return None
    url = urlsplit(origin.get("url", ""))
    if url.scheme != "https":
        return None
    address = url._replace(netloc=url.netloc.rpartition("@")[2]).geturl()
    if vcs := origin.get("vcs_info"):
        address = f"{vcs['vcs']}+{address}@{vcs['commit_id']}"
    return str(address) if _INSTALL_ADDRESS.fullmatch(address) else None


def install_address(given: str | None) -> str | None:
    """Return the address from which CI installs this program: the given one, or else its own."""
    if given and not _INSTALL_ADDRESS.fullmatch(given):
        raise CannotRunError(
            f"{quoted(given)} is not an address to install from. This program is on no "
            "package index: give a git+https:// address, or the address or path of a wheel."
        )
    return given or _installed_from()


def repository_files(folder: File, install_from: str | None) -> dict[str, bytes]:
    """Return those that the folder does not have yet."""
    files = {".gitignore": b"/output/\n/printer.yaml\n~$*\n.~lock.*\n"}
    for name in _WORKFLOWS:
        workflow = read_text(File(Path(__file__).with_name("workflows") / Path(name).name))
        if install_from:
            variable = "${{ vars." + SOURCE_VARIABLE + " }}"
            workflow = workflow.replace(variable, json.dumps(install_from))
        files[name] = workflow.encode()
    return {name: data for name, data in files.items() if not (folder / name).exists()}
