# Each stage lists exactly the code it imports; tests/pipeline/test_dag.py checks that.
stages:
  crawl:
    cmd: python -m pipeline.crawl
    deps:
      - data/starter
      - pipeline/corpora/pinned.tsv
      - ${crawl.file}
      - ${crawl.pages}
      - model/__init__.py
      - model/algebra/__init__.py
      - model/algebra/arithmetic.py
      - model/algebra/canonical.py
      - model/algebra/deadline.py
      - model/algebra/errors.py
      - model/algebra/expressions.py
      - model/algebra/lexer.py
      - model/algebra/limits.py
      - model/algebra/names.py
      - model/algebra/numerals.py
      - model/algebra/parser.py
      - model/algebra/polynomials.py
      - model/algebra/roots.py
      - model/algebra/shapes.py
      - model/algebra/solving.py
      - model/algebra/univariate.py
      - model/atomic.py
      - model/console.py
      - model/errors.py
      - model/inputs
      - model/problem.py
      - model/settings.py
      - model/stories/conditions.py
      - model/stories/literal.py
      - model/stories/story.py
      - model/stories/templates.py
      - model/text/agreement.py
      - model/text/number_words.py
      - model/text/quantities.py
      - model/text/slots.py
      - model/text/tokens.py
      - pipeline/cache.py
      - pipeline/corpora/crawler.py
      - pipeline/corpora/diffs.py
      - pipeline/corpora/dolphin.py
      - pipeline/corpora/downloads.py
      - pipeline/corpora/page_checks.py
      - pipeline/corpora/pages.py
      - pipeline/corpora/public.py
      - pipeline/corpora/records.py
      - pipeline/corpora/starter.py
      - pipeline/corpora/user_file.py
      - pipeline/corpora/wayback.py
      - pipeline/crawl.py
      - pipeline/stage.py
      - pipeline/stories/choices.py
      - pipeline/stories/frames.py
      - pipeline/tables.py
    params:
      - crawl
    outs:
      - data/raw.parquet
  filter:
    cmd: python -m pipeline.filter
    deps:
      - data/raw.parquet
      - model/__init__.py
      - model/algebra/__init__.py
      - model/algebra/arithmetic.py
      - model/algebra/deadline.py
      - model/algebra/errors.py
      - model/algebra/expressions.py
      - model/algebra/lexer.py
      - model/algebra/limits.py
      - model/algebra/names.py
      - model/algebra/numerals.py
      - model/algebra/parser.py
      - model/algebra/polynomials.py
      - model/algebra/roots.py
      - model/algebra/shapes.py
      - model/algebra/solving.py
      - model/algebra/univariate.py
      - model/atomic.py
      - model/console.py
      - model/errors.py
      - model/problem.py
      - model/settings.py
      - model/text/equation_pieces.py
      - model/text/number_words.py
      - model/text/quantities.py
      - model/text/slots.py
      - model/text/tokens.py
      - pipeline/corpora/cleaning.py
      - pipeline/corpora/quality.py
      - pipeline/filter.py
      - pipeline/stage.py
      - pipeline/tables.py
    params:
      - filter
    outs:
      - data/pairs.parquet
      - data/rejected.parquet
  split:
    cmd: python -m pipeline.split
    deps:
      - data/pairs.parquet
      - model/__init__.py
      - model/atomic.py
      - model/console.py
      - model/errors.py
      - model/problem.py
      - model/settings.py
      - model/text/number_words.py
      - model/text/quantities.py
      - pipeline/corpora/similarity.py
      - pipeline/corpora/splitting.py
      - pipeline/split.py
      - pipeline/stage.py
      - pipeline/tables.py
    params:
      - split
    outs:
      - data/splits.parquet
  parse:
    cmd: python -m pipeline.parse
    deps:
      - data/pairs.parquet
      - pipeline/syntax/compact_parser/config.json
      - pipeline/syntax/compact_parser/trained.safetensors
      - model/__init__.py
      - model/atomic.py
      - model/console.py
      - model/errors.py
      - model/problem.py
      - model/settings.py
      - model/text/tokens.py
      - pipeline/cache.py
      - pipeline/parse.py
      - pipeline/processes.py
      - pipeline/stage.py
      - pipeline/syntax/compact.py
      - pipeline/syntax/parsing.py
      - pipeline/tables.py
    params:
      - parse
    outs:
      - data/trees.parquet
  graph:
    cmd: python -m pipeline.graph
    deps:
      - data/trees.parquet
      - model/__init__.py
      - model/atomic.py
      - model/console.py
      - model/errors.py
      - model/problem.py
      - model/settings.py
      - model/text/number_words.py
      - model/text/quantities.py
      - pipeline/graph.py
      - pipeline/stage.py
      - pipeline/syntax/cells.py
      - pipeline/syntax/graphs.py
      - pipeline/tables.py
    params:
      - graph
    outs:
      - data/nodes.parquet
      - data/edges.parquet
  label:
    cmd: python -m pipeline.label
    deps:
      - data/pairs.parquet
      - data/splits.parquet
      - model/__init__.py
      - model/atomic.py
      - model/console.py
      - model/devices.py
      - model/errors.py
      - model/problem.py
      - model/settings.py
      - pipeline/corpora/labelling.py
      - pipeline/label.py
      - pipeline/metrics/bertscore.py
      - pipeline/stage.py
      - pipeline/tables.py
    params:
      - label
    outs:
      - data/pool.parquet
      - data/labels.parquet
  train:
    cmd: python -m pipeline.train
    deps:
      - data/pairs.parquet
      - data/splits.parquet
      - data/nodes.parquet
      - data/edges.parquet
      - data/pool.parquet
      - data/labels.parquet
      - data/starter
      - model/pretrained
      - model/__init__.py
      - model/algebra/__init__.py
      - model/algebra/arithmetic.py
      - model/algebra/canonical.py
      - model/algebra/deadline.py
      - model/algebra/errors.py
      - model/algebra/expressions.py
      - model/algebra/lexer.py
      - model/algebra/limits.py
      - model/algebra/names.py
      - model/algebra/numerals.py
      - model/algebra/parser.py
      - model/algebra/polynomials.py
      - model/algebra/roots.py
      - model/algebra/shapes.py
      - model/algebra/solving.py
      - model/algebra/unification.py
      - model/algebra/univariate.py
      - model/atomic.py
      - model/baselines
      - model/checkpoint.py
      - model/config.py
      - model/console.py
      - model/decoding
      - model/devices.py
      - model/errors.py
      - model/inputs
      - model/network
      - model/plus/bundle.py
      - model/plus/checker.py
      - model/plus/coherence.py
      - model/plus/editor.py
      - model/plus/equivalence.py
      - model/plus/passage.py
      - model/plus/phrases.py
      - model/plus/reader.py
      - model/plus/readings.py
      - model/plus/script.py
      - model/plus/settings.py
      - model/pool.py
      - model/problem.py
      - model/settings.py
      - model/stories/conditions.py
      - model/stories/literal.py
      - model/stories/shelf.py
      - model/stories/story.py
      - model/stories/task.py
      - model/stories/templates.py
      - model/text
      - model/writer.py
      - pipeline/cache.py
      - pipeline/corpora/cleaning.py
      - pipeline/corpora/crawler.py
      - pipeline/corpora/diffs.py
      - pipeline/corpora/dolphin.py
      - pipeline/corpora/downloads.py
      - pipeline/corpora/page_checks.py
      - pipeline/corpora/pages.py
      - pipeline/corpora/public.py
      - pipeline/corpora/quality.py
      - pipeline/corpora/records.py
      - pipeline/corpora/similarity.py
      - pipeline/corpora/splitting.py
      - pipeline/corpora/starter.py
      - pipeline/corpora/user_file.py
      - pipeline/corpora/wayback.py
      - pipeline/crawl.py
      - pipeline/graph.py
      - pipeline/metrics/bleu.py
      - pipeline/plus
      - pipeline/processes.py
      - pipeline/stage.py
      - pipeline/stories/chains.py
      - pipeline/stories/choices.py
      - pipeline/stories/composer.py
      - pipeline/stories/equations.py
      - pipeline/stories/frames.py
      - pipeline/stories/groups.py
      - pipeline/stories/telling.py
      - pipeline/stories/wording.py
      - pipeline/syntax/cells.py
      - pipeline/syntax/compact.py
      - pipeline/syntax/graphs.py
      - pipeline/syntax/parsing.py
      - pipeline/tables.py
      - pipeline/train.py
      - pipeline/training
    params:
      - model
      - train
      - bart
      - plus
      - parse.dependency_model
      - parse.constituency_model
      - graph
      - generate
    outs:
      - data/checkpoint
      - data/curves.csv
      - data/domain_use.csv
  generate:
    cmd: python -m pipeline.generate
    deps:
      - data/pairs.parquet
      - data/splits.parquet
      - data/checkpoint
      - model/__init__.py
      - model/algebra/__init__.py
      - model/algebra/arithmetic.py
      - model/algebra/canonical.py
      - model/algebra/deadline.py
      - model/algebra/errors.py
      - model/algebra/expressions.py
      - model/algebra/lexer.py
      - model/algebra/limits.py
      - model/algebra/names.py
      - model/algebra/numerals.py
      - model/algebra/parser.py
      - model/algebra/polynomials.py
      - model/algebra/roots.py
      - model/algebra/shapes.py
      - model/algebra/solving.py
      - model/algebra/unification.py
      - model/algebra/univariate.py
      - model/atomic.py
      - model/baselines
      - model/checkpoint.py
      - model/config.py
      - model/console.py
      - model/decoding
      - model/devices.py
      - model/errors.py
      - model/loading.py
      - model/network
      - model/plus
      - model/pool.py
      - model/problem.py
      - model/settings.py
      - model/stories
      - model/text
      - model/writer.py
      - pipeline/generate.py
      - pipeline/metrics/settings.py
      - pipeline/stage.py
      - pipeline/tables.py
    params:
      - generate
      - evaluate.split
    outs:
      - data/candidates.parquet
  evaluate:
    cmd: python -m pipeline.evaluate
    deps:
      - data/pairs.parquet
      - data/splits.parquet
      - data/labels.parquet
      - data/checkpoint
      - data/candidates.parquet
      - model/__init__.py
      - model/algebra/__init__.py
      - model/algebra/arithmetic.py
      - model/algebra/canonical.py
      - model/algebra/deadline.py
      - model/algebra/errors.py
      - model/algebra/expressions.py
      - model/algebra/lexer.py
      - model/algebra/limits.py
      - model/algebra/names.py
      - model/algebra/numerals.py
      - model/algebra/parser.py
      - model/algebra/polynomials.py
      - model/algebra/roots.py
      - model/algebra/shapes.py
      - model/algebra/solving.py
      - model/algebra/unification.py
      - model/algebra/univariate.py
      - model/atomic.py
      - model/baselines
      - model/checkpoint.py
      - model/config.py
      - model/console.py
      - model/decoding
      - model/devices.py
      - model/errors.py
      - model/loading.py
      - model/network
      - model/plus/bundle.py
      - model/plus/checker.py
      - model/plus/coherence.py
      - model/plus/editor.py
      - model/plus/equivalence.py
      - model/plus/passage.py
      - model/plus/phrases.py
      - model/plus/reader.py
      - model/plus/readings.py
      - model/plus/script.py
      - model/plus/settings.py
      - model/pool.py
      - model/problem.py
      - model/settings.py
      - model/stories/conditions.py
      - model/stories/literal.py
      - model/stories/shelf.py
      - model/stories/story.py
      - model/stories/task.py
      - model/stories/templates.py
      - model/text
      - model/writer.py
      - pipeline/cache.py
      - pipeline/evaluate.py
      - pipeline/metrics
      - pipeline/stage.py
      - pipeline/tables.py
      - pipeline/training/corpus.py
      - pipeline/training/settings.py
    params:
      - evaluate
    outs:
      - data/scores.parquet
    metrics:
      - results/metrics.json:
          cache: false
  report:
    cmd: python -m pipeline.report
    deps:
      - data/raw.parquet
      - data/rejected.parquet
      - data/pairs.parquet
      - data/splits.parquet
      - data/nodes.parquet
      - data/edges.parquet
      - data/checkpoint
      - data/curves.csv
      - data/candidates.parquet
      - data/scores.parquet
      - results/metrics.json
      - results/outputs
      - pipeline/reporting/report.html
      - model/__init__.py
      - model/algebra/__init__.py
      - model/algebra/arithmetic.py
      - model/algebra/canonical.py
      - model/algebra/deadline.py
      - model/algebra/errors.py
      - model/algebra/expressions.py
      - model/algebra/lexer.py
      - model/algebra/limits.py
      - model/algebra/names.py
      - model/algebra/numerals.py
      - model/algebra/parser.py
      - model/algebra/polynomials.py
      - model/algebra/roots.py
      - model/algebra/shapes.py
      - model/algebra/solving.py
      - model/algebra/unification.py
      - model/algebra/univariate.py
      - model/atomic.py
      - model/baselines
      - model/checkpoint.py
      - model/config.py
      - model/console.py
      - model/decoding
      - model/devices.py
      - model/errors.py
      - model/loading.py
      - model/network
      - model/plus/bundle.py
      - model/plus/checker.py
      - model/plus/coherence.py
      - model/plus/editor.py
      - model/plus/equivalence.py
      - model/plus/passage.py
      - model/plus/phrases.py
      - model/plus/reader.py
      - model/plus/readings.py
      - model/plus/script.py
      - model/plus/settings.py
      - model/pool.py
      - model/problem.py
      - model/settings.py
      - model/stories/conditions.py
      - model/stories/literal.py
      - model/stories/shelf.py
      - model/stories/story.py
      - model/stories/task.py
      - model/stories/templates.py
      - model/text
      - model/writer.py
      - pipeline/experiments/claims.py
      - pipeline/experiments/comparison.py
      - pipeline/experiments/rows.py
      - pipeline/experiments/statistics.py
      - pipeline/experiments/tables.py
      - pipeline/inspection/drawing.py
      - pipeline/report.py
      - pipeline/reporting
      - pipeline/results.py
      - pipeline/stage.py
      - pipeline/tables.py
      - pipeline/training/corpus.py
      - pipeline/training/curves.py
      - pipeline/training/settings.py
    params:
      - report
      - crawl.corpus
      - model.name
      - evaluate.split
    outs:
      - data/report.html

plots:
  - Losses:
      x: epoch
      y:
        data/curves.csv: [generation, matching, orthogonality, cluster, prior]
  - Validation BLEU:
      x: epoch
      y:
        data/curves.csv: validation_bleu
  - Domain use:
      template: bar_horizontal
      x: share
      y:
        data/domain_use.csv: domain
