# Each target sets up what it needs. Only Python 3.11 or later is assumed.
PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(CURDIR)/pwa/node_modules/.bin:$(PATH)
# Without its cache, every test process compiles pytest's plugins and the tests anew.
unexport PYTHONDONTWRITEBYTECODE
# For what pip installs, and for what it builds with.
PINNED := PIP_CONSTRAINT=constraints.txt PIP_BUILD_CONSTRAINT=constraints.txt
# One process a core. `ARGS=-n0` gives a single one, for a debugger.
PYTEST := $(BIN)/pytest -p no:schemathesis -n auto --maxprocesses 4 --dist worksteal

.PHONY: run build dist bench screenshots simulate quick test check format tools oldest newest

run: build
	$(BIN)/besace serve --local $(ARGS)

build: .venv/installed pwa/node_modules/installed
	$(BIN)/python pwa/build/app.py

dist: .venv/installed
	$(BIN)/python -m build --wheel --no-isolation
	cp constraints.txt dist/

quick: build
	$(PYTEST) --quick $(ARGS)

test: build tools
	$(PYTEST) $(ARGS)

check: build
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	pwa/node_modules/.bin/biome ci --error-on-warnings .
	pwa/node_modules/.bin/tsc -p pwa
	pwa/node_modules/.bin/tsc -p pwa/worker

format: .venv/installed pwa/node_modules/installed
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	pwa/node_modules/.bin/biome check --write .

bench: build tools
	$(BIN)/python -m tests.benchmarks $(ARGS)

screenshots: build tools
	$(BIN)/python -m tests.screenshots

simulate: build
	$(BIN)/python -m tests.simulation $(ARGS)

tools:
	sh tests/install-tools.sh

# The quick tests, on the lower bounds of pyproject.toml.
oldest: build
	$(PYTHON) -m venv --clear .venv/oldest
	sed -n '/^dependencies/,/^]/s/ *"\(.*\)>=\(.*\)",/\1==\2/p' pyproject.toml >.venv/oldest/pins
	.venv/oldest/bin/pip install --quiet --requirement .venv/oldest/pins --editable '.[dev]'
	.venv/oldest/bin/pytest -p no:schemathesis -n auto --quick $(ARGS)

# Pins the latest versions. Run `make check test` before committing them.
newest:
	$(PYTHON) -m venv --clear .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	{ grep '^#' constraints.txt; $(BIN)/pip freeze --exclude-editable; } >.venv/pins
	mv .venv/pins constraints.txt

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(PINNED) $(BIN)/pip install --quiet --editable '.[dev]'
	echo > $@

pwa/node_modules/installed: pwa/package-lock.json | .venv/installed
	cd pwa && $(BIN)/npm ci --ignore-scripts
	echo > $@
