PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
PIP = $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: install demo test lint bench

install: $(VENV)/installed

demo: $(VENV)/installed
	$(BIN)/gournet demo

test: $(VENV)/installed-dev
	$(BIN)/pytest

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/installed-dev .venv-baseline/installed
	$(PIP) -e ".[bench]"
	$(BIN)/python -m benchmarks.speed "$(MANGO_DATA)"

# ONNX Runtime, which only the expert script uses, has no build for Python 3.15.
.venv-baseline/installed:
	python3.14 -m venv .venv-baseline
	.venv-baseline/bin/pip install --quiet -c constraints.txt onnxruntime pillow
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) -e .
	touch $@

$(VENV)/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) -e ".[train,dev]"
	touch $@
