"""Write the rules as HTML, with links to chapters and with tables that stack on a phone."""

from collections.abc import Callable, Sequence
from itertools import cycle, pairwise
from typing import Any

from markdown_it.token import Token
from markupsafe import Markup

from bitcoinlumbus_print.kit.pieces.book_table import WIDE_TABLE
from bitcoinlumbus_print.load.markdown import markdown_parser


def rules_html(markdown: str, fill: Callable[..., Markup]) -> Markup:
    """Return the rules as HTML. `fill` fills in the templates of pictures and of the whole."""
    parser = markdown_parser()
    tokens = parser.parse(markdown)
    chapters = _name_chapters(tokens)
    _name_cells(tokens)
    for link in (child for token in tokens for child in token.children or ()):
        if not str(link.attrs.get("href", "")).lower().startswith(("http://", "https://")):
            link.attrs.pop("href", None)
    # A picture has a paragraph of its own, but may be a list, which no <p> can hold.
    for opening, inline, closing in zip(tokens, tokens[1:], tokens[2:], strict=False):
        contents = [child.type for child in inline.children or ()]
        if opening.type == "paragraph_open" and contents == ["image"]:
            opening.hidden = closing.hidden = True

    def picture(_renderer: Any, siblings: Sequence[Token], index: int, *_: Any) -> str:
        image = siblings[index]
        drawn = fill(
            "rules-picture.html", name=image.attrs["src"], caption=_words(image), chapters=chapters
        )
        # As plain text: added to Markup, the HTML around it would be escaped.
        return str(drawn)

    def table(renderer: Any, *token: Any) -> str:
        return f'<div class="table" tabindex="0">{renderer.renderToken(*token)}'

    parser.add_render_rule("image", picture)
    parser.add_render_rule("hr", lambda *_: "")
    parser.add_render_rule("table_open", table)
    parser.add_render_rule("table_close", lambda *_: "</table></div>")
    # A heading is three tokens: its opening, its text and its closing.
    title_end = 3 if tokens and tokens[0].tag == "h1" else 0
    title, body = (
        Markup(parser.renderer.render(part, parser.options, {}))
        for part in (tokens[:title_end], tokens[title_end:])
    )
    return fill("rules-text.html", heading=title, body=body)


def _words(token: Token) -> str:
    if token.children is not None:
        return "".join(map(_words, token.children))
    return " " if token.type.endswith("break") else token.content


def _name_chapters(tokens: Sequence[Token]) -> dict[str, str]:
    """Give each chapter an id, and return their titles by id."""
    chapters: dict[str, str] = {}
    for opening, inline in pairwise(tokens):
        if opening.type == "heading_open" and opening.tag == "h2" and opening.level == 0:
            opening.attrs["id"] = name = f"chapter-{len(chapters) + 1}"
            chapters[name] = _words(inline)
    return chapters


def _name_cells(tokens: Sequence[Token]) -> None:
    """Give each cell its column's heading, which it shows when a phone stacks a wide table."""
    headings: list[str] = []
    for token, following in pairwise(tokens):
        match token.type:
            case "table_open":
                table, headings = token, []
            case "th_open":
                headings.append(_words(following))
            case "thead_close":
                columns = cycle(headings)
                if len(headings) >= WIDE_TABLE:
                    table.attrs["class"] = "stacking"
            case "td_open":
                token.attrs["data-column"] = next(columns)
