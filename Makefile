PYTHON ?= python3
SCRIPTS := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
BIN := .venv/$(SCRIPTS)
LOWEST := .venv/lowest
PRINT := $(BIN)/bitcoinlumbus-print
# An older wheel is better than a newer source, which needs a compiler.
INSTALL := -m pip install --quiet --disable-pip-version-check --prefer-binary
FOLDERS := --content content --layouts layouts

.PHONY: kit check test test-lowest test-system lint links bench bench-workshop workshop \
	pictures proven environments

# make OPTIONS="--paper letter"
kit: .venv/has-base
	$(PRINT) build $(FOLDERS) $(OPTIONS)

check: .venv/has-base
	$(PRINT) check --strict --language all $(FOLDERS) $(OPTIONS)

# Bytecode speeds up the tests that start the program. With worksteal, a worker keeps a file's
# tests together, so most shared fixtures are built only once.
test: .venv/has-test
	$(BIN)/python -m compileall -q bitcoinlumbus_print
	$(BIN)/pytest -q -n auto --dist worksteal

# Between them, these tests use every runtime dependency.
BROAD_TESTS := first_release finding_codes verify artwork typesetting qr rules_text \
	workbook_input export_sheet export_shop import_formats

test-lowest: $(LOWEST)/has-test
	$(LOWEST)/$(SCRIPTS)/pytest -q -n auto $(BROAD_TESTS:%=tests/test_%.py)

# Needs the programs that .ci/run installs.
test-system: .venv/has-test .venv/has-dev
	$(BIN)/pytest -q tests/system

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# Opens every source address, so it needs lychee and the internet.
links: .venv/has-base
	$(BIN)/python tools/links.py $(FOLDERS) $(OPTIONS)

bench: .venv/has-bench
	$(BIN)/python tools/bench.py

# Needs Chromium.
bench-workshop: workshop .venv/has-dev
	$(BIN)/python tools/bench_workshop.py output/workshop

# Needs Node.js and npm, and fetches the versions in tools/workshop/pins.json.
workshop: .venv/has-base
	$(BIN)/python tools/workshop/build.py output/workshop

proven: .venv/has-base
	$(BIN)/python tools/proven.py

pictures: .venv/has-dev
	$(BIN)/python tools/pictures.py

# Installs all that the tests and the linters need from pip, and runs nothing.
environments: .venv/has-test .venv/has-dev $(LOWEST)/has-test

.venv/has-base: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python $(INSTALL) -e .
	@touch $@

.venv/has-%: .venv/has-base
	$(BIN)/python $(INSTALL) -e ".[$*]"
	@touch $@

$(LOWEST)/has-test: pyproject.toml tools/lowest_versions.py
	$(PYTHON) -m venv --clear $(LOWEST)
	$(PYTHON) tools/lowest_versions.py > $(LOWEST)/constraints.txt
	$(LOWEST)/$(SCRIPTS)/python $(INSTALL) --constraint $(LOWEST)/constraints.txt -e ".[test]"
	@touch $@
