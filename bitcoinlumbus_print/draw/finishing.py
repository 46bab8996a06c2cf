"""Give a face its true size and direction. It is drawn from the left, at the standard size."""

from bitcoinlumbus_print.draw.drawing import Align, Drawing, Item, Lettering, Placed, Shape
from bitcoinlumbus_print.draw.shapes import Box, Outline

_OPPOSITE: dict[Align, Align] = {"left": "right", "center": "center", "right": "left"}


class Finisher:
    """Enlarges a drawing, and mirrors where things stand, but no letter, code or picture.

    Type gets its true size rather than a scaled one, so that tools which measure it are right.
    """

    def __init__(self, scale: float, *, mirrored: bool) -> None:
        self._scale, self._mirrored = scale, mirrored
        self._done: dict[tuple[Drawing, bool], Drawing] = {}

    def __call__(self, drawing: Drawing) -> Drawing:
        if self._scale != 1 or self._mirrored:
            drawing = self._redrawn(drawing, self._mirrored)
        drawing.finished = True
        return drawing

    def unfinished(self, drawing: Drawing) -> Drawing:
        """Return a part of a face enlarged. The face's own finisher still has to treat it."""
        return self._redrawn(drawing, self._mirrored)

    def _redrawn(self, drawing: Drawing, mirrored: bool) -> Drawing:
        if (drawing, mirrored) not in self._done:
            axis = drawing.width if mirrored else None
            self._done[drawing, mirrored] = Drawing(
                drawing.width * self._scale,
                drawing.height * self._scale,
                drawing.shared,
                [self._item(item, axis) for item in drawing.items],
                drawing.bookmarks,
                [self._box(box, axis) for box in drawing.set_marks],
                regions=[own._replace(box=self._box(own.box, axis)) for own in drawing.regions],
            )
        return self._done[drawing, mirrored]

    def _item(self, item: Item, axis: float | None) -> Item:
        """Return the item enlarged, and mirrored in a drawing of the width `axis` if given."""
        scale = self._scale
        if isinstance(item, Shape):
            dash = tuple(round(length * scale, 3) for length in item.dash)
            return item._replace(
                outline=self._outline(item.outline, axis), weight=item.weight * scale, dash=dash
            )
        if isinstance(item, Placed):
            return self._placed(item, axis)
        if isinstance(item, Lettering):
            block = item.block._replace(size=round(item.block.size * scale, 2))
            align = item.align if axis is None else _OPPOSITE[item.align]
            return Lettering(block, self._box(item.box, axis), align, item.color)
        return item._replace(box=self._box(item.box, axis))

    def _placed(self, item: Placed, axis: float | None) -> Placed:
        inner, sideways = item.drawing, item.turn in (90, 270)
        width = (inner.height if sideways else inner.width) * item.scale
        x, y, _, _ = self._box(Box(item.x, item.y, width, 0), axis)
        clip = item.clip and self._outline(item.clip, axis)
        if inner.finished:
            return Placed(inner, x, y, item.scale * self._scale, item.turn, clip)
        inner = self._redrawn(inner, axis is not None and not sideways)
        return Placed(inner, x, y, item.scale, item.turn, clip)

    def _box(self, box: Box, axis: float | None) -> Box:
        upright = box if axis is None else box._replace(x=axis - box.right)
        return Box(*(length * self._scale for length in upright))

    def _outline(self, outline: Outline, axis: float | None) -> Outline:
        def moved(index: int, value: float) -> float:
            is_x = index % 2 == 0
            return (axis - value if is_x and axis is not None else value) * self._scale

        return [(op, tuple(moved(*pair) for pair in enumerate(values))) for op, values in outline]
