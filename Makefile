# `make run` and `make test` set up all they need. Pass flags as in `make run ARGS="--port 9000"`.

PYTHON ?= python3
BIN := .venv/bin
PEERS := benchmarks/peers
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

# Or each of the suite's processes would compile the code anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint micropython pin

run: .venv/.run
	@$(BIN)/wardroom $(ARGS)

test: .venv/.test micropython
	@sh scripts/install-programs.sh chromium-headless-shell curl ip:iproute2 iptables \
		nft:nftables nginx npm initdb:postgresql redis-server systemd-analyze:systemd
	@if command -v npm >/dev/null; then $(MAKE) --no-print-directory node_modules/.installed; fi
	$(BIN)/pytest --numprocesses 4 --dist loadfile --no-loadscope-reorder -ra $(ARGS)

lint: .venv/.lint .venv/board-stubs node_modules/.installed $(PEERS)/node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	for platform in linux darwin win32; do $(BIN)/mypy --platform $$platform || exit 1; done
	$(BIN)/mypy --config-file hw/mypy.ini
	$(BIN)/mypy --config-file hw/mypy.ini hw/stand_ins
	$(BIN)/lint-imports
	npm run --silent lint
	npm run --silent typecheck
	npm run --silent typecheck:peers

micropython: | $(BIN)/pip
	@sh scripts/install-micropython.sh

# Needs uv. Add ARGS=--upgrade to move to newer versions.
pin:
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file constraints.txt $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "Wardroom needs Python 3.11 or later. Name yours: make run PYTHON=python3.12"; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || sh scripts/install-programs.sh python3-venv
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable .
	@touch $@

.venv/.test: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[test]'
	@touch $@

.venv/.lint: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[test,lint]'
	@touch $@

# Apart from the rest, since they describe another `socket`, `time` and `os`.
.venv/board-stubs: hw/stubs.txt | $(BIN)/pip
	rm -rf $@
	$(INSTALL) --target $@ --requirement hw/stubs.txt

node_modules/.installed: package.json package-lock.json
	npm ci --no-audit --no-fund --ignore-scripts
	@touch $@

# For their types. Colyseus asks for Node 22, and would warn of it.
$(PEERS)/node_modules/.installed: $(PEERS)/package.json $(PEERS)/package-lock.json
	cd $(PEERS) && npm ci --no-audit --no-fund --ignore-scripts --loglevel=error
	@touch $@
