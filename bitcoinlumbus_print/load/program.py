"""Name the state of this program and its libraries. Another state may paint differently."""

import hashlib
import os
import sys
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# The libraries that shape the output, as their folders are named when they are installed.
LIBRARIES = (
    "cssselect2", "icu4py", "jinja2", "markdown_it_py", "pillow", "pypdfium2", "pyphen", "qrcode",
    "reportlab", "skia_pathops", "tinycss2", "uharfbuzz",
)  # fmt: skip


@cache
def program_digest() -> str:
    state = hashlib.sha256(repr([sys.version_info[:2], library_versions()]).encode())
    for folder, folders, names in os.walk(_PACKAGE):
        folders[:] = sorted(set(folders) - {"__pycache__", "shipped"})
        for name in sorted(names):
            if name.endswith(".py"):
                state.update(Path(folder, name).read_bytes())
    return state.hexdigest()


def library_versions() -> list[str]:
    """Return each library's name and version. Asking importlib.metadata would slow every build."""
    installed = (
        path.stem.lower() for folder in sys.path for path in Path(folder).glob("*.dist-info")
    )
    return sorted({name for name in installed if name.partition("-")[0] in LIBRARIES})
