PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
TEST := $(BIN)/pytest $(if $(SEED),--seed $(SEED))

# Or every test worker, and every process that a test starts, would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play run test test-slow test-postgres lint soak bench gallery words

play: .venv/installed
	$(BIN)/pepita play

run: .venv/installed
	$(BIN)/pepita run

# More workers than a small machine has cores, since many tests mostly wait.
test: .venv/installed-dev
	$(TEST) --numprocesses 4 --dist worksteal -m 'not slow'

test-slow: .venv/installed-dev
	$(TEST) --numprocesses 2 --dist worksteal -m slow

test-postgres: .venv/installed-dev
	$(TEST) --numprocesses 2 --dist worksteal --postgres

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
