"""Our shortcuts must give exactly the code that the qrcode library finds the slow way."""

import qrcode
from hypothesis import given
from hypothesis import strategies as st

from bitcoinlumbus_print.draw.typeset import qr

paths = st.text("abcxyz0189-/._%", max_size=310)
card_paths = st.text("ecn0123456789-", min_size=1, max_size=14).map(lambda name: f"q/c/{name}/")


@given(paths | card_paths)
def test_version_mask_and_pattern_match_the_library(path):
    address = f"https://example.org/{path}"
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_M, border=0)
    code.add_data(address, optimize=0)
    code.make()
    assert qr.version_for(address) == code.version
    assert qr.pattern(address) == tuple("".join("01"[m] for m in row) for row in code.modules)


def test_capacities_are_those_of_level_m():
    assert [qr.capacity(version) for version in (2, 3, 4, 5, 6)] == [26, 42, 62, 84, 106]
    assert [qr.version_for("x" * length) for length in (62, 63)] == [4, 5]
