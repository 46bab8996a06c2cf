"""Embed the glyphs that a document uses in reportlab's document, as a Type 0 font."""

import hashlib
import re
import struct
from collections.abc import Callable
from string import ascii_uppercase

import uharfbuzz as hb
from reportlab.pdfbase import pdfdoc

from bitcoinlumbus_print.draw.typeset.fonts import Font

# PDF measures glyphs in thousandths of an em.
EM = 1000
_MOST_IN_A_BLOCK = 100
_SYMBOLIC = 4
_BOX_OFFSET_IN_HEAD = 36
_TO_UNICODE = """\
/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
{blocks}
endcmap
CMapName currentdict /CMap defineresource pop
end
end
"""


class EmbeddedFont:
    """A subset of a font. A glyph's code is its number in the font file."""

    def __init__(self, font: Font, name: str) -> None:
        self.font = font
        self.name = name
        # For each glyph, the character that it stands for and its width.
        self.glyphs: dict[int, tuple[str, int]] = {}

    def add_to(self, document: pdfdoc.PDFDocument) -> None:
        refer_to: Callable[[object], object] = document.Reference

        def add(entries: dict[str, object]) -> object:
            return refer_to(pdfdoc.PDFDictionary(entries))

        def add_stream(content: bytes, **entries: object) -> object:
            filters = [pdfdoc.PDFZCompress] if document.compression else []
            stream = pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), content, filters)
            return refer_to(stream)

        subset, name = self.font.subset(self.glyphs), self._subset_name()
        kind: dict[str, object]
        if "glyf" in subset.table_tags:
            data = subset.blob.data
            program = {"FontFile2": add_stream(data, Length1=len(data))}
            kind = {"Subtype": "/CIDFontType2", "CIDToGIDMap": "/Identity"}
        else:
            data = subset.reference_table("CFF ").data
            program = {"FontFile3": add_stream(data, Subtype="/CIDFontType0C")}
            kind = {"Subtype": "/CIDFontType0"}
        widths = " ".join(f"{code}[{width}]" for code, (_, width) in sorted(self.glyphs.items()))
        descendant = {
            "Type": "/Font",
            "BaseFont": name,
            "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            "FontDescriptor": add({"FontName": name, **self._metrics(), **program}),
            "W": f"[{widths}]",
            **kind,
        }
        # reportlab gives every page and form this one dictionary of fonts.
        fonts = document.idToObject[pdfdoc.BasicFonts]
        assert isinstance(fonts, pdfdoc.PDFDictionary)
        fonts[self.name] = add(
            {
                "Type": "/Font",
                "Subtype": "/Type0",
                "BaseFont": name,
                "Encoding": "/Identity-H",
                "DescendantFonts": pdfdoc.PDFArray([add(descendant)]),
                "ToUnicode": add_stream(self._to_unicode().encode()),
            }
        )

    def _subset_name(self) -> str:
        """Return the font's name with a tag that is this subset's own, also in a merged PDF."""
        digest = hashlib.sha256(ascii((self.font, sorted(self.glyphs.items()))).encode()).digest()
        tag = "".join(ascii_uppercase[byte % len(ascii_uppercase)] for byte in digest[:6])
        return f"/{tag}+{re.sub('[^A-Za-z0-9-]', '', self.font.name)}"

    def _metrics(self) -> dict[str, object]:
        shaper, scale = self.font.shaper, EM / self.font.units
        head = self.font.face.reference_table("head").data
        box = struct.unpack_from(">4h", head, _BOX_OFFSET_IN_HEAD)
        extents = shaper.get_font_extents("ltr")
        capitals = shaper.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
        return {
            "Type": "/FontDescriptor",
            "Flags": _SYMBOLIC,
            "FontBBox": pdfdoc.PDFArray([round(edge * scale) for edge in box]),
            "ItalicAngle": round(shaper.get_style_value(hb.StyleTag.SLANT_ANGLE)),
            "Ascent": round(extents.ascender * scale),
            "Descent": round(extents.descender * scale),
            "CapHeight": round(capitals * scale),
            # Required, though only a reader that replaces the font uses it.
            "StemV": round(self.font.weight / 5),
        }

    def _to_unicode(self) -> str:
        entries = [
            f"<{code:04X}> <{text.encode('utf-16-be').hex().upper()}>"
            for code, (text, _) in sorted(self.glyphs.items())
        ]
        lines = []
        for start in range(0, len(entries), _MOST_IN_A_BLOCK):
            block = entries[start : start + _MOST_IN_A_BLOCK]
            lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        return _TO_UNICODE.format(blocks="\n".join(lines))
