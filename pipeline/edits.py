"""Stage `edits`: what disk-edit learns to edit. For any other `model.name`, its tables are empty."""

from model.common.console import say
from model.common.devices import pick_device
from model.networks.settings import ModelSettings
from model.systems.registry import registration_of
from pipeline.common.problems import read_split_pairs
from pipeline.common.stage import read_params, run
from pipeline.common.tables import MATCHES, OWN_EDGES, OWN_NODES, OWN_STORIES, Row


def main() -> None:
    if registration_of(read_params("model", ModelSettings).name).recipe != "edit":
        for table in (OWN_STORIES, OWN_NODES, OWN_EDGES, MATCHES):
            table.write([])
        return
    problems = read_split_pairs()
    _write_own_stories(problems)
    _write_matches(problems)


def _write_own_stories(problems: list[Row]) -> None:
    # Imported here, so that the other systems don't wait for spaCy.
    from pipeline.corpora.unseen_families import families_unlike
    from pipeline.syntax.graphs import graph_rows
    from pipeline.syntax.parsing import parse_all
    from pipeline.syntax.settings import GraphSettings, ParseSettings
    from pipeline.synthesis.edit_stories import family_stories, puzzle_stories
    from pipeline.synthesis.families import all_families

    training = [problem for problem in problems if problem["split"] == "train"]
    held_out = [problem["text"] for problem in problems if problem["split"] != "train"]
    families = families_unlike(all_families(), held_out=held_out)
    stories = [*family_stories(families), *puzzle_stories(training)]

    originals = [story for story in stories if story["original"] is None]
    max_phrase_tokens = read_params("graph", GraphSettings).max_phrase_tokens
    nodes = []
    edges = []
    for trees in parse_all(originals, read_params("parse", ParseSettings)):
        graph = graph_rows(trees, max_phrase_tokens)
        nodes.extend(graph.nodes)
        edges.extend(graph.edges)
    OWN_STORIES.write(stories)
    OWN_NODES.write(nodes)
    OWN_EDGES.write(edges)
    say(f"{len(stories):,} of our own stories, of which {len(originals):,} are instances")


def _write_matches(problems: list[Row]) -> None:
    from pipeline.corpora.settings import LabelSettings
    from pipeline.evaluation.metrics.bertscore import PoolScorer, layer_of
    from pipeline.training.edit.matches import matches_of
    from pipeline.training.edit.problems import clean_training_pairs

    pairs = clean_training_pairs(problems)
    matches = list(matches_of(pairs))
    places = {pair["id"]: place for place, pair in enumerate(pairs)}
    settings = read_params("label", LabelSettings)
    layer = layer_of(name=settings.model, layer=settings.layer, param="label.layer")
    scores = PoolScorer(name=settings.model, layer=layer, device=pick_device()).pair_scores(
        texts=[pair["text"] for pair in pairs],
        pairs=[(places[match["id"]], places[match["instance"]]) for match in matches],
    )
    MATCHES.write(match | {"bertscore": score} for match, score in zip(matches, scores, strict=True))
    say(f"{len(matches):,} matches for {len(pairs):,} clean training pairs")


if __name__ == "__main__":
    run(main)
