"""Giving each story of the pool its id and its Quantity Cell Graph."""

from collections import Counter
from collections.abc import Sequence

from model.algebra.expressions import decimal_text
from model.stories.index import IndexedStory
from model.stories.story import Story
from model.systems.plus.writer.codec import HOLE, template_tokens
from pipeline.common.tables import Row
from pipeline.syntax.graphs import graph_rows
from pipeline.syntax.instances import as_instance
from pipeline.syntax.parsing import parse_all
from pipeline.syntax.settings import GraphSettings, ParseSettings
from pipeline.synthesis.pool import PoolStory


def with_graphs(pool: Sequence[PoolStory], parsing: ParseSettings, graph: GraphSettings) -> list[IndexedStory]:
    """Parse the stories, and return them in the same order with their graphs. An id is `<scenario>.<ordinal>`."""
    scenario_counts: Counter[str] = Counter()
    rows = []
    for pool_story in pool:
        scenario = pool_story.story.scenario
        scenario_counts[scenario] += 1
        rows.append(_parser_input(f"{scenario}.{scenario_counts[scenario]}", pool_story.story))

    entries = []
    for pool_story, trees in zip(pool, parse_all(rows, parsing), strict=True):
        nodes, edges = graph_rows(trees, graph.max_phrase_tokens)
        starts = _piece_starts(pool_story.story)
        instance = as_instance(name=trees["id"], pieces=[], starts=starts, nodes=nodes, edges=edges)
        entry = IndexedStory(
            id=instance.id,
            story=pool_story.story,
            shape=pool_story.shape,
            number_kind=pool_story.number_kind,
            nodes=instance.nodes,
            pos=instance.pos,
            edges=instance.edges,
        )
        entries.append(entry)
    return entries


def _parser_input(story_id: str, story: Story) -> Row:
    """Return the story as a row for the parser, with each slot as one token of digits."""
    tokens, slots = template_tokens(story.template)
    remaining_slots = iter(slots)
    words = []
    for word in tokens.words:
        if word == HOLE:
            name, _ = next(remaining_slots)
            words.append(decimal_text(story.numbers[name]))
        else:
            words.append(word)
    return {"id": story_id, "tokens": words, "space_after": tokens.space_after}


def _piece_starts(story: Story) -> list[int]:
    """Return where each token begins among the writer's pieces, and then where the last one ends."""
    tokens, slots = template_tokens(story.template)
    remaining_slots = iter(slots)
    starts = [0]
    for word in tokens.words:
        piece_count = 1
        if word == HOLE:
            _, form = next(remaining_slots)
            if form:
                piece_count += 1  # a slot's form is a piece of its own
        starts.append(starts[-1] + piece_count)
    return starts
