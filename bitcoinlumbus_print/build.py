"""A released import path. The code is in `jobs.build`."""

from bitcoinlumbus_print.jobs.build import Leftovers, build_parts, documents_of

__all__ = ["Leftovers", "build_parts", "documents_of"]
