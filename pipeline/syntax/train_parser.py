"""Train the compact benepar model on GUM: `make parser`."""

import copy
import random
import sys

import torch
from benepar.decode_chart import ChartDecoder
from benepar.parse_chart import ChartParser
from nltk import Tree
from torch.nn.functional import cross_entropy
from tqdm import tqdm
from transformers import get_linear_schedule_with_warmup

from model.common.atomic import write_json
from pipeline.common.stage import run
from pipeline.syntax import compact
from pipeline.syntax.treebank import Sentence, bracket_f1, gum_splits

SEED = 0
EPOCHS = 8
LONGEST_TRAINING_SENTENCE = 60  # words
BATCH_WORDS = 400  # with padding
LENGTH_NOISE = 3  # words; it gives each epoch other batches
ENCODER_LEARNING_RATE = 2.5e-4
HEAD_LEARNING_RATE = 2e-3
ADAM_BETAS = (0.9, 0.98)
WARMUP_STEPS = 100
CLIP_NORM = 1.0
TAG_LOSS_WEIGHT = 0.5
SCORING_BATCH_PIECES = 500

Batch = list[Sentence]


def score(parser: ChartParser, sentences: list[Sentence]) -> float:
    """Return the parser's bracket F1 on the sentences, from 0 to 100."""
    torch.distributions.Distribution.set_default_validate_args(False)  # torch-struct predates the checks
    predicted = parser.parse(sentences, subbatch_max_tokens=SCORING_BATCH_PIECES)
    return bracket_f1(gold=_trees_of(sentences), predicted=predicted)


def batches_by_length(sentences: list[Sentence], rng: random.Random) -> list[Batch]:
    """Return one epoch's batches in random order. Each holds sentences of about one length, to save padding."""

    def noisy_length(sentence: Sentence) -> float:
        return len(sentence.words) + LENGTH_NOISE * rng.random()

    batch: Batch = []
    batches = [batch]
    for sentence in sorted(sentences, key=noisy_length):
        padded_words = (len(batch) + 1) * len(sentence.words)
        if padded_words > BATCH_WORDS:
            batch = []
            batches.append(batch)
        batch.append(sentence)
    rng.shuffle(batches)
    return batches


def loss(parser: ChartParser, sentences: Batch) -> torch.Tensor:
    """Return the cross-entropy of each span's label and each word's tag.

    Unlike benepar's margin loss, it needs no chart decoding.
    """
    batch = parser.pad_encoded([parser.encode(sentence) for sentence in sentences])
    span_logits, tag_logits = parser(batch)  # (B, T, T, labels) and (B, T, tags)
    span_loss = cross_entropy(span_logits.flatten(end_dim=2), batch["span_labels"].flatten(), reduction="sum")
    tag_loss = cross_entropy(tag_logits.flatten(end_dim=1), batch["tag_labels"].flatten(), reduction="sum")
    return (span_loss + TAG_LOSS_WEIGHT * tag_loss) / BATCH_WORDS


def train(
    parser: ChartParser, pretrained: compact.Weights, training: list[Sentence], validation: list[Sentence]
) -> None:
    """Train the parser, and leave it with the weights of its best epoch. `pretrained` names the encoder's weights."""
    rng = random.Random(SEED)
    epochs = []
    total_steps = 0
    for _ in range(EPOCHS):
        batches = batches_by_length(training, rng)
        epochs.append(batches)
        total_steps += len(batches)
    optimizer = _new_optimizer(parser, pretrained)
    schedule = get_linear_schedule_with_warmup(optimizer, num_warmup_steps=WARMUP_STEPS, num_training_steps=total_steps)

    best_f1 = 0.0
    best_weights = {}
    for epoch, batches in enumerate(epochs, start=1):
        parser.train()
        for batch in tqdm(batches, desc=f"epoch {epoch}/{EPOCHS}", leave=False, disable=None):
            loss(parser, batch).backward()
            torch.nn.utils.clip_grad_norm_(parser.parameters(), max_norm=CLIP_NORM)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
        f1 = score(parser, validation)
        tqdm.write(f"epoch {epoch}/{EPOCHS}: validation F1 {f1:.2f}", file=sys.stderr)
        if f1 > best_f1:
            best_f1 = f1
            best_weights = copy.deepcopy(parser.state_dict())
    parser.load_state_dict(best_weights)


def _new_optimizer(parser: ChartParser, pretrained: compact.Weights) -> torch.optim.AdamW:
    encoder_parameters = []
    head_parameters = []
    for name, parameter in parser.named_parameters():
        if not parameter.requires_grad:
            continue
        if name in pretrained:
            encoder_parameters.append(parameter)
        else:
            head_parameters.append(parameter)
    groups = [
        {"params": encoder_parameters, "lr": ENCODER_LEARNING_RATE},
        {"params": head_parameters, "lr": HEAD_LEARNING_RATE},
    ]
    return torch.optim.AdamW(groups, betas=ADAM_BETAS, fused=True)


def _trees_of(sentences: list[Sentence]) -> list[Tree]:
    return [sentence.tree for sentence in sentences]


def _number_tags(splits: dict[str, list[Sentence]]) -> dict[str, int]:
    """Return a number for each part-of-speech tag of the treebank, in alphabetical order."""
    tags = set()
    for sentences in splits.values():
        for sentence in sentences:
            for _, tag in sentence.pos():
                tags.add(tag)
    return {tag: number for number, tag in enumerate(sorted(tags))}


def _report_scores(splits: dict[str, list[Sentence]]) -> None:
    """Write and print the figures of the stored 8-bit weights, which are the ones that users get."""
    parser = compact.load_parser()
    sizes = {}
    for name, sentences in splits.items():
        sizes[name] = len(sentences)
    f1_scores = {}
    for name in ("validation", "test"):
        f1_scores[name] = round(score(parser, splits[name]), 2)
    figures = {"sentences": sizes, "bracket_f1": f1_scores}
    write_json(compact.FOLDER / "scores.json", figures)
    print(figures)


def main() -> None:
    torch.manual_seed(SEED)
    splits = gum_splits()
    training = []
    for sentence in splits["train"]:
        if len(sentence.words) <= LONGEST_TRAINING_SENTENCE:
            training.append(sentence)

    labels = ChartDecoder.build_vocab(_trees_of(training))
    parser = compact.new_parser(labels=labels, tags=_number_tags(splits))
    pretrained = compact.encoder_weights(parser)
    train(parser, pretrained=pretrained, training=training, validation=splits["validation"])
    compact.save_trained_part(parser, pretrained=pretrained, folder=compact.FOLDER)
    _report_scores(splits)


if __name__ == "__main__":
    run(main)
