PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint install clean

demo: install
	$(BIN)/grade submissions/

test: .venv/has-test
	@sh .ci/install-browser
	$(BIN)/pytest -n auto --dist worksteal

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install: .venv/has-grade

.venv/has-grade: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@$(BIN)/python -m compileall -q grader reference
	@touch $@

.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	@$(BIN)/python -m compileall -q grader reference
	@touch $@ .venv/has-grade

# Debian and Ubuntu ship Python without ensurepip. There, a pip from outside the environment does the job.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("grade needs Python 3.10 or later: try make PYTHON=python3.12" if sys.version_info < (3, 10) else 0)'
	@$(PYTHON) -m venv .venv >/dev/null 2>&1 \
	  || { $(PYTHON) -m venv --without-pip .venv && $(PYTHON) -m pip --python $(BIN)/python install --quiet pip; } 2>/dev/null \
	  || { rm -rf .venv; echo "Python cannot make a virtual environment here: sudo apt install python3-venv" >&2; exit 1; }

clean:
	rm -rf .venv
