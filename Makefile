PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed

.PHONY: kits test lint pictures bench clean

kits: $(READY)
	$(BIN)/kit build -o output

test: $(READY)
	$(BIN)/pytest -q -n auto

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pictures: $(READY)
	$(BIN)/python tools/pictures.py

bench: $(READY)
	$(BIN)/python -m bench

clean:
	rm -rf .venv output/*

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@
