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

export class Card {
  constructor(problem, onChange = () => {}) {
    this.element = document.querySelector("#card").content.firstElementChild.cloneNode(true);
    this.onChange = onChange;
    this.show(problem);
    this.part(".edit").addEventListener("click", () => (this.isEditing ? this.finishEditing() : this.startEditing()));
  }

  part(selector) {
    return this.element.querySelector(selector);
  }

  get isEditing() {
    return !this.part("textarea").hidden;
  }

  get unknowns() {
    return Object.keys(this.problem.solutions[0]);
  }

  get ticked() {
    return [...this.element.querySelectorAll("fieldset input:checked")].map((box) => box.value);
  }

  show(problem, reason) {
    this.problem = problem;
    this.part(".text").textContent = problem.text;
    this.part(".answer").textContent = `Answer: ${problem.answer}`;
    this.part(".verdict").classList.toggle("doubt", !problem.checked);
    const check = problem.checked ? "checked against" : "not confirmed to match";
    const why = reason && !problem.checked ? `: ${reason}` : "";
    const verdict = `${METHODS[problem.method]}, ${check} ${problem.equations}${why}.`;
    this.part(".verdict").textContent = verdict;
    return verdict;
  }

  setEditing(isEditing) {
    this.part("textarea").hidden = !isEditing;
    this.part("fieldset").hidden = !isEditing || this.unknowns.length < 2;
    this.part(".text").hidden = isEditing;
    this.part(".edit").textContent = isEditing ? "Save and check" : "Edit";
  }

  startEditing() {
    this.setEditing(true);
    this.part("textarea").value = this.problem.text;
    const unmatched = this.problem.amounts.map((amount) => amount.value);
    const solutions = meantSolutions(this.problem.solutions, unmatched);
    const boxes = [];
    for (const name of this.unknowns) {
      // Each value of the answer ticks one unknown, even where two unknowns are equal.
      const values = solutions.map((solution) => solution[name]);
      const isAsked = unmatched.includes(values[0]);
      if (isAsked) unmatched.splice(unmatched.indexOf(values[0]), 1);
      boxes.push(checkbox(name, values, isAsked));
    }
    this.part("fieldset .row").replaceChildren(...boxes);
    this.tickedAtFirst = String(this.ticked);
    this.part("textarea").focus();
  }

  // Resolves to false when the edit could not be saved.
  async finishEditing() {
    const text = this.part("textarea").value.trim();
    const asks = String(this.ticked) === this.tickedAtFirst ? null : this.ticked;
    if (!this.isEditing || !text || (text === this.problem.text && !asks)) {
      this.setEditing(false);
      return true;
    }
    return busy(this.part(".edit"), this.part(".verdict"), "Checking…", async () => {
      const { problem, reason } = await call("edit", { problem: this.problem, text, asks });
      this.setEditing(false);
      const verdict = this.show(problem, reason);
      this.onChange();
      return verdict;
    });
  }
}
