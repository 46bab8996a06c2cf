"""Chromium draws an SVG file, and the site's redrawing of it. The two must look alike."""

import io

import pytest
from PIL import Image, ImageChops, ImageFilter

from bitcoinlumbus_print.load.artwork import read_artwork
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.write.site.pages import svg_markup

PEN = 'fill="none" stroke="teal" stroke-width="3"'
DRAWINGS = {
    "curves": f'<path {PEN} d="M2 9q5-9 9 0t9 0T30 9m-28 9c3 9 6-9 9 0s6 9 9 0zl9 9S30 40 38 20"/>',
    "arcs": f'<path {PEN} d="M5 9a9 5 30 1 0 9 4a1 2 0 01 9 9A8 8 0 1130 30a0 1 0 0 0-20 5"/>',
    "shapes": '<rect x="5%" y="2" width="1em" height="9" ry="30"/><ellipse cx="30" cy="9" rx="8" '
    f'ry="4" fill="hsl(30 90% 50%)"/><polyline {PEN} points="2,38 9,20 14,38 19,30"/>',
    "transforms": f'<circle {PEN} r="6" transform="rotate(20 9 9)translate(20,14) skewX(30)"/>'
    '<rect width="9" height="5" style="transform: rotate(.4turn); transform-origin: center"/>',
    "dashes": f'<circle {PEN} cx="20" cy="20" r="15" stroke-dasharray="7,5 3" '
    'stroke-dashoffset="4" stroke-linecap="square"/>',
    "paint order": '<circle cx="20" cy="20" r="9" stroke="red" stroke-width="9" '
    'paint-order="stroke"/>',
    "cascade": "<style>#a{fill:red} g>.b{fill:blue;stroke:lime!important}"
    "@media (prefers-color-scheme:dark){*{fill:pink}}</style><g color='gold' stroke-width='3'>"
    '<circle id="a" class="b" cx="9" cy="9" r="7" style="stroke:red"/>'
    '<circle class="b" cx="29" cy="29" r="7" style="fill:currentColor"/></g>',
    "symbols": '<symbol id="s" viewBox="0 0 2 4" preserveAspectRatio="xMaxYMin slice">'
    '<circle cx="1" cy="2" r="1.2"/></symbol><use href="#s" x="3" width="16" height="16" '
    'fill="red"/><svg x="20" y="20" width="12" height="9"><circle r="14"/></svg>',
    "clips": '<clipPath id="c" transform="translate(4)"><circle cx="9" cy="9" r="9"/><path '
    'clip-rule="evenodd" d="M9 9h20v20H9zm9 9h6v6h-6z"/></clipPath><g clip-path="url(#c)" '
    'transform="scale(1.1)"><circle cx="20" cy="20" r="12" stroke="red" stroke-width="4"/></g>',
    "overflow": '<g visibility="hidden"><circle r="20"/><circle cx="40" cy="20" r="12" '
    'visibility="visible"/></g>',
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_the_redrawn_picture_looks_like_the_file(browser, tmp_path, name):
    path = tmp_path / "drawing.svg"
    path.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">{DRAWINGS[name]}</svg>'
    )
    redrawn = svg_markup(read_artwork(File(path), is_symbol=False), (), None)
    pictures = []
    # The redrawing gets a wider window, in which it must still keep to its frame.
    for markup, width in ((path.read_text(), 400), (redrawn, 600)):
        page = browser.new_page(viewport={"width": 600, "height": 400})
        style = (
            f"body{{margin:0}} body>svg{{display:block;margin:auto;width:{width}px;height:400px}}"
        )
        page.set_content(f"<style>{style}</style><body>{markup!s}")
        pictures.append(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
        page.close()
    assert pictures[0].convert("L").getextrema()[0] < 128
    difference = ImageChops.difference(*pictures).convert("L").filter(ImageFilter.MinFilter(3))
    assert difference.getextrema()[1] < 20
