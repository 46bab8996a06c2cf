"""Running diff, and reading its report and its page."""

import json


def diff(own, since, *options):
    return json.loads(own.run("diff", "--since", since, "--format", "json", *options).stdout)


def page(own):
    return (own.output / "diff/changes.html").read_text(encoding="utf-8")
