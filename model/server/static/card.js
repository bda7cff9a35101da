// One problem on the page, with its choices, its answer, its worked solution and who vouches for it.

import { arrange, capitalized, element, fromTemplate, setText, showList } from "./dom.js";
import { Editor } from "./editor.js";
import { equationsOf } from "./stories.js";

const METHODS = {
  model: "Written by the model",
  renumbered: "A stored story",
  literal: "A number puzzle",
  edited: "Edited by you",
};
const OPINIONS = {
  agrees: "The checker agrees",
  disagrees: "The checker disagrees",
  "can't tell": "The checker can't tell",
};
// A number that starts a term, and its star: 5*x can be written 5x, but 1/2*x can't.
const COEFFICIENT_AND_STAR = /(?<=^|\(|[-+=;<>≤≥] )([0-9.]+)\*(?=\(|[a-z]\b)/gi;
const lists = [];

export function letterOf(index) {
  return String.fromCharCode("A".charCodeAt(0) + index);
}

function asTaught(equations) {
  const withPowers = equations.replaceAll("**", "^");
  return withPowers.replace(COEFFICIENT_AND_STAR, "$1").replace(/ ?\* ?/g, " × ");
}

function verdictOf(problem, reason) {
  const method = METHODS[problem.method] ?? "From a file";
  if (!problem.checked) return `${method}, not confirmed: ${reason ?? "confirm the answer, or give your own"}.`;
  if (problem.own_answer) {
    const limit = problem.amounts.length ? "" : " A quiz would need plain numbers, such as 12 cups.";
    return `${method}, with your own answer.${limit}`;
  }
  if (problem.vouched_by) return `${method}, and confirmed by you.`;
  return `${method}, checked against ${asTaught(equationsOf(problem))}.`;
}

function answerOf(problem) {
  const right = problem.choices.findIndex((choice) => choice.is_right);
  return right < 0 ? `Answer: ${problem.answer}` : `Answer: ${letterOf(right)}. ${problem.answer}`;
}

function stepItem({ words, math }) {
  return element("li", {}, `${words} `, element("span", { className: "math" }, asTaught(math)));
}

function mistakesOf(problem) {
  const mistakes = [];
  for (const [index, choice] of problem.choices.entries()) {
    if (choice.mistake) mistakes.push(`${letterOf(index)}. ${capitalized(choice.mistake)}`);
  }
  return mistakes;
}

class Card {
  constructor(id) {
    this.id = id;
    this.element = fromTemplate("#card");
    this.editor = new Editor(this);
  }

  part(selector) {
    return this.element.querySelector(selector);
  }

  // `problem` is one of the row's versions, or undefined while that version is being written.
  show({ row, problem, version = 0, shortfalls = [] }) {
    const drawn = JSON.stringify([problem, row.versions[0].checked, row.reason, row.opinion, version, shortfalls]);
    if (this.drawn === drawn) return;
    this.drawn = drawn;
    this.showsVersionA = version === 0;
    this.element.classList.toggle("waiting", !problem);
    this.editor.show();
    if (!problem) {
      setText(this.part(".text"), `Writing version ${letterOf(version)}…`);
      return;
    }

    setText(this.part(".text"), problem.text);
    showList(this.part(".choices"), problem.choices.map((choice) => choice.text));
    setText(this.part(".answer"), answerOf(problem));
    this.element.classList.toggle("doubt", !problem.checked);
    setText(this.part(".verdict"), verdictOf(problem, this.showsVersionA ? row.reason : "confirm it in version A"));
    this.showOpinion(this.showsVersionA && !problem.checked ? row.opinion : undefined);
    showList(this.part(".notes"), [...problem.notes.map((note) => `Note: ${note}`), ...shortfalls]);
    this.showWorking(problem);
  }

  showOpinion(opinion) {
    this.part(".reading").dataset.verdict = opinion?.verdict ?? "";
    setText(this.part(".reading"), opinion ? `${OPINIONS[opinion.verdict]}: ${opinion.reason}.` : "");
  }

  showWorking(problem) {
    const mistakes = mistakesOf(problem);
    this.part(".solution").hidden = !problem.steps.length;
    this.part(".solution ol").replaceChildren(...problem.steps.map(stepItem));
    this.part(".mistakes").hidden = !mistakes.length;
    showList(this.part(".mistakes ul"), mistakes);
  }
}

// The cards of one list. A row keeps its card while it is listed, and so the focus and an open editor.
export class CardList {
  // `actions` gives, for each button that the cards have besides Edit, what to do with the card and the button.
  constructor(list, actions) {
    this.list = list;
    this.actions = actions;
    this.cards = new Map();
    lists.push(this);
  }

  newCard(id) {
    const card = new Card(id);
    for (const [selector, action] of Object.entries(this.actions)) {
      const button = card.part(selector);
      button.hidden = false;
      button.addEventListener("click", () => action(card, button));
    }
    return card;
  }

  // Returns a card for each id, in their order on the page.
  showRows(ids) {
    const cards = ids.map((id) => this.cards.get(id) ?? this.newCard(id));
    this.cards = new Map(cards.map((card) => [card.id, card]));
    arrange(this.list, cards.map((card) => card.element));
    return cards;
  }
}

export function allEditors() {
  const cards = lists.flatMap((list) => [...list.cards.values()]);
  return cards.map((card) => card.editor);
}

// Saves what has been typed for these rows, in whichever list. A failure has been shown when this resolves to false.
export async function finishEditing(ids) {
  for (const editor of allEditors()) {
    if (ids.includes(editor.card.id) && !(await editor.finish())) return false;
  }
  return true;
}
