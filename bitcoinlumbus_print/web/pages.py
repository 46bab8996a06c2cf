"""Collect the files of a page: its own, and the gallery's that both pages share."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from bitcoinlumbus_print.load.source import SHIPPED_LAYOUTS, File

_PAGES = File(Path(__file__).with_name("page"))
_FONTS = {
    "heading.ttf": "SourceSerif4-SemiBold.ttf",
    "text.ttf": "Inter-Regular.ttf",
    "strong.ttf": "Inter-SemiBold.ttf",
}


def page_files(page: str, **values: object) -> dict[str, bytes]:
    """Return the files of "preview" or "workshop" by their addresses. `values` fill its HTML."""
    served = [
        file
        for folder in ("shared", "words", page)
        for file in (_PAGES / folder).files("")
        if file.suffix != ".html"
    ]
    files = {file.path.relative_to(_PAGES.path).as_posix(): file.read() for file in served}
    for name, font in _FONTS.items():
        files[f"shared/{name}"] = (SHIPPED_LAYOUTS / "fonts" / font).read()
    templates = Environment(loader=FileSystemLoader(_PAGES.path), autoescape=True)
    files["index.html"] = templates.get_template(f"{page}/index.html").render(values).encode()
    return files
