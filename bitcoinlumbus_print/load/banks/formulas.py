"""Turn simple LaTeX, such as $10^{8}$, into text, and find the LaTeX that cannot be."""

import re

from bitcoinlumbus_print.load.banks.markup import shifted

# A dollar sign opens a formula only as in Pandoc, so that "$5 and $10" stays money.
_FORMULA = re.compile(
    r"\\\((.{1,500}?)\\\)|\\\[(.{1,500}?)\\\]|\$\$([^$]+)\$\$"
    r"|(?<![\w$])\$(?=[^\s$(){])([^$\n]+)(?<=[^\s/:,(\"'])\$(?![\w{(])",
    re.DOTALL,
)
_BARE_COMMAND = re.compile(r"\\(?:d?frac|sqrt|text\w*|math\w+|begin|overline|vec)\{")
_SHIFT = re.compile(r"([_^])(?:\{([^{}\\_^]+)\}|(\w))")
_COMMAND = re.compile(r"\\([A-Za-z]+|.)")
_SIGNS = {
    "times": "×", "cdot": "·", "div": "÷", "pm": "±", "leq": "≤", "le": "≤", "geq": "≥", "ge": "≥",
    "neq": "≠", "approx": "≈", "infty": "∞", "pi": "π", "%": "%", ",": " ", " ": " ",
}  # fmt: skip


def without_formulas(text: str) -> str:
    return _FORMULA.sub(lambda formula: _as_text(formula) or formula[0], text)


def formula_fault(text: str) -> str:
    if _BARE_COMMAND.search(text) or not all(map(_as_text, _FORMULA.finditer(text))):
        return "a formula in LaTeX. Type it as plain text, such as 1/10⁸"
    return ""


def _as_text(formula: re.Match[str]) -> str:
    """Return the formula as text, or "" if any of it is not simple."""
    signs = _COMMAND.sub(lambda own: _SIGNS.get(own[1], own[0]), formula[formula.lastindex or 0])
    if re.search(r"[\\{}^_&]", _SHIFT.sub("", signs)):
        return ""
    return _SHIFT.sub(
        lambda own: shifted(own[2] or own[3], "sup" if own[1] == "^" else "sub"), signs
    ).strip()
