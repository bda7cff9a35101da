PYTHON ?= python3
VENV := $(CURDIR)/.venv
# DVC's stages run the `python` on PATH.
export PATH := $(VENV)/bin:$(PATH)
RUN := "$(VENV)/bin/python" -m

.PHONY: repro quick test lint pytest setup starter dolphin public plus experiments export parser bench scale

repro: setup  ## run the pipeline as params.yaml says
	$(RUN) dvc repro
	$(RUN) pipeline.inspect --samples

starter dolphin public: setup  ## switch params.yaml to that corpus, and run the pipeline
	sed -i.bak 's/^\( *corpus:\) *[^ ]*/\1 $@/' params.yaml && rm params.yaml.bak
	$(RUN) dvc repro
	test $@ = public || $(RUN) pipeline.export  # results/public belongs to `make experiments`
	$(RUN) pipeline.inspect --samples

plus: setup  ## rebuild the packaged model: about 140 minutes of processor time
	$(RUN) dvc exp run -S crawl.corpus=public -S model.name=disk-plus train
	cp data/checkpoint/* model/pretrained/
	$(RUN) pipeline.reader install --reader model/pretrained

experiments: setup  ## run the paper's experiments that have no result yet, and rebuild the tables: hours on 2 cores
	$(RUN) pipeline.experiments $(ROWS)

export: setup  ## copy the last run's figures to results/<corpus>/
	$(RUN) pipeline.export

quick: setup  ## ruff, and the tests that are not marked slow: about a minute
	$(RUN) ruff check .
	OMP_NUM_THREADS=1 $(RUN) pytest --numprocesses 2 --dist loadfile -m "not slow"

test: setup  ## ruff, mypy and every test
	$(MAKE) --jobs 2 lint pytest

lint: setup
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	nice -n 19 $(RUN) mypy  # beside the tests, it takes the time that they leave idle

pytest: setup
	OMP_NUM_THREADS=1 $(RUN) pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

parser: setup  ## retrain the compact benepar model: 15 minutes on 2 cores
	$(RUN) pipeline.syntax.train_parser

bench: setup  ## time us beside our peers: about 9 minutes, or some parts with ONLY="start file"
	$(RUN) pipeline.benchmarks $(if $(ONLY),--only $(ONLY))

scale: setup
	$(RUN) pipeline.benchmarks.scale

setup: .venv/ready

.venv/ready: requirements.txt pyproject.toml
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed; name it with PYTHON=")'
	test -x .venv/bin/python || $(PYTHON) -m venv .venv
	$(RUN) pip install --quiet --no-compile $$(grep '^torch==' requirements.txt)
	$(RUN) pip install --quiet --no-compile -r requirements.txt
	@# On every core, unlike pip. Some packages ship files for a newer Python, which don't compile.
	$(RUN) compileall -qq -j 0 -x '/site-packages/.*/tests/' .venv/lib || true
	$(RUN) pip install --quiet --no-deps --editable .
	$(RUN) pipeline.prepare
	touch $@
