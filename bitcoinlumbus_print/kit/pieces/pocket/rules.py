"""The pocket game's rules on one page, each beside the advice on doing it with paper."""

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.flow import Slab, flow
from bitcoinlumbus_print.draw.layout import REST, columns
from bitcoinlumbus_print.draw.shapes import Box, line, rectangle
from bitcoinlumbus_print.draw.typeset.lines import SetText
from bitcoinlumbus_print.kit.pieces.covers import unlock_rule
from bitcoinlumbus_print.kit.pieces.expedition_pass import victory_conditions
from bitcoinlumbus_print.kit.pieces.ornaments import bullet
from bitcoinlumbus_print.kit.pieces.pocket.page import (
    from_top,
    page_box,
    page_head,
    set_spans,
    set_text,
)
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.model.findings import ContentError
from bitcoinlumbus_print.model.rulebook import Face, Span
from bitcoinlumbus_print.model.text import Text

# The labels of each rule's heading, its text, and the advice on it.
_RULES = (
    ("goal_head", "goal", "goal_advice"),
    ("setup_head", "setup", "setup_advice"),
    ("turn_head", "turn", "turn_advice"),
    ("new_head", "new", "new_advice"),
    ("harbor_head", "harbor", "harbor_advice"),
    ("final_head", "final", "final_advice"),
    ("markers_head", "markers_rule", "markers_advice"),
    ("route_head", "route", ""),
    ("empty_head", "empty", "empty_advice"),
)
_CASES = {"new": ("right", "wrong"), "harbor": ("free", "stuck", "helped", "wrong")}
_ADVICE_SHARE = 0.39
# On a narrower page, advice stands below its rule.
_SIDE_BY_SIDE = 150.0
_GUTTER, _PADDING = 3.0, 2.4
# Above and below each row, as far as the page has room.
_LEAST_AIR, _MOST_AIR = 0.9, 2.6
_BELOW_HEAD = 1.5
_INDENT = 4.0


def rules_pages(studio: Studio, subtitle: str) -> list[Drawing]:
    """Return the rules: one page, or more in large print."""
    page, name = page_box(studio), studio.label("pocket.rules")

    def head(counter: str) -> Drawing:
        return page_head(studio, studio.game.title, counter, subtitle, "ship")

    top = head(f"{name} 0/0").height + _BELOW_HEAD
    pairs = [(_heading(studio), _advice(studio, "advice", "strong"))]
    for head_key, key, advice_key in _RULES:
        pairs.append((_rule(studio, head_key, key), _advice(studio, advice_key, "text")))
    spare = page.height - top - sum(_row(studio, *pair, 0).height for pair in pairs)
    air = max(_LEAST_AIR, min(_MOST_AIR, (spare - 0.1) / 2 / len(pairs)))
    slabs = [Slab(_row(studio, *pair, air), wide=True) for pair in pairs]
    if max(slab.drawing.height for slab in slabs) > page.height - top:
        message = 'A rule of the pocket game is longer than a page. Shorten it under "pocket".'
        raise ContentError("no-room", message, name.where)
    flowed, pages = flow(slabs, page.width, page.height - top), []
    for number, own in enumerate(flowed, 1):
        pages.append(Drawing(page.width, page.height))
        pages[-1].place(head(f"{name} {number}/{len(flowed)}" if flowed[1:] else ""))
        pages[-1].place(own.drawing, 0, top)
    return pages


def _advice(studio: Studio, key: str, face: Face) -> SetText | None:
    words = studio.label(f"pocket.{key}") if key else Text()
    width = _places(studio)[1].width - 2 * _PADDING
    return set_spans(studio, [Span(words, face)], width) if words else None


def _places(studio: Studio) -> tuple[Box, Box]:
    """Return where a rule stands and where its advice does, from left to right."""
    page = page_box(studio)._replace(height=0)
    if page.width < _SIDE_BY_SIDE:
        return page, page
    rule, advice = columns(page, REST, _ADVICE_SHARE * page.width, gap=_GUTTER)
    return rule, advice


def _heading(studio: Studio) -> Drawing:
    width = _places(studio)[0].width
    block = set_text(studio, studio.label("pocket.rules"), "pocket_head", width)
    drawing = Drawing(width, block.height)
    drawing.letter(block, drawing.box, studio.colors.rust)
    return drawing


def _rule(studio: Studio, head_key: str, key: str) -> Drawing:
    width, ink = _places(studio)[0].width, studio.colors.ink
    head = studio.label(f"pocket.{head_key}")
    spans = [
        Span(Text(f"{head} ", head.where), "strong"),
        Span(studio.label(f"pocket.{key}"), "text"),
    ]
    drawing = Drawing(width, 0)
    drawing.height = from_top(drawing, set_spans(studio, spans, width), 0, 0, width, ink)
    for item in _listed(studio, key):
        block = set_spans(studio, item, width - _INDENT)
        bullet(studio, drawing, (1.6, drawing.height + block.height / len(block.lines) / 2))
        drawing.height = from_top(drawing, block, _INDENT, drawing.height, width - _INDENT, ink)
    return drawing


def _listed(studio: Studio, key: str) -> list[list[Span]]:
    """Return the items below a rule: the conditions of victory, the levels, or its cases."""
    if key == "goal":
        return [
            [Span(studio.label(f"victory.{own}"), "text")] for own in victory_conditions(studio)
        ]
    if key != "turn":
        return [[Span(studio.label(f"pocket.{key}_{own}"), "text")] for own in _CASES.get(key, ())]
    items = []
    for level in studio.game.levels:
        said = f"{unlock_rule(studio, level)}. {studio.label('level.move', level=level)}."
        name = Text(f"{level.name} · ", level.name.where)
        items.append([Span(name, "strong"), Span(Text(said, level.name.where), "text")])
    return items


def _row(studio: Studio, rule: Drawing, advice: SetText | None, air: float) -> Drawing:
    """Draw a rule with its advice on a tinted panel, beside it or below it."""
    colors, page, (left, panel) = studio.colors, page_box(studio), _places(studio)
    is_beside = panel.x > left.x
    top = 0 if is_beside else rule.height + 2 * air
    below = top + advice.height + 2 * air if advice else 0
    row = Drawing(page.width, max(rule.height + 2 * air, below))
    if advice or is_beside:
        panel = panel._replace(y=top, height=row.height - top)
        row.paint(rectangle(panel), colors.shallows)
        row.paint(rectangle(panel._replace(width=0.8)), colors.teal)
    row.stroke(line((0, row.height - 0.15), (page.width, row.height - 0.15)), colors.wave, 0.2)
    row.place(rule, 0, air)
    if advice:
        words = panel.inset(_PADDING, 0).moved(0.4, 0)
        from_top(row, advice, words.x, top + air, words.width, colors.ink)
    return row
