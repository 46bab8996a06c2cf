"""Two imports into one edition take turns."""

import subprocess
import sys

from support.banks import HEADER, METALS, as_csv, imported


def test_both_banks_are_kept_with_ids_of_their_own(edition):
    own = edition([])
    command = [sys.executable, "-m", "bitcoinlumbus_print", "import", "--topic", "money"]
    banks = [
        own.write(f"{name}/bank.csv", as_csv(HEADER, [asked, *choices, "A"]))
        for name, asked, choices in (("a", "Which is yellow?", METALS), ("b", "A gas?", "NXYZ"))
    ]
    imports = [subprocess.Popen([*command, bank, *own.options[:4]]) for bank in banks]
    assert [process.wait() for process in imports] == [0, 0]
    assert sorted(card["id"] for card in imported(own)) == ["Q001", "Q002"]
