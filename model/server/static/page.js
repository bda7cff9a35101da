// Typing equations, and choosing among the problems written for them.

import { another, busy, call } from "./api.js";
import { audience } from "./audience.js";
import { Card, showNotes } from "./card.js";
import { collectOnce } from "./sheet.js";

const $ = (selector) => document.querySelector(selector);
const FIRST_PROBLEMS = 3;
const TYPING_PAUSE_MS = 350;
let asked;
let typing;
let shown = [];

// The server counts positions in characters, not in UTF-16 units.
function pointAt(typed, position) {
  const characters = [...typed];
  const code = document.createElement("code");
  const mark = Object.assign(document.createElement("mark"), { textContent: characters[position] ?? " " });
  code.append(characters.slice(0, position).join(""), mark, characters.slice(position + 1).join(""));
  return code;
}

// Resolves to whether the equations, as they now stand, have a solution.
async function showSolution() {
  const typed = $("#equations").value;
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
  if (typed !== $("#equations").value) return false;
  const failed = failure !== null;
  $("#equations").ariaInvalid = String(failed);
  $("#solution").classList.toggle("error", failed);
  $("#solution").textContent = message;
  showNotes($("#reading"), notes);
  if (Number.isInteger(failure?.position)) $("#solution").append(pointAt(typed, failure.position));
  return message !== "" && !failed;
}

function offer(problem) {
  const card = new Card(problem);
  card.onChange = () => (card.part(".add").textContent = "Add to sheet");
  card.part(".add").addEventListener("click", async () => {
    if (!(await card.finishEditing())) return;
    collectOnce(card.problem);
    card.part(".add").textContent = "Added";
  });
  shown.push(problem.text);
  $("#problems").append(card.element);
}

async function write() {
  if (!(await showSolution())) return "";
  asked = { equations: $("#equations").value, topic: $("#topic").value || null, ...audience() };
  const { problems } = await call("generate", { ...asked, n: FIRST_PROBLEMS });
  shown = [];
  $("#problems").replaceChildren();
  problems.forEach(offer);
  $("#another").hidden = false;
  const offTopic = problems.filter((problem) => asked.topic && problem.topic !== asked.topic);
  if (offTopic.length) return `${problems.length} written; ${offTopic.length} had to be on another topic.`;
  return `${problems.length} written.`;
}

$("#equations").addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(showSolution, TYPING_PAUSE_MS);
});
$("#ask").addEventListener("submit", (event) => {
  event.preventDefault();
  busy($("#ask .main"), $("#progress"), "Writing…", write);
});
$("#another").addEventListener("click", () =>
  busy($("#another"), $("#progress"), "Writing…", async () => {
    const problem = await another(asked, shown);
    if (!problem) return "There is no other problem for these equations.";
    offer(problem);
    return `${shown.length} written.`;
  }),
);

const { topics, formats, currencies } = await call("info");
$("#topic").append(...topics.map((topic) => new Option(topic)));
$("#currency").append(...currencies.map((sign) => new Option(sign)));
$("#format").append(...formats.map(({ name, description }) => new Option(description, name)));
