"""The layout's text styles, complete and sound."""

from msgspec.structs import replace

from bitcoinlumbus_print.model.findings import Findings, Where, quoted, suggestion
from bitcoinlumbus_print.model.layout import Layout, TextStyle
from bitcoinlumbus_print.model.text import Text

# The styles that take their size from a key under "card", unless they have their own.
_CARD_KEYS = {
    "question": "question_size",
    "answer": "question_size",
    "choice": "text_size",
    "explanation": "text_size",
}


def with_sized_styles(layout: Layout) -> Layout:
    def sized(name: str, style: TextStyle) -> TextStyle:
        if style.size or name not in _CARD_KEYS:
            return style
        key = _CARD_KEYS[name]
        return replace(style, size=getattr(layout.card, key), places={"size": layout.card.at(key)})

    return replace(
        layout, styles={name: sized(name, style) for name, style in layout.styles.items()}
    )


def enlarged_styles(layout: Layout, shipped: Layout, findings: Findings) -> dict[str, Where]:
    """Also reports styles that nothing uses, and sizes that a floor overrules."""
    enlarged = {}
    for name, style in layout.styles.items():
        if name not in shipped.styles:
            message = f"There is no style {quoted(name)}. {suggestion(name, shipped.styles)}"
            findings.add("unknown-field", message, name.where)
        elif style.size > shipped.styles[Text(name)].size:
            enlarged[str(name)] = style.at("size")
        floor = style.min_size or (layout.card.min_size if name in _CARD_KEYS else 0)
        if floor > style.size > 0:
            message = (
                f'"min_size" is {floor:g} pt, so this size of {style.size:g} pt prints as that.'
            )
            findings.note(message, style.at("size"))
    return enlarged
