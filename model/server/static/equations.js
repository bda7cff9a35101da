// Typing equations, and choosing among the problems written for them.

import { call } from "./api.js";
import { CardList } from "./card.js";
import { $, counted, element, setText, showList } from "./dom.js";
import { refuseTooMany, topic } from "./fields.js";
import { change, changeUndoably, newRow, onChange, sheetProblems, state, withRows } from "./state.js";
import { perform, showProgress } from "./status.js";
import { anotherForEquations, wishes } from "./stories.js";

const FIRST_PROBLEMS = 3;
const TYPING_PAUSE_MS = 350;
const offers = new CardList($("#problems"), { ".add": add });
let typing;
let lastTyped = "";

// The server counts positions in characters, not in UTF-16 units.
function pointAt(typed, position) {
  const characters = [...typed];
  const mark = element("mark", {}, characters[position] ?? " ");
  return element("code", {}, characters.slice(0, position).join(""), mark, characters.slice(position + 1).join(""));
}

// Resolves to whether the equations, as they now stand, have a solution.
async function showSolution() {
  const typed = state.fields.equations;
  let message = "";
  let notes = [];
  let failure = null;
  if (typed.trim()) {
    try {
      const solved = await call("solve", { equations: typed });
      message = `Solution: ${solved.description}`;
      notes = solved.notes;
    } catch (error) {
      failure = error;
      message = error.message;
    }
  }
  if (typed !== state.fields.equations) return false;
  const failed = failure !== null;
  $("#equations").ariaInvalid = String(failed);
  $("#solution").classList.toggle("error", failed);
  $("#solution").textContent = message;
  showList($("#reading"), notes.map((note) => `Note: ${note}`));
  if (Number.isInteger(failure?.position)) $("#solution").append(pointAt(typed, failure.position));
  return message !== "" && !failed;
}

// A text that is on the sheet already is offered as that very row, so that it can't be added twice.
function rowFor(problem) {
  const onSheet = state.sheet.find((id) => state.rows[id].versions[0].text === problem.text);
  return onSheet ? state.rows[onSheet] : newRow([problem]);
}

async function write() {
  if (!(await showSolution())) return "";
  showProgress("Writing…");
  const { equations } = state.fields;
  const { problems } = await call("generate", { equations, n: FIRST_PROBLEMS, ...wishes(sheetProblems()) });
  const rows = problems.map(rowFor);
  change({ rows: withRows(rows), offers: rows.map((row) => row.id), offeredFor: equations });
  const offTopic = problems.filter((problem) => topic() && problem.topic !== topic());
  const remark = offTopic.length ? `; ${offTopic.length} had to be on another topic` : "";
  return `Wrote ${counted(rows.length, "problem")}${remark}.`;
}

async function writeAnother() {
  showProgress("Writing…");
  const equations = state.offeredFor;
  const known = Object.values(state.rows).map((row) => row.versions[0]);
  const problem = await anotherForEquations(equations, known);
  if (!problem) return "There is no other problem for these equations.";
  if (equations !== state.offeredFor) return "";
  const row = newRow([problem]);
  change({ rows: withRows([row]), offers: [...state.offers, row.id] });
  return "Wrote another problem.";
}

async function add(card, button) {
  if (!(await card.editor.finish())) return;
  perform(button, () => {
    if (!state.sheet.includes(card.id)) {
      refuseTooMany(state.sheet.length + 1);
      changeUndoably("addition", { sheet: [...state.sheet, card.id] });
    }
    return `It is problem ${state.sheet.indexOf(card.id) + 1} on the sheet.`;
  });
}

$("#from-equations").addEventListener("submit", (event) => {
  event.preventDefault();
  perform($("#write-equations"), write);
});
$("#another").addEventListener("click", () => perform($("#another"), writeAnother));

onChange(() => {
  if (state.fields.equations !== lastTyped) {
    lastTyped = state.fields.equations;
    clearTimeout(typing);
    typing = setTimeout(showSolution, TYPING_PAUSE_MS);
  }
  for (const card of offers.showRows(state.offers)) {
    const row = state.rows[card.id];
    card.show({ row, problem: { ...row.versions[0], choices: [], steps: [] } });
    setText(card.part(".add"), state.sheet.includes(card.id) ? "Added" : "Add to sheet");
    card.part(".add").classList.toggle("done", state.sheet.includes(card.id));
  }
  $("#another").hidden = !state.offers.length;
});
