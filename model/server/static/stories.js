// Asking the server for problems that repeat none of those already there.

import { call } from "./api.js";
import { audience, topic } from "./fields.js";

const FEW_PROBLEMS = 3;
const MAX_PROBLEMS = 20; // the server's limit for one request

// Returns as much of a problem as it takes to avoid it.
export function outline({ text, equations, instance }) {
  return { text, equations, instance };
}

// Returns the fields that every request for new problems has.
export function wishes(known) {
  return { topic: topic(), avoid: known.map(outline), ...audience() };
}

export function equationsOf(problem) {
  return problem.as_typed || problem.equations;
}

// Other names in the same story, with the same numbers, make no new problem.
function repeats(problem, other) {
  if (problem.text === other.text) return true;
  return Boolean(problem.instance) && problem.instance === other.instance && problem.equations === other.equations;
}

// Resolves to a problem that repeats none of `known`, or to undefined when there is no other.
// It asks for a few first, since many take long to write.
export async function anotherForEquations(equations, known) {
  for (const n of [FEW_PROBLEMS, MAX_PROBLEMS]) {
    const { problems } = await call("generate", { equations, n, ...wishes(known) });
    const fresh = problems.find((problem) => !known.some((other) => repeats(problem, other)));
    if (fresh || problems.length < n) return fresh;
  }
  return undefined;
}

// A problem that was written for a skill gives way to one of the same skill and level, with new numbers.
export async function anotherLike(problem, known) {
  if (!problem.skill) return anotherForEquations(equationsOf(problem), known);
  const asked = { skills: [problem.skill], level: problem.level, n: 1, ...wishes(known) };
  const { problems } = await call("worksheet", asked);
  return problems[0][0];
}
