"""Write typeset lines as PDF text operators.

Shaping joins, parts and reorders characters, but the text layer must read as typed, and
Ghostscript garbles a glyph that stands for several characters. So each character gets one glyph.
In a cluster the first is a real one, and the others are invisible. What else the cluster shows,
such as an accent, is drawn as an outline.
"""

from typing import NamedTuple

import uharfbuzz as hb

from bitcoinlumbus_print.draw.drawing import Lettering
from bitcoinlumbus_print.draw.typeset.fonts import Font
from bitcoinlumbus_print.draw.typeset.lines import MM_PER_PT
from bitcoinlumbus_print.draw.typeset.shaping import Glyph, Run
from bitcoinlumbus_print.write.embedded_font import EM, EmbeddedFont
from bitcoinlumbus_print.write.inks import Inks

GLYPH_BOX = (-4 * EM, -4 * EM, 4 * EM, 4 * EM)
_ALIGNMENTS = {"left": 0.0, "center": 0.5, "right": 1.0}
# The font keeps its size in points, so that tools report the true size.
_POINTS_UPRIGHT = f"{MM_PER_PT:.6f} 0 0 {-MM_PER_PT:.6f}"
# Widths are rounded. Within a word, this many thousandths of an em may add up uncorrected.
_DRIFT = 2
# Readers sort characters by their place, so invisible ones begin this far within their cluster.
_NARROWEST = 20


class GlyphOutline(NamedTuple):
    font: Font
    number: int

    def operators(self) -> str:
        """Return a path that fills the glyph in the current color, at `EM` units to the em."""
        path: list[str] = []
        scale = EM / self.font.units

        def add(operator: str, *values: float) -> None:
            path.extend([*(f"{value * scale:.1f}" for value in values), operator])

        # HarfBuzz turns quadratic curves into cubic ones for a pen that takes no others.
        pen = hb.DrawFuncs()
        pen.set_move_to_func(lambda x, y, _: add("m", x, y))
        pen.set_line_to_func(lambda x, y, _: add("l", x, y))
        pen.set_cubic_to_func(lambda *values: add("c", *values[:6]))
        pen.set_close_path_func(lambda _: add("h"))
        self.font.shaper.draw_glyph(self.number, pen, None)
        return " ".join([*path, "f"]) if path else ""


class _State(NamedTuple):
    """How glyphs are shown. `rise` is in ems. Invisible ones are `squeezed` to a percentage."""

    font: str
    rise: float = 0
    squeezed: float | None = None

    def after(self, old: "_State", size: float) -> str:
        """Return the operators that change the `old` state to this one."""
        change = f"/{self.font} {size:g} Tf" if self.font != old.font else ""
        if self.rise != old.rise:
            change += f" {self.rise * size:.3f} Ts"
        if self.squeezed != old.squeezed:
            change += f" 3 Tr {self.squeezed:.4f} Tz" if self.squeezed else " 0 Tr 100 Tz"
        return change


class _Code(NamedTuple):
    """A glyph with one meaning, as a TJ array holds it."""

    state: _State
    written: str
    width: int


class _Shown(NamedTuple):
    """A run, as the contents of TJ arrays and the glyphs that are drawn beside them."""

    arrays: list[tuple[_State, str]]
    outlines: list[Glyph]


class Letterer:
    """Paints the text of one document, and collects the fonts that it needs."""

    def __init__(self, inks: Inks) -> None:
        self._inks = inks
        self.fonts: list[EmbeddedFont] = []
        self._subsets: dict[Font, list[EmbeddedFont]] = {}
        self._codes: dict[tuple[Font, int, str], _Code] = {}
        self._shown: dict[Run, _Shown] = {}

    def paint(self, item: Lettering) -> tuple[str, list[tuple[GlyphOutline, str]]]:
        """Return the text object, and the outlines that complete it, each with its matrix."""
        block, box = item.block, item.box
        em, scale = block.em, block.em / EM
        parts, outlines = [f"{self._inks.text(item.color, block.size)} BT"], []
        state = _State("")
        for index, line in enumerate(block.lines):
            x = box.x + (box.width - line.width * em) * _ALIGNMENTS[item.align]
            y = box.y + block.baseline(index)
            parts.append(f" {_POINTS_UPRIGHT} {x:.3f} {y:.3f} Tm")
            opened = False
            for run in line.runs:
                arrays, drawn = self._shown.get(run) or self._show(run)
                for wanted, array in arrays:
                    if wanted != state or not opened:
                        closing = "]TJ" if opened else ""
                        parts.append(f"{closing}{wanted.after(state, block.size)}[")
                        state, opened = wanted, True
                    parts.append(array)
                for glyph in drawn:
                    corner = f"{x + glyph.x * em:.3f} {y - glyph.y * em:.3f}"
                    matrix = f"{scale:.7f} 0 0 {-scale:.7f} {corner}"
                    outlines.append((GlyphOutline(run.font, glyph.number), matrix))
                x += run.width * em
            parts.append("]TJ" if opened else "")
        parts.append(_State(state.font).after(state, block.size) + " ET")
        return "".join(parts).replace("><", ""), outlines

    def subset_for(self, font: Font, number: int, char: str) -> str:
        """Note that a copied page uses this glyph, and return the name of its subset."""
        return self._code(font, number, char).state.font

    def _show(self, run: Run) -> _Shown:
        shown = self._shown[run] = _Shown([], [])
        if advances := run.letter_advances():
            self._show_letters(run, advances, shown)
        else:
            self._show_clusters(run, shown)
        return shown

    def _show_letters(self, run: Run, advances: list[tuple[int, int]], shown: _Shown) -> None:
        """Encode a plain run quickly: one glyph to a character, and only kerning between them."""
        font, scale, arrays = run.font, EM / run.font.units, shown.arrays
        state, array, ahead = None, "", 0.0
        for char, (number, advance) in zip(run.text, advances, strict=True):
            key = (font, number, char)
            own, written, width = self._codes.get(key) or self._code(*key)
            if own != state:
                if state:
                    arrays.append((state, array))
                state, array = own, ""
            if abs(ahead) > _DRIFT:
                array += str(round(ahead))
                ahead -= round(ahead)
            array += written
            ahead += width - advance * scale
        if state:
            arrays.append((state, f"{array}{round(ahead)} " if round(ahead) else array))

    def _show_clusters(self, run: Run, shown: _Shown) -> None:
        font, clusters, pen = run.font, run.clusters(), 0.0
        reals = [next((g for g in glyphs if g.advance), glyphs[0]) for _, glyphs in clusters]
        ends = [*(real.x * EM for real in reals), run.width * EM][1:]

        def move_to(x: float, state: _State) -> None:
            nonlocal pen
            if back := round(pen - x):
                shown.arrays.append((state, f"{back} "))
                pen -= back

        for (text, glyphs), real, end in zip(clusters, reals, ends, strict=True):
            # Characters stand in the order of their glyphs, and readers turn them around again.
            first, *others = list(text[::-1] if run.level % 2 else text)
            shown.outlines.extend(glyph for glyph in glyphs if glyph is not real)
            code = self._code(font, real.number, first)
            state = code.state._replace(rise=real.y)
            move_to(real.x * EM, state)
            shown.arrays.append((state, code.written))
            pen += code.width
            if others:
                # They fill the rest of the cluster, or a reader would take that for a space.
                move_to(min(pen, end - _NARROWEST), state)
                unseen = [
                    self._code(font, _stand_in(font, char) or real.number, char) for char in others
                ]
                natural = sum(code.width for code in unseen)
                percent = round(100 * (end - pen) / natural, 4) if natural else 100
                shown.arrays.extend((c.state._replace(squeezed=percent), c.written) for c in unseen)
                pen += natural * percent / 100
            if real is reals[-1]:
                move_to(end, state)

    def _code(self, font: Font, number: int, char: str) -> _Code:
        """Return a glyph's code. A subset gives a glyph one meaning, so a second needs another."""
        if known := self._codes.get((font, number, char)):
            return known
        subsets = self._subsets.setdefault(font, [])
        subset = next((subset for subset in subsets if number not in subset.glyphs), None)
        if subset is None:
            subset = EmbeddedFont(font, f"F{len(self.fonts)}")
            subsets.append(subset)
            self.fonts.append(subset)
        width = round(font.shaper.get_glyph_h_advance(number) * EM / font.units)
        subset.glyphs[number] = (char, width)
        code = _Code(_State(subset.name), f"<{number:04X}>", width)
        self._codes[font, number, char] = code
        return code


def _stand_in(font: Font, char: str) -> int | None:
    """Return the character's own glyph, except a mark's, which readers take for another line."""
    number: int | None = font.shaper.get_nominal_glyph(ord(char))
    return number if number and font.shaper.get_glyph_h_advance(number) else None
