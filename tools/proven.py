"""List the shipped drawings and site templates as sound. The tests then hold them to that."""

from bitcoinlumbus_print.load.proven import PROVEN_LIST, proven_line
from bitcoinlumbus_print.load.source import SHIPPED_LAYOUTS

if __name__ == "__main__":
    lines = [
        proven_line(f"{folder}/{file.name}", file.read())
        for folder in ("art", "site", "symbols")
        for file in (SHIPPED_LAYOUTS / folder).files("")
    ]
    PROVEN_LIST.write_bytes("".join(f"{line}\n" for line in lines).encode())
