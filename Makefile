PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test slow lint bench seeds schema

demo: .venv/installed
	$(BIN)/grader grade submissions -o results

test: lint
	$(BIN)/pytest -n auto --dist worksteal

# Checks that would take `make test` past five minutes.
slow: .venv/installed
	$(BIN)/pytest -n auto --dist worksteal -m slow

lint: .venv/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache > .venv/imports.txt || { cat .venv/imports.txt; exit 1; }

# Every labelled solution again, on five other sets of random cases.
seeds: .venv/installed
	$(BIN)/pytest -n auto --dist worksteal tests/judge/test_labelled.py -m '' --case-seeds 1,2,3,4,5

bench: .venv/installed
	$(BIN)/python -m bench

schema: .venv/installed
	$(BIN)/python -m grader.assignment.schema > testcases/assignment.schema.json

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	touch $@
