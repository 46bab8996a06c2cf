"""Match a bank's categories to the edition's topics, or make topics of them."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from bitcoinlumbus_print.jobs.fitting.entries import slip_for
from bitcoinlumbus_print.load.banks.question import Notes, OptionNeededError, Question, Remedy
from bitcoinlumbus_print.load.banks.words import words_of
from bitcoinlumbus_print.model.card import Card
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import CannotRunError, counted, quoted, suggestion
from bitcoinlumbus_print.model.game import entry_named

_EXAMPLES = 3
# As in "Science: Computers" and "Biology/Cells".
_BETWEEN_PARTS = re.compile(r"\s*[:/>]+\s*")
# A longer name would print too small on a card's band and in the rulebook.
_LONGEST_NAME = 24
_LONGEST_SMALL_WORD = 3
_NUMBERING = re.compile(r"^[\d.)]+\s+")


class Topics:
    """The edition's topics. A new one is written as its name, which `fit` then lists."""

    def __init__(self, edition: Edition, prints: Callable[[str], bool]) -> None:
        self._game, self._prints = edition.game, prints
        self._words = words_of(edition.game.language).topics
        self._cards, self._symbols = edition.cards, len(edition.look.layout.topics)
        self._used = _topics_of(self._cards)

    @property
    def _room(self) -> int:
        return self._symbols - len(self._used)

    def release(self, leaving: Collection[str]) -> None:
        """Forget the topics that only the cards with these ids have: a bank has renamed them."""
        self._used = _topics_of(card for card in self._cards if card.id not in leaving)

    def named(self, word: str) -> str:
        """Return the topic that has this id or name, or ""."""
        if topic := entry_named(word, self._game.topics):
            return str(topic.id)
        return next((own for own in self._used if own.casefold() == word.casefold()), "")

    def chosen(self, word: str | None) -> str:
        """Return the topic that --topic means, which may be a new one, or "" for none."""
        if not word or self.named(word):
            return self.named(word or "")
        listed = self._game.topics
        if self._room < 1 or slip_for(word, listed):
            hint = suggestion(word, (topic.id for topic in listed))
            raise CannotRunError(f"This edition has no topic {quoted(word)}. {hint}")
        return self._name(word)

    def give(
        self, questions: Sequence[Question], earlier: Mapping[str, str], default: str, notes: Notes
    ) -> None:
        """Set each question's topic. `earlier` says where an earlier import put each category."""
        sizes = Counter(question.topic for question in questions)
        found = {word: self._found(word, earlier, default) for word in sizes}
        unknown = Counter({word: size for word, size in sizes.items() if not found[word]})
        if default:
            found |= dict.fromkeys(unknown, default)
            self._tell_of_default(list(filter(None, unknown)), default, notes)
        elif unknown:
            found |= self._new_topics(unknown, set(filter(None, found.values())), notes)
        if questions and not any(found.values()) and not earlier:
            raise self._topic_needed(list(filter(None, unknown)))
        has_idle_topics = self._has_idle_topics()
        for question in questions:
            if not found[question.topic]:
                question.reject(self._fault(question.topic, has_idle_topics=has_idle_topics))
            question.topic = found[question.topic]

    def _found(self, category: str, earlier: Mapping[str, str], default: str) -> str:
        """Return a category's topic, or "". In "Science: Computers", the last part counts first."""
        is_own_deck = not self._used and not default
        parts = [] if is_own_deck else reversed(_BETWEEN_PARTS.split(category))
        named = (self.named(own) for own in (category, *parts) if own)
        return next(filter(None, named), "" if default else earlier.get(category, ""))

    def _tell_of_default(self, unknown: Sequence[str], default: str, notes: Notes) -> None:
        if unknown:
            remedy = " Without --topic, they become topics." if self._room >= len(unknown) else ""
            notes.add(
                f"The categories {_examples(unknown)} all went to the topic {default}.{remedy}"
            )

    def _new_topics(self, sizes: Counter[str], given: set[str], notes: Notes) -> dict[str, str]:
        """Return a topic for each category that can have one."""
        if list(sizes) == [""] and len(self._used) == 1:
            return {"": self._used[0]}
        room = self._room - len(given.difference(self._used))
        if not self._used:
            return self._first_topics(sizes, room, notes)
        listed = [own for own in self._game.topics if own.id in self._used]
        fresh = self._names([word for word in sizes if word and not slip_for(word, listed)])
        if len(set(fresh.values())) > room:
            fresh = {}
        elif fresh:
            notes.add(f"New topics: {_examples(fresh.values())}.")
        return dict.fromkeys(sizes, self.named(self._words["rest"])) | fresh

    def _first_topics(self, sizes: Counter[str], room: int, notes: Notes) -> dict[str, str]:
        """Return the topics of an edition that has no cards yet: as many as there are symbols."""
        whole, rest = self._words["all"], self._words["rest"]
        categories = [word for word in sizes if word]
        if not categories and room == self._room:
            notes.add(
                f"The bank has no topics, so all cards have one, {quoted(whole)}. With a column "
                '"Topic", players have more kinds of markers to collect.'
            )
            return {"": whole}
        names = self._names(categories)
        if len(set(names.values())) > room:
            names = (
                self._names(categories, by_first_part=True) if _have_groups(categories) else names
            )
        totals = Counter[str]()
        for word, name in names.items():
            totals[name] += sizes[word]
        if len(totals) + ("" in sizes) > room:
            count = len(totals) + self._room - room
            kept = dict(totals.most_common(max(0, room - 1)))
            names = {word: name for word, name in names.items() if name in kept}
            notes.add(
                f"The bank has {counted(count, 'topic')}, and the game has symbols for "
                f"{self._room}. The largest stay, and the others are now {quoted(rest)}."
            )
        elif "" in sizes:
            notes.add(f"{counted(sizes[''], 'question')} without a topic went to {quoted(rest)}.")
        if cut := [name for word, name in names.items() if name.casefold() != word.casefold()]:
            notes.add(
                f"Names of topics were shortened or replaced to print on a card: {_examples(cut)}."
            )
        return dict.fromkeys(sizes, rest) | names

    def _names(self, categories: Sequence[str], *, by_first_part: bool = False) -> dict[str, str]:
        """Return a name that prints for each category. Different ones get different names."""
        names: dict[str, str] = {}
        by_gist: dict[str, str] = {}
        for category in categories:
            own = _BETWEEN_PARTS.split(category)[0] if by_first_part else category
            gist = " ".join(own.casefold().split())
            if gist not in by_gist:
                name = self._name(own)
                twins = sum(
                    other.casefold().startswith(name.casefold()) for other in by_gist.values()
                )
                is_taken = name.casefold() in map(str.casefold, by_gist.values())
                by_gist[gist] = f"{name} {twins + 1}" if is_taken else name
            names[category] = by_gist[gist]
        return names

    def _name(self, category: str) -> str:
        """Return the category, or else its last part, or as many of that one's words as print."""
        last = next(filter(None, reversed(_BETWEEN_PARTS.split(category))), category)
        words = _NUMBERING.sub("", last).replace("_", " ").split()
        # A name does not end in "and" or "of".
        counts = [
            n for n in range(len(words) - 1, 0, -1) if len(words[n - 1]) > _LONGEST_SMALL_WORD
        ]
        shorter = (" ".join(words[:count]).rstrip(",;(") for count in (len(words), *counts))
        names = (own for own in (category, last, *shorter) if 0 < len(own) <= _LONGEST_NAME)
        return next(filter(self._prints, names), self._words["rest"])

    def _fault(self, category: str, *, has_idle_topics: bool) -> str:
        if topic := slip_for(category, [own for own in self._game.topics if own.id in self._used]):
            return f"a topic that looks like a slip for {quoted(topic.name)}. Correct or reword it"
        if category and has_idle_topics:
            return (
                "a topic for which no symbol is left. Delete the retired cards of a topic that has "
                "no others, or use one of the edition's"
            )
        return "no topic of this edition. Import again with --topic to add these"

    def _has_idle_topics(self) -> bool:
        """Tell whether the symbols have run out while a topic has only retired cards."""
        in_play = _topics_of(card for card in self._cards if not card.retired)
        return self._room < 1 and len(in_play) < len(self._used)

    def _topic_needed(self, unknown: Sequence[str]) -> OptionNeededError:
        has = f" (it has {_examples(unknown)})" if unknown else ""
        return OptionNeededError(
            f"The bank names none of this edition's topics{has}. They are: "
            f'{", ".join(self._used)}. For a game of this bank alone, run "init DIR --from FILE".',
            Remedy("Give one for its cards, such as", ["--topic", self._used[0]]),
        )


def _topics_of(cards: Iterable[Card]) -> list[str]:
    return list(dict.fromkeys(str(card.topic) for card in cards if card.topic))


def _have_groups(categories: Iterable[str]) -> bool:
    """Tell whether categories such as "Science: Computers" fall into several groups."""
    return len({_BETWEEN_PARTS.split(category)[0] for category in categories}) > 2


def _examples(words: Iterable[str]) -> str:
    names = list(dict.fromkeys(words))
    more = ", ..." if names[_EXAMPLES:] else ""
    return ", ".join(quoted(name, 30) for name in names[:_EXAMPLES]) + more
