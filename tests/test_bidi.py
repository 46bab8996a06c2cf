"""Levels by Unicode's bidirectional algorithm, worked out from its rules."""

import pytest

from bitcoinlumbus_print.draw.typeset.bidi import levels


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        # After Hebrew, a sign joins its number. After Arabic (rule W2), it stays outside.
        ("א 50%", [1, 1, 2, 2, 2]),
        ("ع 50%", [1, 1, 2, 2, 1]),
        ("א 1-2", [1, 1, 2, 2, 2]),
        ("ع 1-2", [1, 1, 2, 1, 2]),
        ("ع a 1-2", [1, 1, 2, 2, 2, 2, 2]),
    ],
)
def test_digits_after_arabic_letters_count_as_arabic_numbers(text, expected):
    assert levels(text, True) == expected
