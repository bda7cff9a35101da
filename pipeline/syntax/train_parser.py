"""Train the compact benepar model on GUM: `make parser`."""

import copy
import random
import sys

import torch
from benepar.decode_chart import ChartDecoder
from benepar.parse_chart import ChartParser
from torch.nn.functional import cross_entropy
from transformers import get_linear_schedule_with_warmup

from model.common.atomic import write_json
from pipeline.common.stage import run
from pipeline.syntax import compact
from pipeline.syntax.treebank import Sentence, bracket_f1, gum_splits

EPOCHS = 8
BATCH_WORDS = 400
LONGEST_TRAINING_SENTENCE = 60
ENCODER_RATE, HEAD_RATE = 2.5e-4, 2e-3
SEED = 0


def score(parser: ChartParser, sentences: list[Sentence]) -> float:
    torch.distributions.Distribution.set_default_validate_args(False)  # torch-struct predates the checks
    predicted = parser.parse(sentences, subbatch_max_tokens=500)
    return bracket_f1((sentence.tree for sentence in sentences), predicted)


def batches_by_length(sentences: list[Sentence], rng: random.Random) -> list[list[Sentence]]:
    batches: list[list[Sentence]] = [[]]
    for sentence in sorted(sentences, key=lambda sentence: len(sentence.words) + 3 * rng.random()):
        if (len(batches[-1]) + 1) * len(sentence.words) > BATCH_WORDS:
            batches.append([])
        batches[-1].append(sentence)
    rng.shuffle(batches)
    return batches


def loss(parser: ChartParser, sentences: list[Sentence]) -> torch.Tensor:
    """Cross-entropy of every span's label: unlike benepar's margin loss, it needs no chart decoding."""
    batch = parser.pad_encoded([parser.encode(sentence) for sentence in sentences])
    spans, tags = parser(batch)
    span_loss = cross_entropy(spans.flatten(0, 2), batch["span_labels"].flatten(), reduction="sum")
    tag_loss = cross_entropy(tags.flatten(0, 1), batch["tag_labels"].flatten(), reduction="sum")
    return (span_loss + 0.5 * tag_loss) / BATCH_WORDS


def main() -> None:
    torch.manual_seed(SEED)
    rng = random.Random(SEED)
    splits = gum_splits()
    training = [sentence for sentence in splits["train"] if len(sentence.words) <= LONGEST_TRAINING_SENTENCE]
    tags = sorted({tag for sentences in splits.values() for sentence in sentences for _, tag in sentence.pos()})
    labels = ChartDecoder.build_vocab(sentence.tree for sentence in training)
    parser = compact.new_parser(labels, {tag: index for index, tag in enumerate(tags)})
    base = compact.encoder_weights(parser)
    trained = {name: weight for name, weight in parser.named_parameters() if weight.requires_grad}
    optimizer = torch.optim.AdamW(
        [
            {"params": [weight for name, weight in trained.items() if name in base], "lr": ENCODER_RATE},
            {"params": [weight for name, weight in trained.items() if name not in base], "lr": HEAD_RATE},
        ],
        betas=(0.9, 0.98),
        fused=True,
    )
    epochs = [batches_by_length(training, rng) for _ in range(EPOCHS)]
    schedule = get_linear_schedule_with_warmup(optimizer, 100, sum(map(len, epochs)))
    best, best_weights = 0.0, {}
    for epoch, batches in enumerate(epochs, 1):
        parser.train()
        for batch in batches:
            loss(parser, batch).backward()
            torch.nn.utils.clip_grad_norm_(trained.values(), 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
        f1 = score(parser, splits["validation"])
        print(f"epoch {epoch}/{EPOCHS}: validation F1 {f1:.2f}", file=sys.stderr)
        if f1 > best:
            best, best_weights = f1, copy.deepcopy(parser.state_dict())
    parser.load_state_dict(best_weights)
    compact.save_trained_part(parser, base, compact.FOLDER)

    stored = compact.load_parser()  # the figures describe the 8-bit weights that users get
    figures = {
        "sentences": {name: len(sentences) for name, sentences in splits.items()},
        "bracket_f1": {name: round(score(stored, splits[name]), 2) for name in ("validation", "test")},
    }
    write_json(compact.FOLDER / "scores.json", figures)
    print(figures)


if __name__ == "__main__":
    run(main)
