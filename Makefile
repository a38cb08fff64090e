# A thin front for frodov. `make help` lists the targets.

PYTHON ?= python3
BIN := .venv/bin
FRODOV := $(BIN)/frodov
PYTEST := $(BIN)/pytest -n auto --dist worksteal
PRESETS := stock pq pq-tile pq-wide
C_SOURCES = $(shell find sim sw tests -name '*.c' -o -name '*.h' -o -name '*.cc')

define synthesise
	@scripts/install-packages.sh --asic
	$(FRODOV) synth --all --out $(1)
	for core in $(PRESETS); do $(FRODOV) synth --core $$core --asic --out $(1) || exit; done
	$(FRODOV) synth --core pq-wide --lanes 64 --rounds 2 --engine-clock 1 --asic --out $(1)
	for lanes in 64 16; do $(FRODOV) synth --core pq-vault --lanes $$lanes --asic --out $(1) || exit; done
	for core in $(PRESETS); do $(FRODOV) synth --core $$core --fmax --seeds 3 --out $(1) || exit; done
endef

.NOTPARALLEL:
.PHONY: all paper standard tile device generators synth kernels leakage probing figures headline sim-speed setup setup-test test test-quick test-long verify lint format generate lock clean help

all: setup ## Measure FrodoKEM-640 on the RTL, and write results and plots to results/
	$(FRODOV) sweep --preset default --out results
	$(FRODOV) report results

paper: setup ## The paper's whole design space at all three sizes, to results/paper/
	$(FRODOV) sweep --preset paper --out results/paper
	$(FRODOV) report results/paper

standard: setup ## Standard FrodoKEM on both cores, to results/standard/
	$(FRODOV) sweep --preset standard --out results/standard
	$(FRODOV) report results/standard

tile: setup ## The tile engine, small and wide, beside pq and stock, to results/tile/
	$(FRODOV) sweep --preset tile --out results/tile
	$(FRODOV) report results/tile

device: setup ## FrodoKEM-976 with a short key and nothing stored, on each core, to results/device/
	$(FRODOV) sweep --preset device --out results/device
	$(FRODOV) report results/device

generators: setup ## Each way to make A on stock and pq, to results/generators/
	$(FRODOV) sweep --preset generators --out results/generators
	$(FRODOV) report results/generators

synth: setup ## Area of every core, and standard cells and Fmax of the four presets, to results/tile/; then `make tile` plots them
	$(call synthesise,results/tile)
	$(BIN)/python -m frodov.benchmarks.ports

kernels: setup ## Cycles per product of each loop order on pq.mac2
	$(BIN)/python -m frodov.benchmarks.kernels

leakage: setup ## On simulated power: the leakage tests of --masked and of the vault, and a single-trace attack (an hour)
	$(FRODOV) leakage --traces 10000
	for op in keygen encaps decaps; do $(FRODOV) leakage --core pq-vault --op $$op --traces 10000 || exit; done
	$(BIN)/python -m frodov.leakage.attack

probing: setup ## Check that no single probe sees a secret in the vault's netlists
	$(BIN)/python -m frodov.probing.blocks

figures: setup ## Measure all that docs/results.md and the README show, and rewrite their tables and pictures (hours)
	$(call synthesise,docs/source --no-backup)
	mkdir -p build/figures
	for core in stock pq-wide; do $(FRODOV) fpga --board ulx3s --core $$core --out build/$$core.bit --no-backup --json \
		> build/figures/ulx3s-$$core.json || exit; done
	for core in stock pq pq-wide; do $(FRODOV) run sw/bench/hashes.c --core $$core > build/figures/hashes-$$core.txt || exit; done
	mv build/figures/* docs/source
	$(BIN)/python -m frodov.generate.figures

headline: setup ## Store the figures that the tests hold, after a change that is meant to move them
	$(FRODOV) sweep --preset headline --out tests/data/headline --no-backup
	rm tests/data/headline/results.csv

sim-speed: setup ## How fast Verilator runs the stock and the pq core
	$(BIN)/python -m frodov.benchmarks.simulator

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

test-quick: setup-test lint ## The linters and a slice of the tests, for between edits
	$(PYTEST) -m 'quick and not long and not verify'

test-long: setup-test setup ## All records, goals and schemes on the RTL, Fmax, leakage, other tools (hours; needs cargo, mvn, pdflatex, pdftotext, python3.13+)
	$(PYTEST) -m long

verify: setup-test setup ## 100M random instructions and whole KEMs in lock step, proofs, planted faults, constant time
	$(FRODOV) verify
	$(PYTEST) -m verify -v

lint: setup ## Run ruff, mypy, import-linter, clang-format, and Verilator's and slang's lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	@echo clang-format; $(BIN)/clang-format --dry-run --Werror $(C_SOURCES)
	$(BIN)/python -m frodov.build.rtl_lint

format: setup ## Format the Python, C and C++ sources
	$(BIN)/ruff format
	@$(BIN)/clang-format -i $(C_SOURCES)

generate: ## Rewrite the files that derive from xfrodo.yaml, strategies.yaml, the list of schemes and the loader
	@$(MAKE) --no-print-directory --silent .venv/installed
	$(BIN)/python -m frodov.generate
	$(BIN)/python -m frodov.generate.known_digests
	$(BIN)/python -m frodov.generate.rom

lock: ## Resolve pyproject.toml anew into requirements.lock, for every Python and system
	$(PYTHON) -m venv --clear build/lock
	build/lock/bin/pip install --quiet uv
	build/lock/bin/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --upgrade \
		--quiet --no-header --no-annotate --output-file requirements.lock

clean: ## Remove .venv and build/, but neither results/ nor the cache
	rm -rf .venv build

help: ## Show this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-11s %s\n", $$1, $$2 }' Makefile
