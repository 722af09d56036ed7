PYTHON ?= python3
REPO ?= .
BIN := .venv/bin

.PHONY: run test lint check

run: .venv/.run
	$(BIN)/project-learner "$(REPO)"

test: .venv/.dev
	$(BIN)/pytest -q -n auto

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

check: test lint

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e ".[dev]"
	@touch $@ .venv/.run

.PHONY: stress bench-progress-file bench-thirty-days bench-long-history

stress: .venv/.dev
	STRESS_KILLS=200 $(BIN)/pytest -q -s tests/stress

bench-progress-file: .venv/.run
	$(BIN)/python -m benchmarks.progress_file

bench-thirty-days: .venv/.run
	$(BIN)/python -m benchmarks.thirty_days

bench-long-history: .venv/.run
	$(BIN)/python -m benchmarks.long_history "$(REPO)"

.PHONY: bench-speed

bench-speed: .venv/.run
	$(BIN)/python -m benchmarks.speed $(DJANGO)

# Opt-in: it needs micromamba, and downloads llama.cpp and a 270 MB model into $(LLAMA).
LLAMA ?= build/llama
.PHONY: test-llama
test-llama: .venv/.dev $(LLAMA)/server $(LLAMA)/model.gguf
	LLAMA=$(LLAMA) $(BIN)/pytest -q -s tests/llama/interviews.py

$(LLAMA)/server:
	micromamba create -y -q -p $(abspath $@) -c conda-forge "llama.cpp=*=cpu*"

$(LLAMA)/model.gguf:
	$(PYTHON) -m venv $(LLAMA)/converter
	$(LLAMA)/converter/bin/pip install --quiet gguf huggingface-hub ml-dtypes numpy safetensors
	$(LLAMA)/converter/bin/python tests/llama/convert.py $@

bench-transcripts: .venv/.run
	$(BIN)/python -m benchmarks.transcripts

bench-recall: .venv/.run
	$(BIN)/python -m benchmarks.recall

.PHONY: screenshot snapshots

screenshot: .venv/.dev
	$(BIN)/python -m docs.screenshot

snapshots: .venv/.dev
	UPDATE_SNAPSHOTS=1 $(BIN)/pytest -q tests/tui/app/test_snapshots.py
