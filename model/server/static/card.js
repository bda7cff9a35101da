// One problem on the page, with its answer, its check and its editor.

import { busy, call } from "./api.js";

const METHODS = {
  model: "Written by the model",
  renumbered: "A stored story with your numbers",
  literal: "A number puzzle",
  edited: "Edited by you",
};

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

  show(problem, reason) {
    this.problem = problem;
    this.part(".text").textContent = problem.text;
    this.part(".answer").textContent = `Answer: ${problem.answer}`;
    this.part(".verdict").classList.toggle("doubt", !problem.checked);
    const check = problem.checked ? "checked against" : "not confirmed to match";
    const verdict = `${METHODS[problem.method]}, ${check} ${problem.equations}${reason && !problem.checked ? `: ${reason}` : ""}.`;
    this.part(".verdict").textContent = verdict;
    return verdict;
  }

  setEditing(isEditing) {
    this.part("textarea").hidden = !isEditing;
    this.part(".text").hidden = isEditing;
    this.part(".edit").textContent = isEditing ? "Save and check" : "Edit";
  }

  startEditing() {
    this.setEditing(true);
    this.part("textarea").value = this.problem.text;
    this.part("textarea").focus();
  }

  async finishEditing() {
    const text = this.part("textarea").value.trim();
    if (!this.isEditing || !text || text === this.problem.text) return this.setEditing(false);
    await busy(this.part(".edit"), this.part(".verdict"), "Checking…", async () => {
      const { problem, reason } = await call("edit", { problem: this.problem, text });
      this.setEditing(false);
      const verdict = this.show(problem, reason);
      this.onChange();
      return verdict;
    });
  }
}
