"""The workshop has its own words, in three languages, for all that it can be told."""

import ast
import json
import re
from importlib import import_module

import pytest
from support.editions import ROOT
from support.workshop import call, own_work

from bitcoinlumbus_print.model import codes
from bitcoinlumbus_print.web.workshop.page import workshop_files
from bitcoinlumbus_print.web.workshop.wording import said_of

PACKAGE = ROOT / "bitcoinlumbus_print"
PAGE = PACKAGE / "web/page"
WORDS = {path.stem: json.loads(path.read_bytes()) for path in (PAGE / "words").iterdir()}
# The page takes one file at a time, and never a folder.
IMPORTER = [
    path
    for folder in ("load/banks", "jobs/importing")
    for path in sorted((PACKAGE / folder).rglob("*.py"))
    if path.name != "folder.py"
]


def forms(entry):
    return list(entry.values()) if isinstance(entry, dict) else [entry]


def texts_of(node, names):
    """The texts that an expression can give, with a 7 for each value in them."""
    match node:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.Name(id=name) if isinstance(names.get(name), str):
            return [names[name]]
        case ast.JoinedStr(values=parts):
            return ["".join(part_of(part, names) for part in parts)]
        case ast.BoolOp(values=parts) | ast.Dict(values=parts):
            return [text for part in parts for text in texts_of(part, names)]
        case ast.IfExp(body=one, orelse=other):
            return texts_of(one, names) + texts_of(other, names)
    return []


def part_of(part, names):
    if isinstance(part, ast.Constant):
        return part.value
    written = ast.unparse(part.value)
    if written.startswith("counted("):
        return f"7 {part.value.args[1].value}s"
    if written.startswith("MEANINGS"):
        return "letters"
    return '"7"' if written.startswith("quoted(") else next(iter(texts_of(part.value, names)), "7")


def messages_in(path):
    """Every reason and note that is written out in a module of the importer."""
    names = vars(import_module(".".join(path.relative_to(ROOT).with_suffix("").parts)))
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Call(func=ast.Attribute(attr="reject"), args=[first]):
                yield from texts_of(first, names)
            case ast.Call(func=ast.Attribute(value=ast.Name(id="notes"), attr="add")):
                yield from texts_of(node.args[0], names)
            case ast.keyword(arg="fault") | ast.Assign(targets=[ast.Attribute(attr="fault")]):
                yield from texts_of(node.value, names)
            case ast.Assign(targets=[ast.Name(id="_REASONS")]):
                yield from texts_of(node.value, names)
            case ast.FunctionDef(name=name) if name.endswith("_fault"):
                returned = (own.value for own in ast.walk(node) if isinstance(own, ast.Return))
                yield from (text for own in returned for text in texts_of(own, names))


def test_every_reason_and_note_of_the_importer_has_words():
    # One that starts with a value is another, which is listed by itself.
    found = {text for path in IMPORTER for text in messages_in(path)}
    messages = sorted(text for text in found if text and not text.startswith("7 (if not"))
    assert len(messages) > 80
    assert [text for text in messages if said_of(text).say not in WORDS["en"]] == []


def test_every_known_message_has_words():
    lines = (PACKAGE / "web/workshop/messages.txt").read_text(encoding="utf-8").splitlines()
    keys = {line.split()[0] for line in lines if line and not line.startswith("#")}
    assert keys - WORDS["en"].keys() == {"ask.answer"}


def test_every_key_that_the_code_names_has_words():
    sources = [*PAGE.rglob("*.js"), *PAGE.rglob("*.html"), *(PACKAGE / "web").rglob("*.py")]
    named = {
        key
        for path in sources
        for key in re.findall(
            r'(?:say\(|Said\(|data-say[\w-]*=)"([\w.-]+)"', path.read_text("utf-8")
        )
    }
    assert len(named) > 100 and named <= WORDS["en"].keys()
    findings = {
        key.partition(".")[2] for key in WORDS["en"] if key.startswith(("card.", "edition."))
    }
    assert findings - codes.ALL == {"other"}


@pytest.mark.parametrize("language", ["de", "es"])
def test_a_translation_has_every_key_and_placeholder(language):
    def placeholders(words):
        return {
            key: [sorted(set(re.findall(r"\{\w+\}", str(form)))) for form in forms(entry)]
            for key, entry in words.items()
        }

    assert placeholders(WORDS[language]) == placeholders(WORDS["en"])
    copied = [key for key, own in WORDS["en"].items() if own == WORDS[language][key]]
    assert [key for key in copied if len(str(WORDS["en"][key])) > 25] == []


@pytest.mark.parametrize("language", WORDS)
def test_the_words_never_speak_of_yaml_or_options(language):
    assert not re.search(r"(?i)yaml|--\w", json.dumps(WORDS[language]))


@pytest.fixture(scope="module")
def page():
    return workshop_files()


@pytest.mark.parametrize("language", WORDS)
def test_the_example_sheet_makes_a_game_without_a_finding(page, language):
    work = own_work(page[f"example-{language}.xlsx"], "example.xlsx")
    work["questions"]["language"] = language
    reply, look = call("questions", work), call("look", work)
    assert (reply["cards"], len(reply["topics"]), reply["sheet"]["left_out"]) == (9, 3, [])
    assert (look["errors"], look["warnings"], len(look["levels"])) == (0, 0, 2)
    assert [item["name"] for item in look["items"] if item["notes"]] == []


def test_every_symbol_on_offer_has_a_name(page):
    symbols = json.loads(page["facts.json"])["symbols"]
    assert len(symbols) > 12 and {f"symbol.{name}" for name in symbols} < WORDS["en"].keys()
