"""Work out the size and the pattern of an address's QR code.

qrcode supplies the standard's tables and fixed patterns. Its own encoding would take a third of
a deck's build, so the rest works here on whole symbols held as integers. A property test holds
the result equal to the library's.
"""

from bisect import bisect_left
from functools import cache, lru_cache
from itertools import zip_longest
from operator import itemgetter
from typing import Any

from qrcode import LUT
from qrcode.base import gexp, glog, rs_blocks
from qrcode.constants import ERROR_CORRECT_M
from qrcode.main import QRCode
from qrcode.util import BIT_LIMIT_TABLE

QUIET_ZONE = 4
MIN_MODULE = 0.4
_BYTE_MODE = 0b0100
_PADDING = b"\xec\x11"


def capacity(version: int) -> int:
    """Return how many bytes a code holds, after its mode and length."""
    return int(BIT_LIMIT_TABLE[ERROR_CORRECT_M][version] - 4 - _length_bits(version)) // 8


def version_for(address: str) -> int:
    """Return the smallest version that holds the address, or 41 if none does."""
    return bisect_left(range(1, 41), len(address.encode()), key=capacity) + 1


def modules_across(version: int) -> int:
    """Return a code's width in modules, with the quiet zone."""
    return _side(version) + 2 * QUIET_ZONE


@lru_cache(maxsize=256)
def pattern(address: str) -> tuple[str, ...]:
    """Return the code as rows of "1" for dark and "0" for light, without the quiet zone."""
    version = version_for(address)
    size = _side(version)
    data = _data_modules(_codewords(address.encode(), version), version)
    best = min((data ^ blank for blank in _blanks(version)), key=lambda s: _penalty(s, size))
    bits = f"{best:0{size * (size + 1)}b}"
    return tuple(bits[start : start + size] for start in range(0, len(bits), size + 1))


def _side(version: int) -> int:
    return 17 + 4 * version


def _length_bits(version: int) -> int:
    return 8 if version < 10 else 16


def _codewords(text: bytes, version: int) -> bytes:
    """Return mode, length, text and padding, in interleaved blocks with their error correction."""
    blocks, length_bits = rs_blocks(version, ERROR_CORRECT_M), _length_bits(version)
    header = _BYTE_MODE << length_bits | len(text)
    # Four zero bits end the text, and with the mode's four make whole bytes.
    message = (header << 8 * len(text) | int.from_bytes(text)) << 4
    data = message.to_bytes(1 + length_bits // 8 + len(text)) + _PADDING * capacity(version)
    parts, checks = [], []
    for block in blocks:
        part, data = data[: block.data_count], data[block.data_count :]
        parts.append(part)
        checks.append(_error_correction(part, block.total_count - block.data_count))
    columns = (*zip_longest(*parts), *zip(*checks, strict=True))
    return bytes(byte for column in columns for byte in column if byte is not None)


def _error_correction(data: bytes, length: int) -> bytes:
    """Return the Reed-Solomon remainder, worked out a byte at a time."""
    multiples, top = _generator_multiples(length), 8 * (length - 1)
    remainder = 0
    for byte in data:
        leading, rest = divmod(remainder, 1 << top)
        remainder = rest << 8 ^ multiples[leading ^ byte]
    return remainder.to_bytes(length)


@cache
def _generator_multiples(length: int) -> list[int]:
    logs = [glog(term) for term in LUT.rsPoly_LUT[length][1:]]
    products = (bytes(gexp(log + glog(factor)) for log in logs) for factor in range(1, 256))
    return [0, *map(int.from_bytes, products)]


def _data_modules(codewords: bytes, version: int) -> int:
    """Return the data's modules as one integer: row by row, with an empty bit after each row."""
    bits = f"{int.from_bytes(codewords):0{8 * len(codewords)}b}0"
    return int("".join(itemgetter(*_arrangement(version, 8 * len(codewords)))(bits)), 2)


@cache
def _arrangement(version: int, count: int) -> list[int]:
    """Return the bit that each module takes. Bits snake through column pairs, from the right."""
    size = _side(version)
    # Column 6 holds the timing pattern, and is skipped.
    rights = [column if column > 6 else column - 1 for column in range(size - 1, 0, -2)]
    path = (
        row * (size + 1) + column
        for turn, right in enumerate(rights)
        for row in range(size)[:: 1 if turn % 2 else -1]
        for column in (right, right - 1)
    )
    # With all bits set, exactly the modules that hold data change.
    changed = _drawn(version, 0, 0xFF, count) ^ _drawn(version, 0, 0, count)
    holds_data = f"{changed:0{size * (size + 1)}b}"
    bit_at = {place: bit for bit, place in enumerate(p for p in path if holds_data[p] == "1")}
    return [bit_at.get(place, count) for place in range(len(holds_data))]


@cache
def _blanks(version: int) -> list[int]:
    """Return, for each mask, the symbol whose data is all zero."""
    return [_drawn(version, mask, 0, 0) for mask in range(8)]


def _drawn(version: int, mask: int, byte: int, bits: int) -> int:
    code: QRCode[Any] = QRCode(version, ERROR_CORRECT_M, border=0)
    code.data_cache = [byte] * (bits // 8)
    code.makeImpl(False, mask)
    return int("".join("".join("01"[bool(dark)] for dark in row) + "0" for row in code.modules), 2)


def _penalty(dark: int, size: int) -> int:
    """Return the penalty of ISO/IEC 18004. A shift by `step` moves along a row or down a column."""
    down = size + 1
    light = _all_modules(size) ^ dark
    points = 10 * int(abs(dark.bit_count() / size**2 * 100 - 50) / 5)
    for step in (1, down):
        dark_pairs, light_pairs = dark & dark >> step, light & light >> step
        for pairs in (dark_pairs, light_pairs):
            if step == 1:
                points += 3 * (pairs & pairs >> down).bit_count()
            fives = pairs & pairs >> 2 * step & pairs >> 3 * step
            # A run of 5 + n modules costs 3 + n: one for each five in it, and two for its start.
            points += fives.bit_count() + 2 * (fives & ~(fives >> step)).bit_count()
        # What looks like a finder pattern, 1011101, with four light modules before or after it.
        ends = dark & light >> step & light >> 5 * step & dark >> 6 * step
        finders = ends & dark_pairs >> 2 * step & dark >> 4 * step
        gaps = light_pairs & light_pairs >> 2 * step
        points += 40 * (finders & gaps >> 7 * step).bit_count()
        points += 40 * (gaps & finders >> 4 * step).bit_count()
    return points


@cache
def _all_modules(size: int) -> int:
    return int(("1" * size + "0") * size, 2)
