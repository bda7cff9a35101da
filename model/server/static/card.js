// One problem on the page, with its answer, its check and its editor.

import { busy, call } from "./api.js";

const METHODS = {
  model: "Written by the model",
  renumbered: "A stored story with your numbers",
  literal: "A number puzzle",
  edited: "Edited by you",
};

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

function checkbox(name, values, checked) {
  const label = Object.assign(document.createElement("label"), { className: "inline" });
  label.append(Object.assign(document.createElement("input"), { type: "checkbox", value: name, checked }));
  label.append(`${name} = ${values.join(" or ")}`);
  return label;
}

function verdictOf(problem, reason) {
  const method = METHODS[problem.method];
  if (!problem.checked) return `${method}, not confirmed: ${reason ?? "confirm the answer, or give your own"}.`;
  if (problem.own_answer) {
    const limit = problem.amounts.length ? "" : " A quiz would need plain numbers, such as 12 cups.";
    return `${method}, with your own answer.${limit}`;
  }
  if (problem.vouched_by) return `${method}, and confirmed by you.`;
  return `${method}, checked against ${problem.as_typed || problem.equations}.`;
}

export function showNotes(list, notes = []) {
  const items = notes.map((note) => Object.assign(document.createElement("li"), { textContent: `Note: ${note}` }));
  list.replaceChildren(...items);
}

export class Card {
  constructor(problem, onChange = () => {}) {
    this.element = document.querySelector("#card").content.firstElementChild.cloneNode(true);
    this.onChange = onChange;
    this.show(problem);
    this.part(".edit").addEventListener("click", () => (this.isEditing ? this.finishEditing() : this.startEditing()));
    this.part(".confirm").addEventListener("click", async () => {
      if (await this.save({ confirm: true })) this.part(".edit").focus(); // the pressed button has gone
    });
  }

  part(selector) {
    return this.element.querySelector(selector);
  }

  get isEditing() {
    return !this.part("textarea").hidden;
  }

  get unknowns() {
    return Object.keys(this.problem.solutions[0] ?? {}); // an inequality lists no solutions
  }

  get ticked() {
    return [...this.element.querySelectorAll("fieldset input:checked")].map((box) => box.value);
  }

  // What the teacher has changed since the problem was shown. Her own answer outranks her ticks.
  get changes() {
    const text = (this.isEditing && this.part("textarea").value.trim()) || this.problem.text;
    const answer = this.part(".own input").value.trim() || null;
    const asks = answer || String(this.ticked) === this.tickedAtFirst ? null : this.ticked;
    return { text, asks, answer };
  }

  show(problem, reason) {
    this.problem = problem;
    this.part(".text").textContent = problem.text;
    this.part(".answer").textContent = `Answer: ${problem.answer}`;
    this.part(".verdict").classList.toggle("doubt", !problem.checked);
    this.part(".verdict").textContent = verdictOf(problem, reason);
    showNotes(this.part(".notes"), problem.notes);
    this.part(".own input").value = "";
    this.showUnknowns();
    this.setEditing(false);
    return this.part(".verdict").textContent;
  }

  showUnknowns() {
    const unmatched = this.problem.amounts.map((amount) => amount.value);
    const solutions = meantSolutions(this.problem.solutions, unmatched);
    const boxes = [];
    for (const name of this.unknowns) {
      // Each value of the answer ticks one unknown, even where two unknowns are equal.
      const values = solutions.map((solution) => solution[name]);
      const isAsked = !this.problem.own_answer && unmatched.includes(values[0]);
      if (isAsked) unmatched.splice(unmatched.indexOf(values[0]), 1);
      boxes.push(checkbox(name, values, isAsked));
    }
    this.part("fieldset .row").replaceChildren(...boxes);
    this.tickedAtFirst = String(this.ticked);
  }

  setEditing(isEditing) {
    const takesAnswer = isEditing || !this.problem.checked;
    const hasChoice = this.unknowns.length > 1 || (this.problem.own_answer && this.unknowns.length > 0);
    this.part("textarea").hidden = !isEditing;
    this.part(".text").hidden = isEditing;
    this.part("fieldset").hidden = !takesAnswer || !hasChoice;
    this.part(".own").hidden = !takesAnswer;
    this.part(".confirm").hidden = isEditing || this.problem.checked;
    this.part(".edit").textContent = isEditing ? "Save and check" : "Edit";
  }

  startEditing() {
    this.setEditing(true);
    this.part("textarea").value = this.problem.text;
    this.part("textarea").focus();
  }

  // Resolves to false when the edit could not be saved.
  async finishEditing() {
    const { text, asks, answer } = this.changes;
    if (text !== this.problem.text || asks || answer) return this.save({ confirm: false });
    this.setEditing(false);
    return true;
  }

  save({ confirm }) {
    return busy(this.part(".edit"), this.part(".verdict"), "Saving…", async () => {
      const { problem, reason } = await call("edit", { problem: this.problem, ...this.changes, confirm });
      const verdict = this.show(problem, reason);
      this.onChange();
      return verdict;
    });
  }
}
