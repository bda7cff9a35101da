# Each `deps` gives a stage's data, and then its code in pipeline/ and in model/. Code is listed by folder, or by file
# where the rest of the folder would rerun a slow stage for nothing. tests/pipeline/test_dag.py checks these lists.
stages:
  crawl:
    cmd: python -m pipeline.crawl
    deps: [
      data/starter, "${crawl.file}", "${crawl.pages}",
      pipeline/crawl.py, pipeline/corpora, pipeline/synthesis/starter_frames.py, pipeline/common,
      model/inputs, model/stories, model/text, model/algebra, model/common,
    ]
    params: [crawl]
    outs: [data/raw.parquet]

  filter:
    cmd: python -m pipeline.filter
    deps: [
      data/raw.parquet,
      pipeline/filter.py, pipeline/corpora, pipeline/common,
      model/inputs, model/text, model/algebra, model/common,
    ]
    params: [filter]
    outs: [data/pairs.parquet, data/rejected.parquet]

  split:
    cmd: python -m pipeline.split
    deps: [
      data/pairs.parquet,
      pipeline/split.py, pipeline/corpora, pipeline/common,
      model/text, model/common,
    ]
    params: [split]
    outs: [data/splits.parquet]

  parse:
    cmd: python -m pipeline.parse
    deps: [
      data/pairs.parquet, pipeline/syntax/compact_parser,
      pipeline/parse.py, pipeline/syntax/parsing.py, pipeline/syntax/compact.py, pipeline/syntax/settings.py,
      pipeline/common, model/text/tokens.py, model/common,
    ]
    params: [parse]
    outs: [data/trees.parquet]

  graph:
    cmd: python -m pipeline.graph
    deps: [
      data/pairs.parquet, data/trees.parquet,
      pipeline/graph.py, pipeline/syntax, pipeline/common,
      model/text, model/algebra, model/common,
    ]
    params: [graph]
    outs: [data/nodes.parquet, data/edges.parquet]

  label:
    cmd: python -m pipeline.label
    deps: [
      data/pairs.parquet, data/splits.parquet,
      pipeline/label.py, pipeline/corpora/labelling.py, pipeline/corpora/settings.py,
      pipeline/evaluation/metrics/bertscore.py, pipeline/evaluation/metrics/vector_store.py,
      pipeline/common, model/common,
    ]
    params: [label]
    outs: [data/pool.parquet, data/labels.parquet]

  # Passes on the params that only disk-plus or bart trains with, so that they retrain no other system.
  recipe:
    cmd: python -m pipeline.recipe
    deps: [
      pipeline/recipe.py, pipeline/training/settings.py, pipeline/syntax/settings.py, pipeline/common,
      model/systems/registry.py, model/systems/plus/settings.py, model/networks/settings.py, model/common,
    ]
    params: [model.name, plus, bart, parse, graph]
    outs: [data/recipe.json]

  # These two are for disk-edit. For another system they take a second, and leave their outputs empty.
  edits:
    cmd: python -m pipeline.edits
    deps: [
      data/pairs.parquet, data/splits.parquet, data/families,
      pipeline/edits.py, pipeline/training/edit/matches.py, pipeline/training/edit/problems.py,
      pipeline/evaluation/metrics/bertscore.py, pipeline/evaluation/metrics/vector_store.py,
      pipeline/corpora/settings.py, pipeline/corpora/similarity.py, pipeline/corpora/unseen_families.py,
      pipeline/synthesis/edit_stories.py, pipeline/synthesis/families.py, pipeline/syntax, pipeline/common,
      model/systems/disk_edit/instances.py, model/systems/disk_edit/unfinished.py, model/systems/registry.py,
      model/networks/instance.py, model/networks/settings.py, model/stories, model/text, model/algebra, model/common,
    ]
    params: [model.name, parse, graph, label]
    outs: [data/own_stories.parquet, data/own_nodes.parquet, data/own_edges.parquet, data/matches.parquet]

  pretrain:
    cmd: python -m pipeline.pretrain
    deps: [
      data/pairs.parquet, data/splits.parquet, data/own_stories.parquet, data/own_nodes.parquet, data/own_edges.parquet,
      pipeline/pretrain.py, pipeline/training, pipeline/synthesis/edit_stories.py, pipeline/synthesis/families.py,
      pipeline/syntax/instances.py, pipeline/common,
      model/systems, model/problem.py, model/networks, model/stories, model/text, model/algebra, model/common,
    ]
    params: [model]
    outs: [data/pretrained]

  train:
    cmd: python -m pipeline.train
    deps: [
      data/pairs.parquet, data/splits.parquet, data/nodes.parquet, data/edges.parquet, data/pool.parquet,
      data/labels.parquet, data/recipe.json, data/own_stories.parquet, data/matches.parquet, data/pretrained,
      data/starter, model/pretrained,
      pipeline/train.py, pipeline/training, pipeline/corpora/settings.py, pipeline/corpora/similarity.py,
      pipeline/synthesis, pipeline/syntax, pipeline/common,
      model/systems, model/problem.py, model/networks, model/stories, model/text, model/algebra, model/common,
    ]
    params: [model, train]
    outs: [data/checkpoint, data/curves.csv, data/domain_use.csv]

  generate:
    cmd: python -m pipeline.generate
    deps: [
      data/pairs.parquet, data/splits.parquet, data/checkpoint,
      pipeline/generate.py, pipeline/evaluation/settings.py, pipeline/common,
      model/systems, model/problem.py, model/networks, model/stories, model/text, model/algebra, model/common,
    ]
    params: [generate, evaluate.split]
    outs: [data/candidates.parquet]

  evaluate:
    cmd: python -m pipeline.evaluate
    deps: [
      data/pairs.parquet, data/splits.parquet, data/labels.parquet, data/checkpoint, data/candidates.parquet,
      model/pretrained,
      pipeline/evaluate.py, pipeline/evaluation/metrics, pipeline/evaluation/settings.py, pipeline/training/bleu.py,
      pipeline/corpora/similarity.py, pipeline/common,
      model/systems, model/problem.py, model/networks, model/stories, model/text, model/algebra, model/common,
    ]
    params: [evaluate]
    outs: [data/scores.parquet]
    metrics:
      - results/metrics.json: {cache: false}

  report:
    cmd: python -m pipeline.report
    deps: [
      data/raw.parquet, data/rejected.parquet, data/pairs.parquet, data/splits.parquet, data/nodes.parquet,
      data/edges.parquet, data/checkpoint, data/curves.csv, data/candidates.parquet, data/scores.parquet,
      results/metrics.json, results/outputs,
      pipeline/report.py, pipeline/evaluation, pipeline/training/curves.py, pipeline/common,
      model/inputs, model/systems, model/problem.py, model/networks, model/stories, model/text, model/algebra, model/common,
    ]
    params: [report, crawl.corpus, model.name, evaluate.split]
    outs: [data/report.html]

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
