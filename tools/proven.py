"""List the shipped drawings, rules and site templates as sound. The tests hold them to it."""

from bitcoinlumbus_print.load.proven import PROVEN_LIST, proven_line
from bitcoinlumbus_print.load.source import SHIPPED_CONTENT, SHIPPED_LAYOUTS

if __name__ == "__main__":
    lines = [
        proven_line(f"{folder}/{file.name}", file.read())
        for folder in ("art", "site", "symbols")
        for file in (SHIPPED_LAYOUTS / folder).files("")
    ]
    lines.append(proven_line("rules.md", (SHIPPED_CONTENT / "rules.md").read()))
    PROVEN_LIST.write_bytes("".join(f"{line}\n" for line in lines).encode())
