name: Cards

on: [push, pull_request]

permissions:
  contents: read

env:
  # Where the generator is installed from: a git+https:// address or a wheel.
  # It is on no package index, so its bare name would install somebody else's code.
  SOURCE: ${{ vars.BITCOINLUMBUS_PRINT_SOURCE }}

jobs:
  check:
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
          python-version: "3.12"
      - name: Install the generator
        run: |
          case "$SOURCE" in
            *://* | *.whl) python -m pip install "$SOURCE" ;;
            *) echo "::error::Set the repository variable BITCOINLUMBUS_PRINT_SOURCE to the generator's address."
               exit 2 ;;
          esac
      - name: Say what changes on paper
        if: github.event_name == 'pull_request'
        run: bitcoinlumbus-print diff --since HEAD^1 --format github --content content --layouts layouts --output "$RUNNER_TEMP/review"
      - if: github.event_name == 'pull_request'
        uses: actions/upload-artifact@v7
        with:
          name: changes
          path: ${{ runner.temp }}/review/diff
      - run: bitcoinlumbus-print check --strict --language all --format github --content content --layouts layouts
      - run: bitcoinlumbus-print build --content content --layouts layouts
      - run: bitcoinlumbus-print verify
      - uses: actions/upload-artifact@v7
        with:
          name: kit
          path: output
