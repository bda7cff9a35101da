# docs/pipeline.md says how to change these for one experiment, and docs/architecture.md has a glossary.

crawl:
  corpus: starter # starter (synthetic), dolphin, public or file
  file: data/starter/example.csv # your own pairs, for the corpus `file`
  starter_size: 1500 # pairs drawn for the corpus `starter`
  seed: 0
  # More Dolphin18K text: see docs/crawler.md.
  full_eval: false
  pages: pipeline/corpora/no_pages
  wayback: false
  wayback_url: https://web.archive.org

filter: # texts outside this range are left out
  min_tokens: 10
  max_tokens: 45

split:
  validation: 0.1
  test: 0.1
  seed: 0
  twin_similarity: 0.7 # texts at least this alike share a split
  close_similarity: 0.5 # a training text at least this alike is reported as a close neighbour

parse:
  dependency_model: en_core_web_sm
  constituency_model: compact # compact, benepar_en3, or a folder
  workers: null # null: one for each core, up to four

graph:
  max_phrase_tokens: 8 # the longest phrase whose words describe a number in it

label:
  pool_size: 500 # training problems that DISK may start from
  seed: 0
  model: distilbert-base-uncased # for BERTScore, which finds each problem's best match in the pool
  layer: null # null: bert-score's choice for the model

model:
  name: disk # or disk-edit, disk-plus, or a baseline: transformer, seq2seq, seqgan, deepgcn, dualcg, bart, retrieval, fixed-text
  width: 128
  heads: 4
  feed_forward: 512
  layers: 2 # of the equation encoder and of the decoder
  text_layers: 1 # of the summarizer's and the matcher's text encoders
  graph_layers: 2
  domains: 10 # the paper's K: the subjects that DISK sorts problems into
  dropout: 0.1
  # The paper's ablations.
  domain_gate: true
  qcg: true # the Quantity Cell Graph; false also removes mtc
  mtc: true # math token contextualisation
  sketch: true # false removes the matcher and the sketch provider
  # Additions to the paper: see docs/model.md.
  slots: true # a text points to the equations' numbers, so any number can be written
  domain_prior: true # learn which domains suit which equations
  # For disk-edit, each of its additions: see docs/disk-edit.md.
  same_shape: true # the matcher chooses among training problems whose equations have the same shape
  aligned_slots: true # an instance's numbers point to those of the new equations
  copy: true # the decoder may copy from the instance
  pretraining_steps: 2500 # on edits of our own stories; 0: none
  # For seqgan.
  adversarial_epochs: 2 # the last of train.epochs
  rollouts: 4
  # For dualcg: the weights of its two terms.
  probability_duality: 0.005
  attention_duality: 1.0

train:
  seed: 0
  epochs: 20
  min_epochs: 12 # no earlier epoch is kept: BLEU-1 and BLEU-2 reward an untrained model's common words
  patience: 6 # epochs without a better validation BLEU
  validation_sample: 200 # equations that are scored after each epoch
  batch_size: 32 # over all processes
  learning_rate: 0.002
  warmup_steps: 200
  weight_decay: 0.05
  clip_norm: 30.0 # 0: no clipping
  label_smoothing: 0.1
  min_count: 3 # rarer words are left out of the vocabulary
  tune_length_reward: false # true: generate.length_reward is chosen on the validation split, and kept in the checkpoint
  # Validation's own copy of the `generate` keys. Epochs are compared greedily, so only tune_length_reward uses the beam.
  validation_beam: 4
  validation_length_normalize: true
  validation_prior_weight: 1.0
  validation_length_reward: 1.0
  # Departures from the paper: see docs/model.md.
  hard_domains: true # train on one sampled domain, not on a mix
  own_pick_rate: 0.5 # the share of examples that start from the matcher's own pick
  cluster_epochs: null # epochs in which text clusters guide the domains; null: all
  matcher_negatives: 8 # further pool problems that a step scores; null: the whole pool, as in equation 9
  device: auto # cpu, cuda or mps, for the train stage alone; auto follows DISK_MWP_DEVICE, as the other stages do
  threads: null
  processes: 1 # more than 1 trains under torchrun

bart: # for model.name bart; these replace the same keys of train, and the sizes are the pretrained model's
  model: facebook/bart-base # any encoder-decoder: a name on the Hugging Face hub, or a folder
  epochs: 2
  learning_rate: 0.00015
  warmup_steps: 40
  validation_sample: 100

plus: # for model.name disk-plus: see docs/disk-plus.md
  packaged: false # true: train nothing, and take the packaged model's networks and stories
  precedents: false # true: first offer the corpus's training problems, with new numbers; the checkpoint holds them
  max_tokens: 84 # of a story
  frame_instances: 3 # stored stories from each frame, or story template
  composed_instances: 5000 # stored stories that are composed for given equations
  stories: 80000 # drawn for training, from frames and scenes
  paraphrases: 40000 # further examples, at most: paraphrases of situations' stories; 0: none is paraphrased
  real_pairs: true # also train on the corpus's clean training pairs
  # The writer rewords a stored story, and the reader turns a text back into equations.
  feed_forward: 256
  writer_steps: 5500
  writer_layers: 3
  reader_steps: 8000
  reader_layers: 4
  # Each part can be turned off.
  retrieval: true # false: the stories to reword are drawn at random
  copy: true # the writer may copy from the stored story
  constraints: true # hold the writer to the equations' numbers and to phrases of its training stories
  checker: true # false: the writer's text is handed out unchecked
  near_misses: true # also train the reader on texts that are almost right
  fallbacks: true # when no text passes, give a stored story with the new numbers, or a number puzzle
  edit_level: 1.5 # how much of a story the writer is told to change, from 0 to 4
  samples: 3 # texts drawn for each stored story
  min_probability: 0.2 # of a sampled word, relative to the likeliest
  write_threshold: 0.9 # the reader's confidence that a generated problem needs
  check_threshold: 0.8 # and that `disk-mwp check` needs

generate: # for that stage alone; a change here retrains nothing
  beam: 4
  length_normalize: true # false: by total log-likelihood, as in the paper
  prior_weight: 1.0 # of model.domain_prior, in the choice among candidates
  length_reward: 1.0 # 0: longer candidates are not favoured, as in the paper
  # For disk-edit: how much of its instance to change, from 0 (nothing) to 4 (all).
  edit_level: 1.5 # where the instance fits the equations
  misfit_edit_level: 4.0 # and where none does
  finalists: 3 # the matcher chooses among so many of the most typical instances that fit; 12: among them all
  finished_edits: true # where the instance fits, an edit that renames only some mentions, or stutters, ranks last

evaluate:
  split: test # or validation, for tuning
  bertscore_model: distilbert-base-uncased # null: no BERTScore
  bertscore_layer: null
  confirm: false # true: also count the outputs that the packaged checker confirms, at about 6 a second

report:
  outputs: 12 # equations whose outputs stand side by side
  worked_examples: 3
