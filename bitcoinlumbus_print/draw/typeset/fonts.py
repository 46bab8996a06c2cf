"""Load font files as fonts that can be shaped and embedded."""

import hashlib
from collections.abc import Iterable, Mapping
from functools import lru_cache

import uharfbuzz as hb

from bitcoinlumbus_print.load.source import SHIPPED_LAYOUTS
from bitcoinlumbus_print.model.edition import FontFile
from bitcoinlumbus_print.model.findings import Findings, quoted
from bitcoinlumbus_print.model.layout import FontFiles
from bitcoinlumbus_print.model.rulebook import Face
from bitcoinlumbus_print.model.text import Text

_WEIGHTS: dict[Face, int] = {"text": 400, "strong": 600, "heading": 600, "italic": 400}
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_METRIC_TABLES = {"head", "hhea", "hmtx", "maxp"}
# A PDF holds glyphs that are already chosen and placed, and in one color.
_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"MATH", b"STAT", b"COLR", b"CPAL", b"SVG ")
# Values of fsType, with which a font's maker limits its use.
_NO_EMBEDDING = 0x0002
_NO_SUBSETS_OR_OUTLINES = 0x0300


class UnusableFontError(Exception):
    """A font cannot be embedded, for the reason that the message gives."""


class Font:
    """A font file. A variable font is held at one weight."""

    def __init__(self, face: hb.Face, digest: str, weight: int) -> None:
        self.face = face
        self.units: int = face.upem
        self.characters = frozenset(map(chr, face.unicodes)).difference(map(chr, range(0x20)))
        self._axes = {
            axis.tag: min(max(weight, axis.min_value), axis.max_value)
            for axis in face.axis_infos
            if axis.tag == "wght"
        }
        self.shaper = hb.Font(face)
        self.shaper.set_variations(self._axes)
        self.weight: float = self.shaper.get_style_value(hb.StyleTag.WEIGHT)
        self.name: str = face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or digest
        self.family: str = (
            face.get_name(hb.OTNameIdPredefined.TYPOGRAPHIC_FAMILY)
            or face.get_name(hb.OTNameIdPredefined.FONT_FAMILY)
            or digest
        )
        self._identity = f"{digest}@{self.weight:g}"

    def __repr__(self) -> str:
        return self._identity

    def subset(self, glyphs: Iterable[int]) -> hb.Face:
        """Return a static font with only these glyphs, which keep their numbers."""
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(set(glyphs))
        wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in _UNUSED_TABLES})
        wanted.flags = (
            hb.SubsetFlags.RETAIN_GIDS
            | hb.SubsetFlags.NOTDEF_OUTLINE
            | hb.SubsetFlags.DESUBROUTINIZE
            | hb.SubsetFlags.DOWNGRADE_CFF2
            | hb.SubsetFlags.CFF_IDENTITY_CHARSET
        )
        if self.face.has_var_data:
            wanted.pin_all_axes_to_default(self.face)
            for tag, value in self._axes.items():
                wanted.pin_axis_location(self.face, tag, value)
        try:
            subset = hb.subset(self.face, wanted)
        except RuntimeError as error:
            raise UnusableFontError("its glyphs cannot be copied") from error
        tables = set(subset.table_tags)
        if not tables & {"glyf", "CFF "} or not tables >= _METRIC_TABLES:
            raise UnusableFontError("its outlines or widths cannot be copied")
        return subset


def load_fonts(
    files: FontFiles, read: Mapping[str, FontFile], findings: Findings
) -> dict[Face, list[Font]]:
    """Return, for each face, the fonts to try in turn for a character."""

    def load(name: Text) -> dict[int, Font] | None:
        file = read[name]
        fault = file.fault
        try:
            if not fault:
                return _parse(file.data)
        except UnusableFontError as error:
            fault = (
                f"cannot be embedded: {error}. Use another TrueType (.ttf) or OpenType (.otf) "
                "file; WOFF and bitmap fonts do not work"
            )
        findings.add(file.code, f"The font {quoted(name)} {fault}.", name.where)
        return None

    def stand_in() -> dict[int, Font]:
        return _parse((SHIPPED_LAYOUTS / "fonts/Inter-Regular.ttf").read())

    own = {face: load(getattr(files, face)) or stand_in() for face in _WEIGHTS}
    fallback = [weights for weights in map(load, files.fallback) if weights]
    return {
        face: [
            own[face][weight],
            own["text"][weight],
            *_nearest_weight_first([weights[weight] for weights in fallback], weight),
        ]
        for face, weight in _WEIGHTS.items()
    }


def _nearest_weight_first(fonts: list[Font], weight: int) -> list[Font]:
    """Sort the fonts of each family by their nearness to this weight. Families keep their order."""
    families = [font.family for font in fonts]
    return sorted(fonts, key=lambda font: (families.index(font.family), abs(font.weight - weight)))


@lru_cache(maxsize=16)
def _parse(data: bytes) -> dict[int, Font]:
    """Return the file's font at each weight that a face asks for."""
    face = hb.Face(data)
    if not face.glyph_count or not _OUTLINE_TABLES.intersection(face.table_tags):
        raise UnusableFontError("it holds no outlines that can be read")
    limits = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if limits == _NO_EMBEDDING or limits & _NO_SUBSETS_OR_OUTLINES:
        raise UnusableFontError("its maker does not allow it")
    digest = hashlib.sha256(data).hexdigest()[:12]
    fonts: dict[int, Font] = {}
    font = None
    for weight in sorted(set(_WEIGHTS.values())):
        if font is None or face.has_var_data:
            font = Font(face, digest, weight)
            # What would fail while a PDF is written fails now.
            font.subset(range(face.glyph_count))
        fonts[weight] = font
    return fonts
