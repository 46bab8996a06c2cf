"""Match a bank's categories and difficulties to the edition's topics and levels."""

import re
from collections.abc import Sequence

from bitcoinlumbus_print.load.banks.question import Notes, OptionNeededError, Question, Remedy
from bitcoinlumbus_print.model.findings import CannotRunError, counted, quoted, suggestion
from bitcoinlumbus_print.model.game import Level, Topic, entry_named

# From 0, the first level, to 1, the last.
_DIFFICULTIES = {
    **dict.fromkeys(("very easy", "easy", "beginner", "basic", "simple", "low"), 0.0),
    **dict.fromkeys(("medium", "intermediate", "moderate", "normal", "average"), 0.5),
    **dict.fromkeys(("hard", "very hard", "difficult", "advanced", "expert", "high"), 1.0),
}
_EXAMPLES = 3


def _id_for(word: str, known: Sequence[Level | Topic]) -> str:
    return str(entry.id) if (entry := entry_named(word, known)) else ""


def chosen(word: str | None, known: Sequence[Level | Topic], kind: str) -> str:
    """Return the id that --topic or --level means, or "" if it was not given."""
    if word and not _id_for(word, known):
        hint = suggestion(word, (entry.id for entry in known))
        raise CannotRunError(f"This edition has no {kind} {quoted(word)}. {hint}")
    return _id_for(word or "", known)


def give_topics(
    questions: Sequence[Question], topics: Sequence[Topic], default: str, notes: Notes
) -> None:
    default = default or (topics[0].id if len(topics) == 1 else "")
    found = {question.topic: _topic_for(question.topic, topics) for question in questions}
    unknown = [quoted(category, 30) for category, topic in found.items() if category and not topic]
    examples = ", ".join(unknown[:_EXAMPLES]) + (", ..." if len(unknown) > _EXAMPLES else "")
    if questions and not default and not any(found.values()):
        has = f" (it has {examples})" if unknown else ""
        raise OptionNeededError(
            f"The bank names none of this edition's topics{has}. "
            f"They are: {', '.join(topic.id for topic in topics)}.",
            Remedy("Give one for its cards, such as", ["--topic", topics[0].id]),
        )
    if unknown and default:
        notes.add(f"Categories that are no topic in game.yaml went to {default}: {examples}")
    for question in questions:
        question.topic = found[question.topic] or default
        if not question.topic:
            question.reject("no topic of this edition. Import again with --topic to add these")


def _topic_for(category: str, topics: Sequence[Topic]) -> str:
    """Return a category's topic, or "". In "Science: Computers", the last part counts first."""
    parts = [category, *reversed(re.split(r"[:/>]", category))]
    return next(filter(None, (_id_for(part, topics) for part in parts)), "")


def give_levels(
    questions: Sequence[Question], levels: Sequence[Level], default: str, notes: Notes
) -> None:
    found = _levels_for(list(dict.fromkeys(question.level for question in questions)), levels)
    if mapped := [f"{word} to {level}" for word, level in found.items() if word.lower() != level]:
        notes.add(f"Difficulties became levels: {', '.join(mapped)}.")
    without = sum(question.level not in found for question in questions)
    if without and not default:
        notes.add(
            f"{counted(without, 'question')} with no known difficulty went to {levels[0].id}, "
            "the first level. --level gives another."
        )
    for question in questions:
        question.level = found.get(question.level) or default or str(levels[0].id)


def _levels_for(words: Sequence[str], levels: Sequence[Level]) -> dict[str, str]:
    """Return each difficulty's level. Numbers count from 1 or 0; a longer scale is shared out."""
    numbers = {word: int(word) for word in words if re.fullmatch(r"[0-9]{1,4}", word)}
    lowest = min([1, *numbers.values()])
    span = max([len(levels) - 1, 1, *(number - lowest for number in numbers.values())])
    shares = {word: (number - lowest) / span for word, number in numbers.items()}
    shares |= {word: _DIFFICULTIES[word.lower()] for word in words if word.lower() in _DIFFICULTIES}
    found = {
        word: str(levels[int(share * (len(levels) - 1) + 0.5)].id)
        for word, share in sorted(shares.items(), key=lambda pair: pair[1])
    }
    return found | {word: level for word in words if (level := _id_for(word, levels))}
