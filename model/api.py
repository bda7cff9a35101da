"""The library's interface, which the command line and the server also call. Typed equations are parsed here."""

import random
from collections.abc import Sequence
from dataclasses import asdict, replace

from .algebra.extended import read_and_solve
from .algebra.solved import SolvedEquations
from .common.errors import UserError
from .problem import VERSIONS, Problem, Verdict
from .skills import Skill, Worksheet, search_skills, skills_named
from .skills.versions import draws_like
from .skills.worksheets import SheetWriter, plan_sheet, shortfalls, title_for
from .stories.audience import Audience
from .systems.base import Draft, GenerationOptions, ProblemWriter
from .systems.editing import edit_problem
from .systems.versions import write_versions
from .teaching import CHOICE_COUNTS, choices_for, worked_solution
from .text.agreement import singular
from .text.readback import find_mismatch


def solve_equations(equations: str) -> SolvedEquations:
    """Read and solve typed equations, or raise an `EquationError` that says why not."""
    return read_and_solve(equations)


def _solved_as_typed(problem: Problem) -> SolvedEquations:
    """Return a problem's equations with their numbers in the typed forms, where it records those."""
    equations = solve_equations(problem.equations)
    if problem.as_typed:
        as_typed = solve_equations(problem.as_typed)
        if as_typed.description == equations.description:  # a caller may have replaced `equations` alone
            equations = as_typed
    return replace(equations, system=equations.typed)


def _holds_its_numbers(problem: Problem) -> bool:
    return not problem.checked or find_mismatch(problem.text, _solved_as_typed(problem).system) is None


class ProblemGenerator:
    """A loaded model, which writes problems for equations and checks anyone's. `disk_mwp.load` makes one."""

    def __init__(self, model: ProblemWriter) -> None:
        self._writer = model

    @property
    def topics(self) -> list[str]:
        return self._writer.topics

    def topic_named(self, name: str) -> str:
        """Return the name as `topics` lists it, such as "ratio" for "Ratios". Any other is only put in lower case."""
        name = name.strip().lower()
        topics = self.topics
        if name in topics:
            return name
        for topic in topics:
            if singular(topic) == singular(name):
                return topic
        return name

    def generate(
        self,
        equations: str,
        n: int = 1,
        topic: str | None = None,
        seed: int | None = None,
        *,
        fast: bool = False,
        names: Sequence[str] = (),
        currency: str | None = None,
        units: str | None = None,
        grade: int | None = None,
        avoid: Sequence[Problem] = (),
    ) -> list[Problem]:
        """Write up to `n` different problems. Those on `topic` come first, where the equations have any.

        `fast` skips the networks. `names`, `currency`, `units` and `grade` suit the stories to a class. `avoid` holds
        the problems that are already on the sheet, whose stories are not told again while there are others.
        """
        self.refuse_bad_options(n=n, topic=topic, seed=seed)
        options = GenerationOptions(
            count=n,
            topic=topic,
            seed=seed,
            fast=fast,
            audience=Audience.of(names=names, currency=currency, units=units, grade=grade),
            used=[problem.instance for problem in avoid if problem.instance],
        )
        (problems,) = self.finish([self.draft(equations, options)])
        return problems

    def draft(self, equations: str, options: GenerationOptions) -> Draft:
        """Do the first half of `generate`, which chooses the stories."""
        if options.topic is not None:
            options = replace(options, topic=self.topic_named(options.topic))
        solved = solve_equations(equations)
        return Draft(self._draft_problems(solved, options), equations=solved, options=options)

    def finish(self, drafts: Sequence[Draft]) -> list[list[Problem]]:
        """Do the second half, in which the network rewords them. That is faster for many drafts at once."""
        return self._writer.finish(drafts)

    def variants(
        self,
        problem: Problem,
        n: int,
        seed: int | None = None,
        *,
        fast: bool = False,
        names: Sequence[str] = (),
        currency: str | None = None,
        units: str | None = None,
        grade: int | None = None,
    ) -> list[Problem]:
        """Write up to `n` problems like this one, each with other numbers and another answer of the same kind.

        They keep its situation, its question, and its skill's ranges. An edited text keeps its wording, or else a note
        says why not.
        """
        self.refuse_bad_options(n=n, topic=None, seed=seed)
        if n >= len(VERSIONS):
            raise UserError(f"the limit is {len(VERSIONS)} versions, A to Z")
        audience = Audience.of(names=names, currency=currency, units=units, grade=grade)
        options = GenerationOptions(count=n, seed=seed, fast=fast, audience=audience)
        equations = _solved_as_typed(problem)
        draw = draws_like(problem, equations)
        versions = write_versions(self._writer, problem, equations=equations, options=options, draw=draw)
        versions = [replace(version, skill=problem.skill, level=problem.level) for version in versions]
        return [version for version in versions if _holds_its_numbers(version)]

    def skills(self, search: str = "", grade: int | None = None) -> list[Skill]:
        """Return the skills that `worksheet` can practise: all, or those that a code or some words find."""
        return search_skills(search, grade=grade)

    def worksheet(
        self,
        skills: str | Skill | Sequence[str | Skill],
        n: int = 10,
        *,
        level: str | None = None,
        topic: str | None = None,
        seed: int | None = None,
        versions: int = 1,
        solutions: bool = False,
        choices: int | None = None,
        names: Sequence[str] = (),
        currency: str | None = None,
        units: str | None = None,
        grade: int | None = None,
        avoid: Sequence[Problem] = (),
    ) -> Worksheet:
        """Write `n` problems that practise some skills, from easy to hard unless a `level` is given.

        A skill is named by its id, a Common Core code or plain words, among whose matches `grade` chooses. No problem
        repeats the story or the equations of another, or of one in `avoid`.
        """
        if not self._writer.writes_extensions:
            raise UserError("only a disk-plus model can write for a skill; leave out the model to use the packaged one")
        self.refuse_bad_options(n=n, topic=topic, seed=seed)
        if not 1 <= versions <= len(VERSIONS):
            raise UserError(f"there can be from 1 to {len(VERSIONS)} versions, not {versions}")
        topic = topic and self.topic_named(topic)
        audience = Audience.of(names=names, currency=currency, units=units, grade=grade)
        chosen = skills_named([skills] if isinstance(skills, str | Skill) else skills, grade=grade)
        rng = random.Random(seed)
        writer = SheetWriter(self._draft_problems, topic=topic, audience=audience, avoid=avoid, rng=rng)

        # All of version A comes first, so that asking for versions or choices does not change it.
        originals = []
        for skill, its_level in plan_sheet(chosen, count=n, level=level):
            problem = writer.next_problem(skill, its_level)
            if problem:
                originals.append((skill, problem))
        if not originals:
            raise UserError("these skills have no story left that the sheet does not hold already")
        notes = shortfalls([problem for _, problem in originals], skills=chosen, count=n, topic=topic)

        problems = []
        for number, (skill, problem) in enumerate(originals, start=1):
            others = []
            if versions > 1:
                its_audience = asdict(replace(audience, grade=grade or skill.grade))
                others = self.variants(problem, versions - 1, seed=rng.getrandbits(32), fast=True, **its_audience)
            if len(others) < versions - 1:
                notes.append(
                    f"only {len(others)} other set(s) of numbers suit problem {number}, so some versions repeat"
                )
            completed = self.with_choices_and_solutions(
                [problem, *others], choices, solutions=solutions, grade=grade or skill.grade, seed=rng.getrandbits(32)
            )
            problems.append(completed)
        used_ids = {skill.id for skill, _ in originals}
        practised = [skill for skill in chosen if skill.id in used_ids]
        return Worksheet(title=title_for(practised), skills=practised, problems=problems, notes=notes)

    def check(self, equations: str, text: str) -> Verdict:
        """Tell whether the text is a problem that the equations solve. Equations with no solution are an error."""
        return self._writer.check(solve_equations(equations), text)

    def edit(
        self,
        problem: Problem,
        text: str,
        asks: Sequence[str] | None = None,
        *,
        confirm: bool = False,
        answer: str | None = None,
    ) -> tuple[Problem, Verdict]:
        """Give the problem a new text. It stays checked only if no more than its names and things changed.

        After any other change, the caller's word makes it checked: `confirm` keeps the answer, `asks` names the
        unknowns that the text asks for, and `answer` is the caller's own.
        """
        return edit_problem(problem, _solved_as_typed(problem), text=text, asks=asks, confirm=confirm, answer=answer)

    def with_solution(self, problem: Problem, grade: int | None = None) -> Problem:
        """Return the problem with `steps`: its worked solution, as a pupil of that grade would write it.

        An answer of the caller's own gets no steps, since the equations need not lead to it.
        """
        audience = Audience(grade=grade)
        if problem.own_answer:
            return replace(problem, steps=())
        return replace(problem, steps=worked_solution(problem, _solved_as_typed(problem), grade=audience.grade))

    def with_choices(self, problem: Problem, count: int = 4, seed: int | None = None) -> Problem:
        """Return the problem with `count` `choices`: its answer, and wrong ones that each name a mistake."""
        self.refuse_bad_options(n=1, topic=None, seed=seed)
        if count not in CHOICE_COUNTS:
            raise UserError(f"a question has from {CHOICE_COUNTS[0]} to {CHOICE_COUNTS[-1]} choices, not {count}")
        choices = choices_for(problem, _solved_as_typed(problem), count=count, rng=random.Random(seed))
        return replace(problem, choices=choices)

    def with_choices_and_solutions(
        self, versions: Sequence[Problem], choices: int | None, solutions: bool, grade: int | None, seed: int | None
    ) -> list[Problem]:
        """Add whichever were asked for. Each version has a seed of its own, so that its right letter may differ."""
        rng = random.Random(seed)
        completed = []
        for version in versions:
            if choices is not None:
                version = self.with_choices(version, count=choices, seed=rng.getrandbits(32))
            if solutions:
                version = self.with_solution(version, grade=grade)
            completed.append(version)
        return completed

    def _draft_problems(self, equations: SolvedEquations, options: GenerationOptions) -> list[Problem]:
        """Ask the system for problems. Whatever it says, none goes out as checked unless it holds the typed numbers."""
        if equations.extension and not self._writer.writes_extensions:
            advice = "leave out the model to use the packaged one"
            raise UserError(f"only a disk-plus model can write a problem for {equations.extension}; {advice}")
        problems = []
        mismatch = None
        for problem in self._writer.draft(equations, options):
            mismatch = find_mismatch(problem.text, equations.typed) if problem.checked else None
            if mismatch is None:
                problems.append(problem)
        if mismatch and not problems:
            raise UserError(f"no problem could be written with these numbers: one was withheld because {mismatch}")
        return problems

    def refuse_bad_options(self, n: int, topic: str | None, seed: int | None) -> None:
        if n < 1:
            raise UserError(f"n must be at least 1, not {n}")
        if seed is not None and seed < 0:
            raise UserError(f"the seed must be at least 0, not {seed}")
        if topic is None:
            return
        if not self.topics:
            raise UserError("only a disk-plus model has topics; leave out the model to use the packaged one")
        if not self._writer.has_topic(self.topic_named(topic)):
            raise UserError(f"there is no topic {topic!r}; choose from {', '.join(self.topics)}")
