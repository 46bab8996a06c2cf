import gc
import os
from contextlib import suppress

import pytest
from hypothesis import settings
from support.editions import ROOT, Edition, run

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Collect garbage rarely, and never among the tests themselves: it takes a tenth of a run."""
    gc.set_threshold(2_000_000)
    gc.freeze()


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """No test sees the developer's printer.yaml, or writes into the clone or a CI job's summary."""
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    for name in ("GITHUB_STEP_SUMMARY", "GITHUB_WORKSPACE", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def edition(tmp_path, request):
    short_rules = bool(request.node.get_closest_marker("short_rules"))
    return lambda deck=None: Edition(tmp_path, deck, short_rules=short_rules)


@pytest.fixture(scope="session")
def shipped(tmp_path_factory):
    """The output folder of a full build of the shipped game, made once for each set of options."""
    # The workers of a parallel run have their folders side by side, and share these builds.
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    def build(*options):
        done = shared / f"kit{''.join(options)}"
        if not done.exists():
            output = tmp_path_factory.mktemp("kit")
            parts = ["cards", "board", "passes", "markers", "rules", "box", "site", "logbook"]
            folders = ["--content", ROOT / "content", "--layouts", ROOT / "layouts"]
            run("build", *parts, *folders, "--output", output, *options)
            with suppress(OSError):  # Another worker was quicker.
                output.rename(done)
        return done

    return build


@pytest.fixture(params=["a4", "letter"])
def paper(request):
    return request.param
