"""Put the stand-ins in place. The worker calls `start` before it imports anything else."""

import gc
import pickle
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path

# Where "make workshop" puts what it has worked out beforehand.
PREPARED = Path("/prepared")
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def start() -> Callable[[str, Callable[[str, float | None], None]], str]:
    """Return the function that answers the page's calls."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    _stand_in("model.icu", "icu")
    _stand_in("model.pillow", "pillow")
    _stand_in("load.svg.regions", "regions")
    import_module(f"{__package__}.libyaml").stand_in(PREPARED / "yaml")
    # reportlab and qrcode import Pillow, and use it for nothing that is drawn here.
    sys.modules["PIL"] = pillow = module_from_spec(ModuleSpec("PIL", None))
    pillow.__dict__["Image"] = None

    from bitcoinlumbus_print.web.workshop import edition
    from bitcoinlumbus_print.web.workshop.calls import answer

    edition.PREPARED_STARTS.update(pickle.loads((PREPARED / "starts").read_bytes()))
    return lambda request, listener: answer(request.encode(), listener).decode()


def _stand_in(edge: str, name: str) -> None:
    package, _, module = f"bitcoinlumbus_print.{edge}".rpartition(".")
    sys.modules[f"{package}.{module}"] = own = import_module(f"{__package__}.{name}")
    setattr(import_module(package), module, own)
