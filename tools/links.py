"""Opens every source address of an edition with lychee, and names the cards of a dead one.

Exit codes: 0 none is dead, 1 some are, 2 could not check. Options after "--" go to lychee.
"""

import html
import json
import os
import re
import shutil
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from http.client import HTTPException
from pathlib import Path
from typing import Any, Literal, NamedTuple
from urllib.parse import unquote, urldefrag
from urllib.request import urlopen

import click

from bitcoinlumbus_print.cli import github
from bitcoinlumbus_print.cli.terminal import say, say_findings
from bitcoinlumbus_print.load.edition import load_edition
from bitcoinlumbus_print.load.po import translations_in
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.workspace import find_workspace
from bitcoinlumbus_print.model.edition import Folders
from bitcoinlumbus_print.model.findings import CannotRunError, Finding, Findings, Where, counted

# Most sources are on one host, which turns a crowd away.
GENTLY = ("--host-concurrency", "2", "--host-request-interval", "1s")
# The server is there, and wants no robot or no more of them.
REFUSALS = (401, 403, 429)
# No element has these names: a code host's script finds the lines, and a browser the text or page.
SCRIPTED_ANCHOR = re.compile(r"/blob/[^#]*#L\d+(C\d+)?(-L\d+(C\d+)?)?$|#:~:|#page=\d+$")
# With these, some addresses may be missing from the list.
UNREAD = ("bad-source", "syntax", "unreadable-file")
SECONDS = 20
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


class Trouble(NamedTuple):
    kind: Literal["dead", "unchecked"]
    reason: str


def citations(folders: Folders) -> dict[str, dict[str, Where]]:
    """For each address, the cards that cite it. A translation is named only for its own."""
    cited: defaultdict[str, dict[str, Where]] = defaultdict(dict)
    for language in ("", *translations_in(File(folders.content))):
        findings = Findings(draft=True)
        edition = load_edition(folders, None, findings, language)
        if not edition or not edition.all_cards_read or any(f.code in UNREAD for f in findings):
            say_findings(findings)
            raise CannotRunError("Not every source could be read. Mend that first.")
        for card in edition.deck:
            for source in card.sources:
                if source.url and card.id not in cited[source.url]:
                    name = f"{card.id} ({language})" if language else card.id
                    cited[source.url][name] = source.url.where
    return cited


def ask_lychee(addresses: Sequence[str], options: Sequence[str]) -> Iterator[tuple[str, str, Any]]:
    """Each address, the list that lychee puts it in, and its status."""
    if not (program := shutil.which("lychee")):
        raise CannotRunError("Install lychee 0.23 or later, for one from conda-forge.")
    # With a token, lychee lets a repository that exists stand for an anchor that does not.
    environment = {key: value for key, value in os.environ.items() if key != "GITHUB_TOKEN"}
    with tempfile.TemporaryDirectory() as folder:
        # A file for each, as lychee reports an address in a spelling of its own.
        for number, address in enumerate(addresses):
            link = f'<a href="{html.escape(address)}">source</a>'
            Path(folder, f"{number}.html").write_text(link, encoding="utf-8")
        pace = () if "--host-request-interval" in options else GENTLY
        command = [program, "--verbose", "--no-progress", "--format", "json", "--include-fragments"]
        done = subprocess.run(
            [*command, *pace, *options, "--", "."], cwd=folder, env=environment, capture_output=True
        )
    try:
        report = json.loads(done.stdout)
    except ValueError as error:
        raise CannotRunError(f"lychee failed: {done.stderr.decode(errors='replace')}") from error
    # A later list overrides an earlier one: a redirect may end in an error.
    for outcome in ("redirect", "success", "excluded", "timeout", "error"):
        for file, entries in report.get(f"{outcome}_map", {}).items():
            yield addresses[int(Path(file).stem)], outcome, entries[0].get("status", {})


@cache
def page_source(page: str) -> str:
    try:
        with urlopen(page, timeout=SECONDS) as response:
            return str(response.read().decode(errors="replace"))
    except (OSError, HTTPException):
        return ""


def has_prefixed_anchor(address: str) -> bool:
    """GitHub names an anchor "user-content-NAME", and may hold the document in a JSON string."""
    page, anchor = urldefrag(address)
    name = re.escape(f"user-content-{unquote(anchor)}")
    return bool(re.search(rf'\b(id|name)=\\?"{name}\\?"', page_source(page)))


def judge(address: str, outcome: str, status: dict[str, Any]) -> Trouble | None:
    if outcome == "success" or (outcome == "redirect" and status.get("code", 200) < 300):
        if SCRIPTED_ANCHOR.search(address):
            return Trouble("unchecked", "The page opens, but only a browser finds this anchor")
        return None
    if outcome == "excluded":
        return Trouble("unchecked", "lychee passes over this address")
    code, text = status.get("code"), status.get("text", "No answer")
    if code in REFUSALS:
        return Trouble("unchecked", f"The server turns a robot away ({code})")
    if "fragment" in text.lower():
        missing = Trouble("dead", "The page opens, but has no such anchor")
        return None if has_prefixed_anchor(address) else missing
    return Trouble("dead", f"The server answers {code}" if code else text)


def find_trouble(addresses: Sequence[str], options: Sequence[str]) -> dict[str, Trouble]:
    asked = {a: urldefrag(a).url if SCRIPTED_ANCHOR.search(a) else a for a in addresses}
    said = ask_lychee(sorted(set(asked.values())), options) if asked else ()
    answers = {address: (outcome, status) for address, outcome, status in said}
    if unanswered := set(asked.values()) - answers.keys():
        raise CannotRunError(f"lychee says nothing of {min(unanswered)}.")
    judged = {address: judge(address, *answers[asked[address]]) for address in addresses}
    return dict(sorted(((a, t) for a, t in judged.items() if t), key=lambda entry: entry[1].kind))


def report(cited: dict[str, dict[str, Where]], troubles: dict[str, Trouble], form: str) -> int:
    """Returns the number of dead addresses."""
    dead = sum(trouble.kind == "dead" for trouble in troubles.values())
    verdict = (
        f"{counted(len(cited), 'source link')}: {len(cited) - len(troubles)} alive, {dead} dead, "
        f"{len(troubles) - dead} unchecked."
    )
    rows = [[t.kind, ", ".join(cited[a]), a, t.reason] for a, t in troubles.items()]
    for kind, cards, address, reason in rows:
        say(f"{kind}: {cards}: {address}: {reason}.")
        if form == "github" and kind == "dead":
            for where in cited[address].values():
                found = Finding("dead-link", "error", f"{address}: {reason}.", where)
                click.echo(github.annotation(found))
    say(verdict, color="red" if dead else "green")
    if form == "github":
        table = github.table([["link", "cards", "address", "why"], *rows]) if rows else []
        github.append_summary(["## Source links", "", verdict, "", *table])
    return dead


@click.command(help=__doc__)
@click.option("--content", type=FOLDER, required=True)
@click.option("--layouts", type=FOLDER)
@click.option("--format", "form", type=click.Choice(["text", "github"]), default="text")
@click.argument("lychee_options", nargs=-1)
def main(content: Path, layouts: Path | None, form: str, lychee_options: tuple[str, ...]) -> None:
    try:
        cited = citations(find_workspace(content=content).folders(layouts))
        troubles = find_trouble(list(cited), lychee_options)
    except CannotRunError as error:
        say(f"Error: {error}", color="red", err=True)
        raise click.exceptions.Exit(2) from error
    raise click.exceptions.Exit(1 if report(cited, troubles, form) else 0)


if __name__ == "__main__":
    main()
