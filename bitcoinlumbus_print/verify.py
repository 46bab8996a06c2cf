"""A released import path. The code is in `jobs.verify`."""

from bitcoinlumbus_print.jobs.verify import Verified, verify_output

__all__ = ["Verified", "verify_output"]
