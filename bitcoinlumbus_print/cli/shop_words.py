"""The closing words of "export shop"."""

from bitcoinlumbus_print.jobs.export_shop import Exported
from bitcoinlumbus_print.model.findings import counted
from bitcoinlumbus_print.write.shop.order_sheet import ORDER_SHEET


def shop_advice(exported: Exported) -> list[str]:
    order, folder = exported.order, exported.folder
    cards = counted(len(exported.kit.deck.cards), "card")
    lines = [f"Wrote {counted(len(order.contents), 'file')} for {cards} to {folder}."]
    if order.pictures:
        for line in order.lines:
            scale = f", at {line.scale:.0%}" if line.scale != 1 else ""
            lines.append(f"  {line.made_of}{scale}: {line.quantity}, {line.files}")
        lines += order.remarks + order.warnings
    elif exported.press:
        lines.append(f"They are CMYK and PDF/X-4, for {exported.press.name}.")
    else:
        lines.append("They are RGB. For CMYK and PDF/X-4, give the shop's profile with --icc.")
    if ORDER_SHEET in order.contents:
        lines.append(f"{folder / ORDER_SHEET} says what to order.")
    return [
        *lines,
        "Every back is different. Check the pairs and the vendor's template before you order.",
    ]
