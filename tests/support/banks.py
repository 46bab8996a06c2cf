"""Importing small banks with the real command line, and reading the result without the product."""

import csv
import io
from functools import cache

import yaml

from bitcoinlumbus_print import api
from support.editions import SHORT_RULES, right_choice, run

HEADER = ["Question", "Option A", "Option B", "Option C", "Option D", "Correct answer"]
METALS = ["Gold", "Silver", "Copper", "Tin"]


def as_csv(*rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def keyed(*keys, choices=METALS):
    return [[f"What is in chest {n}?", *choices, key] for n, key in enumerate(keys, 1)]


def run_import(edition, data, *options, name="bank.csv", topic="money", expect=0):
    path = edition.write(name, data)
    topics = ["--topic", topic] if topic else []
    return run("import", path, *edition.options[:4], *topics, *options, expect=expect).output


def imported(edition):
    return [
        card
        for path in sorted(edition.cards.glob("imported*.yaml"), key=lambda path: path.stem)
        for card in yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
    ]


def answers(edition):
    return [right_choice(card) for card in imported(edition)]


def choices(card):
    return [card[letter] for letter in "abcd" if letter in card]


@cache
def _empty_files():
    return dict(api.init({}, empty=True).files) | {"content/rules.md": SHORT_RULES}


class Game:
    """An edition in memory that started empty, and takes in what each import returns."""

    def __init__(self):
        self.files = dict(_empty_files())

    def take(self, bank, name="bank.csv", **options):
        """A bank is text, bytes, or the files of a folder."""
        data = bank if isinstance(bank, dict) else {name: bank}
        data = {name: own.encode() if isinstance(own, str) else own for name, own in data.items()}
        self.last = api.import_bank(self.files, data, **options)
        self.files |= self.last.files
        return self.last

    def edit(self, old, new):
        [name] = [
            name for name, data in self.files.items() if "imported" in name and old.encode() in data
        ]
        self.files[name] = self.files[name].replace(old.encode(), new.encode(), 1)

    @property
    def cards(self):
        names = sorted((name for name in self.files if "/imported" in name), key=len)
        return [card for name in names for card in yaml.load(self.files[name], yaml.CBaseLoader)]

    @property
    def faults(self):
        return {question.place.number: question.fault for question in self.last.left_out}


def read(bank, name="bank.csv", **options):
    """Return each card as its question, choices and right choice, and the faults by row."""
    game = Game()
    game.take(bank, name, **options)
    return [(own["question"], choices(own), right_choice(own)) for own in game.cards], game.faults
