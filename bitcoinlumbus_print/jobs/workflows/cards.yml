name: Cards

on: [push, pull_request]

permissions:
  contents: read

env:
  # Where the generator is installed from: a git+https:// address or a wheel.
  # It is on no package index, so its bare name would install somebody else's code.
  # Pull requests from forks get no repository variables: they need the address written here.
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
        env:
          FROM_FORK: ${{ github.event_name == 'pull_request' && github.event.pull_request.head.repo.id != github.event.repository.id }}
        run: |
          remedy="Write the generator's git+https:// address, or a wheel's, after SOURCE: in .github/workflows/cards.yml."
          case "$SOURCE" in
            *://* | *.whl) exec python -m pip install --prefer-binary "$SOURCE" ;;
            "") cause="The repository variable BITCOINLUMBUS_PRINT_SOURCE is not set." ;;
            *) cause="SOURCE is $SOURCE, which is not an address to install from." ;;
          esac
          if [[ -z $SOURCE && $FROM_FORK == true ]]; then
            cause="The cards were not checked: GitHub gives no repository variables to a pull request from a fork."
          fi
          echo "::error::$cause $remedy"
          exit 2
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
