# Every target sets up what it needs in .venv.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
FUZZ_SECONDS ?= 60

# What Cython compiles lies among these. The install is editable, so other edits need no new one.
COMPILED := $(shell find crescent_cli/native crescent_cli/solver crescent_cli/analysis tools/join.py \
	-name '*.py' -o -name '*.px[id]' 2> /dev/null)
NEW_ENOUGH := import sys; sys.exit(None if sys.version_info >= (3, 10) else \
	'crescent needs Python 3.10 or later, and this is %d.%d: try make PYTHON=python3.12' \
	% sys.version_info[:2])
INSTALLED := $(VENV)/installed
# `$(call extras,test plot)` is a prerequisite that installs those extras of pyproject.toml.
extras = $(addprefix $(VENV)/extra-,$(1))

BENCHMARKS := $(addprefix bench-,validate library engine wins advice losses evidence analyze traps puzzles viewer survey grades habits)

.PHONY: help demo test test-browsers lint lint-js catalogues fuzz bench $(BENCHMARKS) bench-install results results-unseen weights dist bank
.PRECIOUS: $(VENV)/extra-%
.NOTPARALLEL:

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "make %-16s %s\n", $$1, $$2}' Makefile

demo: $(INSTALLED) ## Deal and check a game, then see a loss explained
	$(BIN)/crescent deal --seed 42
	$(BIN)/crescent validate deals/opening.yaml
	$(BIN)/crescent replay deals/opening.yaml --delay 0.3
	$(BIN)/crescent analyze deals/lost.yaml

test: $(INSTALLED) $(call extras,test plot dask) ## Run the tests
	$(BIN)/python -m pytest -q --numprocesses auto --maxprocesses 4

test-browsers: $(INSTALLED) $(call extras,test browsers) ## Run the pages' main jobs in Chromium, Firefox and WebKit
	@command -v geckodriver > /dev/null || test -d $(VENV)/gecko || \
		micromamba create --quiet --yes --prefix $(abspath $(VENV))/gecko --channel conda-forge geckodriver
	PATH="$$PATH:$(abspath $(VENV))/gecko/bin" xvfb-run --auto-servernum $(BIN)/python -m pytest -v tests/web/main_jobs.py

lint: $(INSTALLED) $(call extras,lint plot dask) ## Check style, types, the direction of imports, and that sentences are whole and translated
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python tools/check_imports.py
	$(BIN)/python tools/check_sentences.py
	$(BIN)/python tools/catalogues.py --check

catalogues: $(INSTALLED) $(call extras,lint) ## Bring the translations up to date with the source, and compile them
	$(BIN)/python tools/catalogues.py

lint-js: $(INSTALLED) ## Check the page's scripts, and their rules against the engine (needs Node 18+)
	tools/js/check.sh $(BIN)/crescent

fuzz: $(INSTALLED) ## Fuzz each parser for FUZZ_SECONDS, from a new seed
	$(BIN)/python -m tests.fuzz --seconds $(FUZZ_SECONDS)

bench: $(BENCHMARKS) ## Run all the benchmarks but bench-install

bench-validate: $(INSTALLED) ## Measure the engine, `validate` and the limits on input
	$(BIN)/python bench/validation.py

bench-wins: $(INSTALLED) ## Measure wins beside the yardstick
	$(BIN)/python -m bench.wins

bench-advice: $(INSTALLED) ## Measure advice with unseen cards: strength beside its yardstick, chances, reviews (half an hour)
	$(BIN)/python -m bench.advice

bench-losses: $(INSTALLED) ## Measure the share of positions decided, on the files POSITIONS if given
	$(BIN)/python bench/losses.py $(POSITIONS)

bench-analyze: $(INSTALLED) ## Measure how exact and how quick post-mortems are
	$(BIN)/python bench/post_mortems.py

bench-traps: $(INSTALLED) ## Count which traps lose games, for six players
	$(BIN)/python -m bench.traps

bench-puzzles: $(INSTALLED) ## Measure how varied puzzles are, and how quickly they come
	$(BIN)/python -m bench.puzzles

bench-evidence: $(INSTALLED) ## Measure how many losses are explained and certified, and how quickly
	$(BIN)/python bench/evidence.py

bench-library: $(INSTALLED) ## Measure what a bot leans on
	$(BIN)/python bench/library.py

bench-engine: $(INSTALLED) ## Measure what a request to `engine` costs, in time and memory
	$(BIN)/python bench/engine.py
	$(BIN)/python bench/bot.py

bench-install: $(INSTALLED) ## Measure an install from source (minutes)
	$(BIN)/python bench/install.py

bench-viewer: $(INSTALLED) ## Measure a step in the replay viewer
	$(BIN)/python bench/viewer.py

bench-survey: $(INSTALLED) ## Measure `survey`: its time, its jobs and its memory
	$(BIN)/python bench/survey.py

bench-grades: $(INSTALLED) ## Check the grades against a player that had no part in them
	$(BIN)/python bench/grades.py

bench-habits: $(INSTALLED) ## Measure what each habit is worth, and rewrite the strategy guide's table (a quarter of an hour)
	$(BIN)/python -m bench.habits

results: $(INSTALLED) $(call extras,plot) ## Survey a million deals; rewrite the win rates and deals/unwinnable.jsonl (resumes; OPTIONS=--help)
	$(BIN)/python -m bench.results $(OPTIONS)

results-unseen: $(INSTALLED) ## Measure what the advice wins with each sight, and rewrite that (resumes; OPTIONS=--help)
	$(BIN)/python -m bench.unseen_results $(OPTIONS)

weights: $(INSTALLED) $(call extras,fit) ## Fit the solver's and the adviser's networks and its chances afresh (over an hour)
	$(BIN)/python -m bench.fit solver
	cp build/fit/weights.bin crescent_cli/solver/wins/
	$(BIN)/python -m bench.fit adviser
	cp build/fit/unseen_weights.bin crescent_cli/solver/wins/
	$(BIN)/python -m bench.calibrate

dist: $(INSTALLED) $(call extras,dist) ## Build an sdist, and a wheel that needs no compiler, in dist/
	tools/dist.sh $(BIN)/python

bank: $(INSTALLED) ## Rebuild deals/bank
	for grade in gentle fair tough fiendish; do \
		$(BIN)/crescent deal --winnable --seed 1 --grade $$grade --count 50 --solution \
			-o deals/bank/$$grade.yaml --force || exit; \
	done

$(INSTALLED): pyproject.toml setup.py $(COMPILED)
	@$(BIN)/python -c "$(NEW_ENOUGH)" 2> /dev/null && test -x $(BIN)/pip || { \
		$(PYTHON) -c "$(NEW_ENOUGH)" && $(PYTHON) -m venv --clear $(VENV); }
	$(PIP) install --editable .
	@touch $@

$(VENV)/extra-%: pyproject.toml | $(INSTALLED)
	$(BIN)/python tools/extra_requirements.py $* > $@.txt
	$(PIP) install --requirement $@.txt
	@touch $@
