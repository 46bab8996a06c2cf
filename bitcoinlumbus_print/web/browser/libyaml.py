"""Stand in for libyaml with PyYAML's own parser. That is slow, so each text is parsed once."""

import hashlib
import pickle
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml


def prepared_name(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def parsed(text: str) -> list[yaml.Event]:
    return list(yaml.parse(text, yaml.BaseLoader))


def stand_in(prepared: Path) -> None:
    """Give PyYAML its missing loader. `prepared` has the pickled events of the shipped texts."""

    @lru_cache(maxsize=64)
    def events_of(text: str) -> list[yaml.Event]:
        file = prepared / prepared_name(text)
        events: list[yaml.Event] = (
            pickle.loads(file.read_bytes()) if file.exists() else parsed(text)
        )
        return events

    class ReplayingLoader(yaml.BaseLoader):
        def __init__(self, text: str) -> None:
            super().__init__(text)
            self._waiting = events_of(text)[::-1]

        def check_event(self, *kinds: Any) -> bool:
            return bool(self._waiting) and (not kinds or isinstance(self._waiting[-1], kinds))

        def peek_event(self) -> Any:
            return self._waiting[-1]

        def get_event(self) -> Any:
            return self._waiting.pop()

    yaml.__dict__["CBaseLoader"] = ReplayingLoader
