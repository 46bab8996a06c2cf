"""The "workshop" command: it answers only its own page, and uses none of the user's folders."""

import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from support.editions import run, snapshot
from support.web import fetch
from support.workshop import own_work, serving


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """An edition that a command started there would use."""
    folder = tmp_path_factory.mktemp("home")
    run("init", folder, "--topics", "money", "--title", "Not this one")
    (folder / "printer.yaml").write_text("cards_per_sheet: 1\n")
    return folder


@pytest.fixture(scope="module")
def address(home):
    with serving(cwd=home) as (address, _):
        yield address


def post(address, body, **headers):
    connection = HTTPConnection(urlsplit(address).netloc)
    own = {"Origin": address.rstrip("/")} | headers
    connection.request("POST", "/call", json.dumps(body), {k: v for k, v in own.items() if v})
    response = connection.getresponse()
    return response.status, response.read().splitlines()


def test_it_reports_progress_and_ignores_the_folder_it_runs_in(address, home):
    before = snapshot(home)
    assert address.startswith("http://127.0.0.1:")
    assert json.loads(post(address, {"call": "game"})[1][-1])["title"] == "Bitcoinlumbus"
    work = own_work() | {"printing": {"kit": "full"}}
    *progress, reply = map(json.loads, post(address, {"call": "download", "work": work})[1])
    assert reply["zip"]["name"] == "geography-full.zip"
    assert progress[-1] == {"stage": "painting", "share": 1}
    files = json.loads(post(address, {"call": "print", "work": work})[1][-1])["files"]
    assert files[0]["sheets"] == 2
    assert snapshot(home) == before


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://example.org"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Origin": ""},
        {"Origin": "http://example.org", "Host": "example.org"},
    ],
)
def test_it_takes_calls_only_from_its_own_page(address, headers):
    assert post(address, {"call": "questions"}, **headers)[0] == 403


def test_it_refuses_a_request_over_its_limit_unread(address):
    assert post(address, {}, **{"Content-Length": str(10**9)})[0] == 413


@pytest.mark.parametrize("path", ["content/game.yaml", "../calls.py", "workshop/index.html"])
def test_it_serves_only_the_pages_files(address, path):
    with fetch(f"{address}?step=print") as page:
        assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
    with pytest.raises(OSError, match="404"):
        fetch(address + path)
