PYTHON ?= $(if $(filter Windows_NT,$(OS)),python,python3)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

# The tools are installed uncompiled, so Python must be free to keep what it compiles on first use.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play site preview test-site test lint format types messages bench wheels chromium

play: .venv/for-play
	@$(BIN)/rollwise serve $(ARGS)

site: .venv/for-play node_modules
	$(BIN)/python -m scripts.pocket

preview: site
	@echo "The site is at http://127.0.0.1:6614/. Press Ctrl-C to stop."
	@$(BIN)/python -m http.server 6614 --bind 127.0.0.1 --directory site 2>/dev/null

test-site: site chromium
	$(BIN)/python -m pytest -n 2 --dist worksteal -m site $(ARGS)

test: export OPENBLAS_NUM_THREADS = 1
test: chromium
	$(BIN)/python -m pytest -n auto --dist worksteal $(ARGS)

lint: .venv/for-work node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome ci --error-on-warnings
	$(BIN)/python scripts/page_types.py --check
	$(BIN)/python -m scripts.messages --check
	npx tsc

types: .venv/for-work
	$(BIN)/python scripts/page_types.py

messages: .venv/for-work
	$(BIN)/python -m scripts.messages $(ARGS)

format: .venv/for-work node_modules
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	npx biome check --write

bench: site chromium build/gym-yahtzee
	$(INSTALL) -e ".[bench]"
	set -e; for name in solver goals bots table history load lessons pocket; do $(BIN)/python -m benchmarks.$$name $(ARGS); done

wheels: .venv/for-work
	$(BIN)/python scripts/wheels.py $(ARGS)

chromium: .venv/for-work
	@$(BIN)/python -m tests.support.chromium

# Outside .venv, as it installs a package called tests, which would hide ours.
build/gym-yahtzee: | .venv/for-work
	$(INSTALL) --no-deps --target $@ gym-yahtzee pyhtzee gym gym-notices

.venv/pyvenv.cfg:
	@$(PYTHON) -c "import sys; sys.version_info >= (3, 11) or sys.exit('Rollwise needs Python 3.11 or later. Name one with: make PYTHON=python3.12')"
	$(PYTHON) -m venv .venv || { rm -f $@; exit 1; }

.venv/for-play: .venv/pyvenv.cfg pyproject.toml constraints.txt
	@echo "Installing Rollwise into .venv. This happens once."
	@$(INSTALL) -e .
	@touch $@

.venv/for-work: .venv/pyvenv.cfg pyproject.toml constraints.txt
	$(INSTALL) --no-compile -e ".[dev]"
	@touch $@ .venv/for-play

node_modules: package.json
	npm install --no-audit --no-fund
	@touch $@
