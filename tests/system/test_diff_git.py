""" "diff" against the revisions of real repositories, and as the workflows run it."""

import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml
from support.editions import ROOT, Edition, card, cards, run, snapshot
from support.paper import all_text


def git(folder, *arguments):
    person = ["-c", "user.name=Ada", "-c", "user.email=ada@example.org"]
    settings = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    command = ["git", *person, *map(str, arguments)]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, env=os.environ | settings)


def commit(folder, message):
    git(folder, "add", "--all")
    git(folder, "commit", "--allow-empty", "--message", message)


@pytest.fixture
def repository(tmp_path):
    folder = tmp_path / "repository"
    folder.mkdir()
    git(folder, "init", "--initial-branch", "main")
    commit(folder, "Start")
    return folder


def diff(own, since):
    return json.loads(own.run("diff", "--since", since, "--format", "json").stdout)


def test_an_edition_in_a_subfolder_is_read_without_touching_the_repository(repository):
    own = Edition(repository / "spiele" / "Insel [ä]", cards(2))
    (repository / ".gitattributes").write_text("*.yaml export-ignore\n")
    commit(repository, "Add the cards")
    own.write_cards([card(1), card(2, answer="A")])
    git(repository, "add", "--all")
    before = snapshot(repository / ".git")
    Path("main").mkdir()
    for since in ("main", ":/Add the"):
        report = diff(own, since)
        assert [(c["id"], c["answer_changed"]) for c in report["cards"]] == [("T002", True)]
        assert report["notes"] == []
    assert "T002" in all_text(own.output / "diff/reprint.pdf")
    assert snapshot(repository / ".git") == before


def test_before_there_was_an_edition_everything_is_new(repository):
    report = diff(Edition(repository, cards(2)), "HEAD")
    assert [c["change"] for c in report["cards"]] == ["added", "added"]
    assert {"cards", "board", "rules"} <= set(report["reprint"])
    assert "no edition" in report["notes"][0]["message"]


def test_the_first_releases_content_is_drawn_with_the_layouts_of_its_revision(repository):
    shutil.copytree(ROOT / "tests/saved/format-1", repository, dirs_exist_ok=True)
    commit(repository, "Add the game")
    options = ["--since", "HEAD", "--format", "json", "--content", repository / "content"]
    same = json.loads(run("diff", *options, "--layouts", repository / "layouts").stdout)
    assert (same["cards"], same["rules"], same["reprint"], same["notes"]) == ([], [], [], [])
    layout = repository / "layouts/layout.yaml"
    layout.write_text(
        layout.read_text() + '\nlevels:\n  leicht: {symbol: star, color: "#123456", art: compass}\n'
    )
    recolored = json.loads(run("diff", *options, "--layouts", repository / "layouts").stdout)
    assert recolored["cards"][0]["fields"] == ["look"]


@pytest.mark.parametrize("since", ["nonesuch", "--all", "--git-dir", "^HEAD", "HEAD..HEAD", " "])
def test_what_is_no_revision_is_refused(repository, since):
    own = Edition(repository, cards(1))
    said = own.run("diff", f"--since={since}", expect=2).output
    assert "has no revision" in said or "is empty" in said
    assert not own.output.exists()


def test_outside_a_repository_the_message_names_every_kind_of_earlier_edition(edition):
    said = edition(cards(1)).run("diff", "--since", "ABC234", expect=2).output
    assert all(word in said for word in ("folder", "manifest", "code", "git"))


@pytest.mark.parametrize(
    "workflow", [".github/workflows/review.yml", "bitcoinlumbus_print/jobs/workflows/cards.yml"]
)
def test_a_workflow_finds_the_change_of_a_pull_request(repository, tmp_path, monkeypatch, workflow):
    [job] = yaml.safe_load((ROOT / workflow).read_text(encoding="utf-8"))["jobs"].values()
    steps = job["steps"]
    own = Edition(repository, cards(2))
    own.write("layouts/.gitkeep", "")
    commit(repository, "Add the cards")
    git(repository, "switch", "--create", "proposal")
    own.write_cards([card(1), card(2, answer="A")])
    commit(repository, "Move a key")
    commit(repository, "Do nothing")
    git(repository, "switch", "main")
    git(repository, "merge", "--no-ff", "--no-edit", "proposal")
    git(tmp_path, "clone", "--depth", steps[0]["with"]["fetch-depth"], repository.as_uri(), "job")
    monkeypatch.chdir(tmp_path / "job")
    [line] = [step["run"] for step in steps if " diff " in step.get("run", "")]
    _, *arguments = shlex.split(line.replace("$RUNNER_TEMP", str(tmp_path)))
    run(*arguments, "--draft", env={"GITHUB_STEP_SUMMARY": str(tmp_path / "summary")})
    assert "1 right answer changed" in (tmp_path / "summary").read_text(encoding="utf-8")
    [upload] = [s["with"] for s in steps if s.get("with", {}).get("name") == "changes"]
    attached = Path(upload["path"].replace("${{ runner.temp }}", str(tmp_path)))
    assert sorted(snapshot(attached)) == ["changes.html", "reprint.pdf"]


def test_a_folder_that_is_a_link_is_followed(repository):
    own = Edition(repository, cards(2))
    own.cards.rename(repository / "deck")
    own.cards.symlink_to("../deck")
    (repository / "deck/.again").symlink_to(".")
    commit(repository, "Add the cards")
    assert diff(own, "HEAD")["cards"] == []
