"""A released import path. The code is in `jobs.reprint`."""

from bitcoinlumbus_print.jobs.reprint import (
    Reprint,
    Reprinted,
    changed_parts,
    choose_cards,
    find_edition,
    like_old_kit,
    refuse_forgotten_base_url,
    reprint_cards,
    site_is_behind,
    write_reprint,
)

__all__ = [
    "Reprint",
    "Reprinted",
    "changed_parts",
    "choose_cards",
    "find_edition",
    "like_old_kit",
    "refuse_forgotten_base_url",
    "reprint_cards",
    "site_is_behind",
    "write_reprint",
]
