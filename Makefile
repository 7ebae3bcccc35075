PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
TEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 $(if $(SEED),--seed $(SEED))

.PHONY: play run test test-postgres lint soak bench gallery words

play: .venv/installed
	$(BIN)/pepita play

run: .venv/installed
	$(BIN)/pepita run

test: .venv/installed-dev
	$(TEST)

test-postgres: .venv/installed-dev
	$(TEST) --postgres

soak: .venv/installed-dev
	$(BIN)/python -m tests.soak

bench: .venv/installed-dev
	$(INSTALL) --editable '.[bench]'
	$(BIN)/python -m benchmarks.speed

gallery: .venv/installed-dev
	$(BIN)/python -m docs.gallery

words: .venv/installed
	$(BIN)/python -m bot.ops.catalogues $(NEW)

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Pepita needs Python 3.11 or newer. Try: make PYTHON=python3.13")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	touch $@ .venv/installed
