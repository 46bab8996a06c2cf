"""What scripts for the first release call. New ones use `api.verify`."""

from pathlib import Path

from bitcoinlumbus_print.jobs.verify import Verified as Verified
from bitcoinlumbus_print.jobs.verify import read_back
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.write.manifest import Manifest


def verify_output(output: Path, manifest: Manifest) -> list[str]:
    return read_back(File(output), manifest)[0]
