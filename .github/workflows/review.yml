name: Review

on: pull_request

permissions:
  contents: read

jobs:
  diff:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          # A pull request is checked out as a merge, whose first parent is the target branch.
          fetch-depth: 2
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m pip install --prefer-binary -e .
      - name: Say what changes on paper
        run: bitcoinlumbus-print diff --since HEAD^1 --format github --content content --layouts layouts
      - uses: actions/upload-artifact@v7
        with:
          name: changes
          path: output/diff
