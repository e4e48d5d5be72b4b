PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed
PEERS := .venv/peers
RELEASED := .venv/released
LAST_RELEASE := 960f3f3
# As pip does for an ordinary install, so that the first run is as quick as the rest.
COMPILE := $(BIN)/python -m compileall -q kit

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
	$(BIN)/python tools/screenshots.py

bench: $(READY) $(PEERS)/.installed $(RELEASED)/.installed
	$(COMPILE)
	$(BIN)/python -m bench --peers $(PEERS)/bin/python --released $(RELEASED)/bin/kit

clean:
	rm -rf .venv output/*

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	$(COMPILE)
	touch $@

$(PEERS)/.installed: bench/peers/requirements.txt
	$(PYTHON) -m venv $(PEERS)
	$(PEERS)/bin/python -m pip install --quiet --disable-pip-version-check --requirement $<
	touch $@

$(RELEASED)/.installed:
	$(PYTHON) -m venv $(RELEASED)
	$(RELEASED)/bin/python -m pip install --quiet --disable-pip-version-check "git+file://$(CURDIR)@$(LAST_RELEASE)"
	touch $@
