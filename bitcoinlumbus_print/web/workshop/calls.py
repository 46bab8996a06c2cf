"""The few functions that the page calls. Both ways of running it send the same JSON here."""

import traceback
from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec import Struct

from bitcoinlumbus_print import api
from bitcoinlumbus_print.web.workshop import pictures, printing, progress, saving, steps
from bitcoinlumbus_print.web.workshop.remarks import Remarks
from bitcoinlumbus_print.web.workshop.wording import RefusedError, Reply, Said
from bitcoinlumbus_print.web.workshop.work import Upload, Work


class _Request(Struct, frozen=True):
    """The name of a `call`, and those arguments that it takes."""

    call: str
    work: Work = Work()
    file: Upload = Upload("", b"")
    picture: str = ""
    large: bool = False
    since: str = ""
    text: str = ""


_CALLS: dict[str, Callable[[_Request], Reply]] = {
    "questions": lambda asked: steps.questions_step(asked.work),
    "game": lambda asked: steps.game_step(asked.work),
    "look": lambda asked: steps.look_step(asked.work),
    "print": lambda asked: printing.print_step(asked.work),
    "picture": lambda asked: {"png": pictures.painted(asked.picture, large=asked.large)},
    "download": lambda asked: printing.download(asked.work),
    "download_changes": lambda asked: printing.download_changes(
        asked.work, asked.since, asked.text
    ),
    "save": lambda asked: saving.save(asked.work),
    "open": lambda asked: saving.open_saved(asked.file),
}


def _errors_of(failed: api.CheckFailedError, work: Work) -> Reply:
    """Return the errors that stop a call, each with its row if the sheet could be read."""
    imported = None
    with suppress(api.CheckFailedError, RefusedError):
        imported = steps.imported_by(work.questions)
    remarks = Remarks(failed.outcome.findings, imported).all_errors()
    errors = [{"remark": remark, "place": place} for remark, place in remarks]
    return {"refused": Said("refused.errors"), "errors": errors}


def answer(request: bytes, listener: progress.Listener) -> bytes:
    """Return a call's reply as JSON, with bytes in base64. One that fails is `refused`."""
    progress.listener.set(listener)
    asked = _Request("")
    try:
        asked = msgspec.json.decode(request, type=_Request)
        if asked.call not in _CALLS:
            raise api.CannotRunError(f"There is no call {asked.call!r}.")
        reply = _CALLS[asked.call](asked)
    except RefusedError as error:
        reply = {"refused": error.said, "about": error.about}
    except api.CheckFailedError as error:
        reply = _errors_of(error, asked.work)
    except (api.CannotRunError, api.ContentError, msgspec.DecodeError) as error:
        reply = {"refused": Said("refused.other", text=str(error))}
    except MemoryError:
        reply = {"refused": Said("refused.memory")}
    except Exception as error:  # The page must always hear back.
        traceback.print_exception(error)
        reply = {"refused": Said("refused.fault", text=repr(error))}
    return msgspec.json.encode(reply, enc_hook=str)
