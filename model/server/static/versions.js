// Keeps each problem's further versions, choices and worked solutions in step with version A and the sheet's options.
// A change to A leaves its row with A alone, and the rest is written here. What is written stays with the row, so that
// a sheet, its key and its quiz agree whenever each is downloaded.

import { call, info, Refusal } from "./api.js";
import { $, capitalized } from "./dom.js";
import { audience, choiceCount, refuseTooMany, versionCount } from "./fields.js";
import { gradeOfSkill } from "./skills.js";
import { change, onChange, state, withRows } from "./state.js";

let following = null;

function options() {
  return { versions: versionCount(), choices: choiceCount(), solutions: state.fields.solutions };
}

// Returns the tests of whether a version lacks the choices, and the steps, that these options ask for.
function testsFor({ choices, solutions }) {
  return {
    lacksChoices: (version) => choices !== null && version.choices.length !== choices,
    lacksSteps: (version) => solutions && !version.steps.length && !version.own_answer,
  };
}

function wasTried(row) {
  return row.triedFor === JSON.stringify(options());
}

export function isBehind(row) {
  const { lacksChoices, lacksSteps } = testsFor(options());
  const versions = row.versions.slice(0, versionCount());
  const isWhole = versions.length === versionCount() && !versions.some(lacksChoices) && !versions.some(lacksSteps);
  return !isWhole && !wasTried(row);
}

// Returns the ways in which a row falls short of the sheet's options.
export function shortfallsOf(row) {
  return wasTried(row) ? row.shortfalls : [];
}

// Returns a row's versions, with no more than the options ask for. There may be fewer than the sheet has.
export function versionsOf(row) {
  const { lacksChoices } = testsFor(options());
  const versions = row.versions.slice(0, versionCount());
  const hasChoices = choiceCount() !== null && !versions.some(lacksChoices);
  return versions.map((version) => ({
    ...version,
    choices: hasChoices ? version.choices : [],
    steps: state.fields.solutions ? version.steps : [],
  }));
}

// The seed comes from the story and its numbers, so that mending a typo does not change the other versions' numbers.
function seedOf(problem) {
  let seed = 0;
  for (const character of `${problem.instance} ${problem.equations}`) {
    seed = (seed * 31 + character.codePointAt(0)) >>> 0;
  }
  return seed;
}

function gradeFor(problem) {
  return audience().grade ?? gradeOfSkill(problem.skill);
}

async function withMoreVersions(versions, count) {
  const [problem] = versions;
  const currency = info.currencies.find((sign) => problem.text.includes(sign)) ?? audience().currency;
  const asked = { problem, n: count - 1, seed: seedOf(problem), ...audience(), currency, grade: gradeFor(problem) };
  const { problems } = await call("variants", asked);
  const fresh = problems.filter((variant) => versions.every((old) => old.equations !== variant.equations));
  return [...versions, ...fresh].slice(0, count);
}

// Resolves to the versions, where each that `lacks` the field has it from the server.
async function withField(versions, field, lacks, asked) {
  const { problems } = await call("complete", { problems: versions, seed: seedOf(versions[0]), ...asked });
  return versions.map((version, index) => (lacks(version) ? { ...version, [field]: problems[index][field] } : version));
}

async function caughtUp(row) {
  const wanted = options();
  const { lacksChoices, lacksSteps } = testsFor(wanted);
  const shortfalls = [];
  let versions = row.versions.slice(0, wanted.versions);

  async function attempt(whatFailed, write) {
    try {
      versions = await write();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      shortfalls.push(`${whatFailed}: ${error.message}.`);
    }
  }

  if (versions.length < wanted.versions) {
    await attempt("It has no further versions", () => withMoreVersions(versions, wanted.versions));
  }
  if (versions.length < wanted.versions && !shortfalls.length) {
    shortfalls.push("Few other numbers suit this problem, so some of its versions repeat.");
  }
  if (versions.some(lacksChoices)) {
    await attempt("It has no choices", () => withField(versions, "choices", lacksChoices, { choices: wanted.choices }));
  }
  if (versions.some(lacksSteps)) {
    const asked = { solutions: true, grade: gradeFor(versions[0]) };
    await attempt("It has no worked solution", () => withField(versions, "steps", lacksSteps, asked));
  }
  const spareVersions = row.versions.slice(wanted.versions);
  return { ...row, versions: [...versions, ...spareVersions], triedFor: JSON.stringify(wanted), shortfalls };
}

function firstBehind() {
  return state.sheet.findIndex((id) => isBehind(state.rows[id]));
}

async function catchUp() {
  const line = $("#following");
  line.classList.remove("error");
  try {
    for (let index = firstBehind(); index >= 0; index = firstBehind()) {
      refuseTooMany(state.sheet.length * versionCount());
      line.textContent = `Working on problem ${index + 1} of ${state.sheet.length}…`;
      const row = state.rows[state.sheet[index]];
      const done = await caughtUp(row);
      const isStillWanted = state.rows[row.id] === row && wasTried(done);
      if (isStillWanted) change({ rows: withRows([done]) });
    }
    line.textContent = "";
  } catch (error) {
    line.classList.add("error");
    line.textContent = capitalized(error.message);
    throw error;
  }
}

// Resolves when every row is in step.
export async function followVersionA() {
  do {
    following ??= catchUp().finally(() => (following = null));
    await following;
  } while (firstBehind() >= 0);
}

onChange(({ isFromOtherTab }) => {
  if (!isFromOtherTab) followVersionA().catch(() => {}); // the failure is shown, and the next change tries again
});
