"""The scripts of the workflows and .ci/run, run with stand-ins for GitHub and installers."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from support.editions import ROOT, Edition, cards, run

OWN = ROOT / ".github/workflows"
ADDRESS = "git+https://example.org/quiz.git@v1"
COMMIT = "c0ffee"
RECORDER = '#!/bin/sh\necho "${0##*/} $*" >> "$CALLS"\n'
# One release, kept in release.json. With IMMUTABLE set, publishing locks it.
GH = """
import json, os, sys
from pathlib import Path

state = Path("release.json")
release = json.loads(state.read_text())
_, _, verb, tag, *arguments = sys.argv
if os.environ.get("OUTAGE"):
    sys.exit("HTTP 502")
if verb == "create":
    assert release is None
    release = {"isDraft": True, "isImmutable": False, "assets": []}
if release is None:
    sys.exit("release not found")
if verb == "view":
    value = release[arguments[arguments.index("--json") + 1]]
    print("\\n".join(value) if isinstance(value, list) else json.dumps(value))
elif release["isImmutable"]:
    sys.exit("HTTP 422")
names = {Path(word).name for word in arguments if Path(word).is_file()}
assert "--clobber" in arguments or names.isdisjoint(release["assets"])
release["assets"] = sorted({*release["assets"], *names})
if "--target" in arguments:
    release["target"] = arguments[arguments.index("--target") + 1]
if verb == "create" or "--draft=false" in arguments:
    release |= {"isDraft": False, "isImmutable": bool(os.environ.get("IMMUTABLE"))}
state.write_text(json.dumps(release))
"""


class Runner:
    """Runs scripts in the current folder, with its stand-ins first on PATH."""

    def __init__(self, folder):
        self.programs, self.log = folder / "bin", folder / "calls"
        self.programs.mkdir()
        self.log.touch()
        self.environment = os.environ | {
            "PATH": f"{self.programs}:{os.environ['PATH']}",
            "CALLS": str(self.log),
            "RUNNER_TEMP": str(folder),
            "GITHUB_SHA": COMMIT,
            "TAG": "v3",
        }

    def stand_in(self, name, script=RECORDER):
        (self.programs / name).write_text(script)
        (self.programs / name).chmod(0o755)

    def calls(self):
        return self.log.read_text().splitlines()

    def bash(self, *arguments, **variables):
        command = [shutil.which("bash"), "-e", *arguments]
        done = subprocess.run(
            command, env=self.environment | variables, capture_output=True, text=True
        )
        return done.returncode, done.stdout + done.stderr

    def step(self, workflow, name, **variables):
        [script] = [step["run"] for step in steps(workflow) if name in step.get("name", "")]
        return self.bash("-c", script, **variables)


@pytest.fixture
def runner(tmp_path):
    return Runner(tmp_path)


@pytest.fixture(scope="module")
def new(tmp_path_factory):
    """The workflows of a new edition."""
    folder = tmp_path_factory.mktemp("edition")
    run("init", folder, "--install-from", ADDRESS)
    return folder / ".github/workflows"


def jobs(workflow):
    return yaml.safe_load(workflow.read_text(encoding="utf-8"))["jobs"].values()


def steps(workflow):
    return [step for job in jobs(workflow) for step in job.get("steps", [])]


def test_a_known_address_leaves_no_variable_for_a_fork_to_miss(new):
    for workflow in [*new.iterdir(), *OWN.iterdir()]:
        assert "vars." not in workflow.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["cards.yml", "pages.yml"])
@pytest.mark.parametrize("source", [ADDRESS, "wheels/my quiz.whl"])
def test_an_address_is_installed_even_for_a_fork(runner, new, name, source):
    runner.stand_in("python")
    assert runner.step(new / name, "Install", SOURCE=source, FROM_FORK="true") == (0, "")
    assert runner.calls() == [f"python -m pip install --prefer-binary {source}"]


@pytest.mark.parametrize(
    ("name", "source", "from_fork", "cause"),
    [
        ("cards.yml", "", "true", "no repository variables to a pull request from a fork"),
        ("cards.yml", "", "false", "BITCOINLUMBUS_PRINT_SOURCE is not set"),
        ("pages.yml", "", "", "BITCOINLUMBUS_PRINT_SOURCE is not set"),
        ("cards.yml", "quiz", "true", "quiz, which is not an address"),
        ("pages.yml", "quiz", "", "quiz, which is not an address"),
    ],
)
def test_without_an_address_the_true_cause_is_named(runner, new, name, source, from_fork, cause):
    runner.stand_in("python")
    code, said = runner.step(new / name, "Install", SOURCE=source, FROM_FORK=from_fork)
    assert (code, runner.calls()) == (2, [])
    assert cause in said
    assert ("not set" in said) == ("not set" in cause)
    assert f"after SOURCE: in .github/workflows/{name}" in said


def test_no_push_asks_for_pages_that_are_off(new):
    conditions = [
        step.get("if") or job.get("if", "")
        for workflow in [*new.iterdir(), *OWN.iterdir()]
        for job in jobs(workflow)
        for step in job.get("steps", [])
        if "configure-pages" in step.get("uses", "")
    ]
    assert len(conditions) == 3
    assert all(own.startswith("github.event.repository.has_pages") for own in conditions)


def test_every_install_prefers_wheels(new):
    texts = [path.read_text(encoding="utf-8") for path in [*new.iterdir(), *OWN.iterdir()]]
    dry_run = ["make", "--dry-run", "--always-make", "environments", "bench"]
    texts.append(subprocess.check_output(dry_run, cwd=ROOT, text=True))
    installs = [line for text in texts for line in text.splitlines() if "pip install" in line]
    assert installs
    assert [line for line in installs if "--prefer-binary" not in line] == []


@pytest.mark.parametrize("base_url", ["", "https://example.org/quiz"])
def test_a_release_holds_every_language_with_or_without_pages(runner, base_url):
    own = Edition(Path.cwd(), cards(1))
    own.write("layouts/.gitkeep", "")
    run("translate", "de")
    # The real program. Only --draft lets it print one card and half a translation.
    runner.stand_in(
        "bitcoinlumbus-print",
        '#!/bin/sh\n[ "$1" = verify ] || set -- "$@" --draft\n'
        f'PYTHONPATH="{ROOT}" exec "{sys.executable}" -m bitcoinlumbus_print "$@"\n',
    )
    code, said = runner.step(OWN / "release.yml", "Build", BASE_URL=base_url)
    assert code == 0, said
    exported = sorted(path.name for path in Path("output/public").rglob("*.zip"))
    assert len(exported) == 32
    assert sorted(path.name for path in Path("assets").glob("*.zip")) == exported
    for name, language, folder in [("manifest.json", "en", ""), ("manifest-de.json", "de", "/de")]:
        text = Path("assets", name).read_text(encoding="utf-8")
        assert json.loads(text)["files"]["cards.pdf"]["language"] == language
        assert (f"https://example.org/quiz{folder}/c/t001/" in text) == bool(base_url)


def test_two_zips_of_one_name_stop_the_release(runner):
    runner.stand_in("bitcoinlumbus-print")
    for name in ("manifest.json", "public/zip/kit.zip", "public/de/zip/kit.zip"):
        Path("output", name).parent.mkdir(parents=True, exist_ok=True)
        Path("output", name).write_text(name)
    code, said = runner.step(OWN / "release.yml", "Build", BASE_URL="")
    assert code == 1
    assert "kit.zip" in said


KITS = ["kit-de.zip", "kit.zip", "manifest.json"]


def release(draft=False, immutable=False, assets=(), **more):
    return {"isDraft": draft, "isImmutable": immutable, "assets": list(assets), **more}


def attach(runner, before, **variables):
    """Return the step's exit code, what it said, and the release afterwards."""
    runner.stand_in("gh", f"#!{sys.executable}{GH}")
    Path("release.json").write_text(json.dumps(before))
    Path("assets").mkdir()
    for name in KITS:
        Path("assets", name).touch()
    code, said = runner.step(OWN / "release.yml", "Attach", **variables)
    return code, said, json.loads(Path("release.json").read_text())


@pytest.mark.parametrize("immutable", ["", "yes"])
@pytest.mark.parametrize("before", [None, release(draft=True, assets=KITS[:1])])
def test_a_new_release_or_a_draft_is_published_with_its_kits(runner, before, immutable):
    after = release(immutable=bool(immutable), assets=KITS, target=COMMIT)
    assert attach(runner, before, IMMUTABLE=immutable) == (0, "", after)


@pytest.mark.parametrize(
    "before", [release(), release(assets=KITS), release(immutable=True, assets=KITS)]
)
def test_a_published_release_gets_or_keeps_its_kits(runner, before):
    code, _, after = attach(runner, before)
    assert (code, after) == (0, before | {"assets": KITS})


def test_an_immutable_release_without_kits_names_the_remedy(runner):
    code, said, _ = attach(runner, release(immutable=True, assets=["notes.txt"]))
    assert code == 1
    assert "immutable" in said
    assert "with a new tag" in said


def test_an_outage_is_not_taken_for_a_missing_release(runner):
    assert attach(runner, release(), OUTAGE="yes") == (1, "HTTP 502\n", release())


@pytest.mark.parametrize(("tag", "expected"), [("old", 2), ("current", 0), ("unused", 0)])
def test_kits_are_not_released_under_the_tag_of_another_commit(runner, tag, expected):
    git = "git -c user.name=Ada -c user.email=ada@example.org"
    history = [
        f"{git} commit -q --allow-empty -m {t}; {git} tag -m {t} {t}" for t in ("old", "current")
    ]
    _, head = runner.bash("-c", "\n".join(["git init -q -b main", *history, "git rev-parse HEAD"]))
    code, _ = runner.step(OWN / "release.yml", "Refuse", TAG=tag, GITHUB_SHA=head.strip())
    assert code == expected


def ci_run(runner, *programs):
    """Run a copy of .ci/run on a machine that has only these programs and the installers."""
    shutil.copytree(ROOT / ".ci", ".ci")
    for name in ("dirname", "env"):
        (runner.programs / name).symlink_to(shutil.which(name))
    for name in ("make", "npm", "sudo", *programs):
        runner.stand_in(name)
    return runner.bash(".ci/run", PATH=str(runner.programs))


@pytest.mark.parametrize(
    ("programs", "lacking"), [(["apt-get", "lychee"], "micromamba"), (["micromamba"], "apt-get")]
)
def test_ci_names_a_missing_installer_before_it_does_anything(runner, programs, lacking):
    code, said = ci_run(runner, *programs)
    assert (code, runner.calls()) == (2, [])
    assert lacking in said


@pytest.mark.parametrize("programs", [["micromamba"], ["actionlint", "lychee"]])
def test_ci_installs_everything_before_it_tests(runner, programs):
    assert ci_run(runner, "apt-get", *programs) == (0, "")
    *installs, lint, tests, system = runner.calls()
    assert (lint, tests, system) == ("make lint check", "make test test-lowest", "make test-system")
    assert "make environments" in installs
    assert any("apt-get install" in call and "qpdf" in call for call in installs)
    assert any(call.startswith("micromamba") for call in installs) == ("micromamba" in programs)
