"""Artwork as SVG for the site."""

from markupsafe import Markup

from bitcoinlumbus_print.model.artwork import ArtShape, Artwork

_FORMATS = {"m": "M%.1f %.1f", "l": "L%.1f %.1f", "c": "C" + " ".join(["%.1f"] * 6), "h": "Z"}


def svg_markup(artwork: Artwork, colors: tuple[tuple[str, str], ...], tint: str | None) -> Markup:
    """Redrawn from its shapes, so that no script or link in the file reaches the site."""
    drawn = "".join(map(_path_markup, artwork.colored(colors, tint)))
    width, height = (f"{side:.1f}".removesuffix(".0") for side in artwork.frame)
    # Symbols are already cut to their frame, and an id would repeat wherever a page holds several.
    if not tint:
        frame = f'<clipPath id="frame"><rect width="{width}" height="{height}"/></clipPath>'
        drawn = f'{frame}<g clip-path="url(#frame)">{drawn}</g>'
    return Markup(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'aria-hidden="true">{drawn}</svg>'
    )


def _path_markup(shape: ArtShape) -> str:
    data = "".join(_FORMATS[operator] % values for operator, values in shape.outline)
    paint = f'fill="{shape.fill or "none"}"' + ' fill-rule="evenodd"' * shape.even_odd
    if shape.stroke:
        pen = shape.pen
        paint += f' stroke="{shape.stroke}" stroke-width="{pen.weight:.2f}"'
        paint += f' stroke-linecap="{pen.cap}" stroke-linejoin="{pen.join}"'
        if pen.join == "miter":
            paint += f' stroke-miterlimit="{pen.miter_limit:.2f}"'
    return f'<path {paint} d="{data}"/>'
