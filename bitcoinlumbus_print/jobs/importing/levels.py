"""Match a bank's difficulties to the edition's levels."""

import re
from collections.abc import Mapping, Sequence

from bitcoinlumbus_print.load.banks.question import Notes, Question
from bitcoinlumbus_print.load.banks.words import difficulty_of
from bitcoinlumbus_print.model.findings import CannotRunError, counted, quoted, suggestion
from bitcoinlumbus_print.model.game import Level, entry_named

# As in "3", "Level 2" and "Year 7".
_NUMBERED = re.compile(r"\D*(\d{1,4})(?:\.0)?\D*")
_MOST_NAMED = 8


def chosen_level(word: str | None, levels: Sequence[Level]) -> str:
    """Return the id that --level means, or "" if it was not given."""
    if not word:
        return ""
    if level := entry_named(word, levels):
        return str(level.id)
    hint = suggestion(word, (level.id for level in levels))
    raise CannotRunError(f"This edition has no level {quoted(word)}. {hint}")


def levels_for(words: Sequence[str], levels: Sequence[Level]) -> dict[str, str]:
    """Return each known difficulty's level. A scale of numbers is shared out over the levels."""
    numbers = {word: int(match[1]) for word in words if (match := _NUMBERED.fullmatch(word))}
    lowest = min(numbers.values(), default=1)
    # A bank of levels 2 and 3 has no easy questions, but one of years 7 and 8 has.
    lowest = min(1, lowest) if lowest <= len(levels) else lowest
    span = max([len(levels) - 1, 1, *(number - lowest for number in numbers.values())])
    shares = {word: (number - lowest) / span for word, number in numbers.items()}
    shares |= {word: share for word in words if (share := difficulty_of(word)) is not None}
    found = {
        word: str(levels[int(share * (len(levels) - 1) + 0.5)].id)
        for word, share in sorted(shares.items(), key=lambda pair: pair[1])
    }
    return found | {word: str(own.id) for word in words if (own := entry_named(word, levels))}


def give_levels(
    questions: Sequence[Question],
    found: Mapping[str, str],
    default: str,
    levels: Sequence[Level],
    notes: Notes,
) -> None:
    words = {question.level for question in questions}
    mapped = [
        f"{word} to {own}"
        for word, own in found.items()
        if word in words and word.lower() not in ("", own)
    ]
    if mapped:
        more = ", ..." if mapped[_MOST_NAMED:] else "."
        notes.add(f"Difficulties became levels: {', '.join(mapped[:_MOST_NAMED])}{more}")
    unknown = [question.level for question in questions if question.level not in found]
    if unknown and not default and not any(words) and len(levels) > 1:
        notes.add(
            f"The bank has no levels, so its cards are {levels[0].id}. --level gives another."
        )
    elif unknown and not default and len(levels) > 1:
        such = next((f", such as {quoted(word, 30)}," for word in unknown if word), "")
        notes.add(
            f"{counted(len(unknown), 'question')} with no known difficulty{such} went to "
            f"{levels[0].id}, the first level. --level gives another."
        )
    for question in questions:
        question.level = found.get(question.level) or default or str(levels[0].id)
