PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check --quiet
SOURCES := setup.py pyproject.toml $(shell find src/sandtable -type f -not -name '*.pyc')
COMPILED := build/compiled

.PHONY: run test lint test-interpreted test-compiled browser postgres benchmarks clean

run: .venv/installed
	@$(BIN)/sandtable serve --port $(PORT) $(ARGS)

test: .venv/installed-dev node_modules/installed browser postgres
	$(MAKE) -j2 lint $(COMPILED)/unpacked
	$(MAKE) test-compiled

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --no-install tsc
	npx --no-install prettier --check "src/**/*.{js,ts,css}"

test-interpreted: .venv/installed-dev node_modules/installed browser postgres
	$(BIN)/pytest -n auto --dist worksteal

# The tests run on what a wheel holds. Some of them compare it with the source, interpreted.
test-compiled: $(COMPILED)/unpacked node_modules/installed browser postgres
	PYTHONPATH=$(CURDIR)/$(COMPILED)/unpacked SANDTABLE_EXPECT_COMPILED=1 $(BIN)/pytest -n auto --dist worksteal

browser: .venv/installed-dev
	@sh tests/install-browser.sh $(BIN)

postgres: .venv/installed-dev
	@sh tests/install-postgres.sh $(BIN)

benchmarks: browser postgres
	$(PIP) install -c constraints.txt -e '.[dev,peers]'
	$(MAKE) .venv/installed
	$(BIN)/python -m benchmarks.peer_speed
	$(BIN)/python -m benchmarks.installs
	$(BIN)/python -m benchmarks.interfaces
	$(BIN)/python -m benchmarks.server
	$(BIN)/python -m benchmarks.online
	$(BIN)/python -m benchmarks.kills
	$(BIN)/python -m benchmarks.odds
	$(BIN)/python -m benchmarks.studies --memory-player random
	$(BIN)/python -m benchmarks.strength
	$(BIN)/python -m benchmarks.search gazala --games 200 --playouts 200
	$(BIN)/python -m benchmarks.mcts
	$(BIN)/python -m benchmarks.levant
	$(BIN)/python -m benchmarks.kasserine
	$(BIN)/python -m benchmarks.random_games
	$(BIN)/python -m benchmarks.campaign
	$(BIN)/python -m benchmarks.pairing

clean:
	rm -rf .venv node_modules build

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Sandtable needs Python 3.11 or later. Name one with PYTHON=...")'
	@$(PYTHON) -m venv .venv

# Wheels are built from a fresh copy, so that nothing left by an earlier build gets into one.
fresh-copy = rm -rf $(1) && mkdir -p $(1) && cp -R src setup.py pyproject.toml README.md $(1)

build/wheel/built: $(SOURCES) | $(BIN)/python
	@echo "Building Sandtable. With a C compiler this takes about two minutes, once ..."
	@$(call fresh-copy,$(@D))
	@$(PIP) wheel --no-deps --wheel-dir $(@D) ./$(@D)
	@touch $@

.venv/libraries: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing libraries into .venv ..."
	@$(PIP) install --no-compile -c constraints.txt -e .
	@touch $@

# .venv holds either the wheel, to play, or the editable source, to work on.
.venv/installed: $(SOURCES) constraints.txt | $(BIN)/python
	@$(MAKE) -j2 --no-print-directory --silent build/wheel/built .venv/libraries
	@$(PIP) install --no-deps --force-reinstall build/wheel/*.whl
	@rm -f .venv/installed-dev && touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) install -c constraints.txt -e '.[dev]'
	@rm -f .venv/installed && touch .venv/libraries $@

$(COMPILED)/unpacked: $(SOURCES) | .venv/installed-dev
	$(call fresh-copy,$(@D))
	SANDTABLE_COMPILE=1 SANDTABLE_OPTIMISE=0 $(PIP) install --no-deps --no-build-isolation --target $@ ./$(@D)

node_modules/installed: package.json
	npm install --no-package-lock --no-audit --no-fund --silent
	@touch $@
