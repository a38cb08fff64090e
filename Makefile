# A thin front for frodov. `make help` lists the targets.

PYTHON ?= python3
BIN := .venv/bin
FRODOV := $(BIN)/frodov
PYTEST := $(BIN)/pytest -n auto --dist worksteal
C_SOURCES = $(shell find sim sw tests -name '*.c' -o -name '*.h' -o -name '*.cc')

.NOTPARALLEL:
.PHONY: all paper standard sim-speed setup setup-test test test-long verify lint format generate lock clean help

all: setup ## Measure FrodoKEM-640 on the RTL, and write results and plots to results/
	$(FRODOV) sweep --preset default --out results
	$(FRODOV) report results

paper: setup ## The paper's whole design space at all three sizes, to results/paper/
	$(FRODOV) sweep --preset paper --out results/paper
	$(FRODOV) report results/paper

standard: setup ## Standard FrodoKEM on both cores, to results/standard/
	$(FRODOV) sweep --preset standard --out results/standard
	$(FRODOV) report results/standard

sim-speed: setup ## How fast Verilator runs the stock and the pq core
	$(BIN)/python -m frodov.speed

setup: ## Install system packages, the virtual environment and the patched binutils
	@scripts/install-packages.sh
	@$(MAKE) --no-print-directory --silent .venv/installed
	@$(FRODOV) setup >/dev/null

setup-test:
	@scripts/install-packages.sh --test

.venv/installed: requirements.lock pyproject.toml
	echo "Installing the Python packages into .venv" >&2
	$(PYTHON) -c 'import sys; sys.exit("Python 3.11 or later is needed; set PYTHON=" * (sys.version_info < (3, 11)) or 0)'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-deps --requirement requirements.lock
	$(BIN)/pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@

test: setup-test lint ## Run the linters and the tests
	$(PYTEST)

test-long: setup-test setup ## All 100 records on Spike, all goals on the RTL, and the Rust crate (needs cargo)
	$(PYTEST) -m long

verify: setup-test setup ## 100M random instructions and whole KEMs in lock step, proofs, planted faults
	$(FRODOV) verify
	$(PYTEST) -m verify -v

lint: setup ## Run ruff, mypy, clang-format and Verilator's lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	@echo clang-format; $(BIN)/clang-format --dry-run --Werror $(C_SOURCES)
	$(BIN)/python -c 'from frodov.build import rtl; rtl.lint()'

format: setup ## Format the Python, C and C++ sources
	$(BIN)/ruff format
	@$(BIN)/clang-format -i $(C_SOURCES)

generate: ## Rewrite the files that derive from the instruction set's description
	@$(MAKE) --no-print-directory --silent .venv/installed
	$(BIN)/python -m frodov.isa.generate

lock: ## Resolve pyproject.toml anew into requirements.lock
	$(PYTHON) -m venv --clear build/lock
	build/lock/bin/pip install --quiet '.[dev]'
	build/lock/bin/pip freeze --exclude frodov > requirements.lock

clean: ## Remove .venv and build/, but neither results/ nor the cache
	rm -rf .venv build

help: ## Show this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-10s %s\n", $$1, $$2 }' Makefile
