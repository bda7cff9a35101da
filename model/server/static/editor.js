// The part of a card in which the teacher edits a problem, and vouches for its answer.

import { call } from "./api.js";
import { element } from "./dom.js";
import { change, changeUndoably, state, withRows } from "./state.js";
import { perform } from "./status.js";
import { equationsOf } from "./stories.js";

function countOf(value, values) {
  return values.filter((other) => other === value).length;
}

// As on the server: a story means the first solution that holds its answer, and otherwise all are meant.
function meantSolutions(solutions, askedValues) {
  for (const solution of solutions) {
    const values = Object.values(solution);
    if (askedValues.every((value) => countOf(value, askedValues) <= countOf(value, values))) return [solution];
  }
  return solutions;
}

function unknownsOf(problem) {
  return Object.keys(problem.solutions[0] ?? {}); // an inequality lists no solutions
}

// Returns a tick box for each unknown. Each value of the answer ticks one, even where two unknowns are equal.
function tickBoxes(problem) {
  const unmatched = problem.amounts.map((amount) => amount.value);
  const solutions = meantSolutions(problem.solutions, unmatched);
  const boxes = [];
  for (const name of unknownsOf(problem)) {
    const values = solutions.map((solution) => solution[name]);
    const isAsked = !problem.own_answer && unmatched.includes(values[0]);
    if (isAsked) unmatched.splice(unmatched.indexOf(values[0]), 1);
    const box = element("input", { type: "checkbox", value: name, defaultChecked: isAsked });
    boxes.push(element("label", { className: "inline" }, box, `${name} = ${values.join(" or ")}`));
  }
  return boxes;
}

// The checker only advises: an edited problem stays unconfirmed until the teacher vouches for it.
async function askTheChecker(id, problem) {
  let opinion;
  try {
    const reply = await call("check", { equations: equationsOf(problem), text: problem.text });
    const verdict = reply.verdict ?? (reply.agrees ? "agrees" : "can't tell");
    opinion = { verdict, reason: reply.reason };
  } catch (error) {
    opinion = { verdict: "can't tell", reason: error.message };
  }
  const row = state.rows[id];
  if (row?.versions[0].text === problem.text) change({ rows: withRows([{ ...row, opinion }]) });
}

export class Editor {
  constructor(card) {
    this.card = card;
    this.part = (selector) => card.part(selector);
    this.isOpen = false;
    this.part(".edit").addEventListener("click", () => this.open());
    this.part(".cancel").addEventListener("click", () => this.cancel());
    this.part(".save").addEventListener("click", () => this.andFocus(this.finish()));
    this.part(".confirm").addEventListener("click", () => this.andFocus(this.save({ confirm: true })));
    card.element.addEventListener("keydown", (event) => {
      if (this.isOpen && event.key === "Escape" && !event.isComposing) this.cancel();
    });
  }

  get problem() {
    return state.rows[this.card.id].versions[0];
  }

  // What the teacher has changed and not yet saved. Her own answer outranks her ticks.
  get changes() {
    const text = (this.isOpen && this.part("textarea").value.trim()) || this.problem.text;
    const answer = this.part(".own input").value.trim() || null;
    const boxes = [...this.part("fieldset").elements];
    const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
    const hasNewTicks = boxes.some((box) => box.checked !== box.defaultChecked);
    return { text, answer, asks: hasNewTicks && !answer ? ticked : null };
  }

  get hasChanges() {
    const { text, answer, asks } = this.changes;
    return text !== this.problem.text || answer !== null || asks !== null;
  }

  // Draws the editor, and keeps what she is typing.
  show() {
    const { problem, isOpen } = this;
    const ticksFor = JSON.stringify([problem.amounts, problem.own_answer]);
    if (this.ticksFor !== ticksFor) this.part("fieldset .row").replaceChildren(...tickBoxes(problem));
    this.ticksFor = ticksFor;

    // A box that she has not touched follows an edit made elsewhere, which it would otherwise take back.
    if (this.part("textarea").value === this.startingText) this.resetText();

    const canEdit = this.card.showsVersionA;
    const unknowns = unknownsOf(problem).length;
    this.card.element.classList.toggle("editing", isOpen);
    this.part(".text").hidden = isOpen;
    this.part("textarea").hidden = !isOpen;
    this.part(".editor").hidden = !isOpen && (problem.checked || !canEdit);
    this.part("fieldset").hidden = unknowns < (problem.own_answer ? 1 : 2);
    this.part(".save").hidden = !isOpen;
    this.part(".cancel").hidden = !isOpen;
    this.part(".confirm").hidden = isOpen;
    this.part(".tools").hidden = isOpen || !canEdit;
  }

  resetText() {
    const textarea = this.part("textarea");
    if (textarea.value !== this.problem.text) textarea.value = this.problem.text;
    this.startingText = textarea.value;
  }

  open() {
    this.isOpen = true;
    this.resetText();
    this.show();
    this.part("textarea").focus();
  }

  close() {
    this.isOpen = false;
    this.ticksFor = undefined;
    this.part(".own input").value = "";
    if (this.card.id in state.rows) this.show();
  }

  cancel() {
    this.close();
    this.part(".edit").focus();
  }

  // The pressed button goes when the work succeeds.
  async andFocus(work) {
    if (await work) this.part(".edit").focus();
  }

  // Saves any changes. Resolves to false when that fails.
  async finish() {
    if (this.hasChanges) return this.save({ confirm: false });
    if (this.isOpen) this.close();
    return true;
  }

  save({ confirm }) {
    return perform(this.part(confirm ? ".confirm" : ".save"), async () => {
      const { id } = this.card;
      const { problem, reason } = await call("edit", { problem: this.problem, ...this.changes, confirm });
      if (!(id in state.rows)) return "That problem has gone meanwhile, so the edit was not saved.";
      const row = { id, versions: [problem], reason, replaced: state.rows[id].replaced };
      changeUndoably(confirm ? "confirmation" : "edit", { rows: withRows([row]) });
      this.close();
      if (problem.checked) return `Saved. The answer is ${problem.answer}.`;
      askTheChecker(id, problem);
      return "Saved. Now confirm the answer, or give your own.";
    });
  }
}
