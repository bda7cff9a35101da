// The collected problems, and their download. They outlast a reload of the tab.

import { another, busy, call, Refusal, request } from "./api.js";
import { audience } from "./audience.js";
import { Card } from "./card.js";

const $ = (selector) => document.querySelector(selector);
const cards = [];
const MOST_PROBLEMS = 1500; // with their versions; more would pass the server's limit on a request
let timesEmptied = 0; // adding a file stops when this changes
const MOST_AVOIDED = 100;

// The fields of a request for a problem that is unlike those on the sheet.
function asked(equations) {
  const avoid = cards.slice(-MOST_AVOIDED).map((card) => card.problem);
  return { equations, topic: $("#topic").value || null, avoid, ...audience() };
}

function changed() {
  $("#count").textContent = cards.length;
  sessionStorage.setItem("sheet", JSON.stringify(cards.map(({ problem, variants }) => ({ problem, variants }))));
}

function note(text) {
  $("#notes").append(Object.assign(document.createElement("li"), { textContent: text }));
}

// A text that is already on the sheet takes the newer key, unless that would undo a confirmation.
export function collectOnce(problem) {
  const card = cards.find((other) => other.problem.text === problem.text);
  if (!card) {
    collect(problem);
  } else if (problem.checked) {
    card.show(problem);
    changed();
  }
}

// Variants stay with their card, so that a sheet, its key and its quiz agree whenever each is downloaded.
function collect(problem, variants = []) {
  const card = Object.assign(new Card(problem, changed), { variants });
  const seen = [];
  card.part(".remove").addEventListener("click", () => {
    const index = cards.indexOf(card);
    cards.splice(index, 1);
    card.element.remove();
    const nextFocus = cards[index]?.part(".remove") ?? $("#sheet-heading");
    nextFocus.focus();
    changed();
  });
  card.part(".replace").addEventListener("click", () =>
    busy(card.part(".replace"), card.part(".verdict"), "Writing…", async () => {
      seen.push(card.problem.text);
      const fresh = await another(asked(card.problem.as_typed || card.problem.equations), seen);
      if (!fresh) return `${card.show(card.problem)} There is no other story for these equations.`;
      const verdict = card.show(fresh);
      changed();
      return verdict;
    }),
  );
  cards.push(card);
  $("#sheet").append(card.element);
  changed();
}

function refuseTooMany(count) {
  if (count > MOST_PROBLEMS) {
    throw new Error(`The page takes ${MOST_PROBLEMS} problems, versions included. Use disk-mwp generate for more.`);
  }
}

async function addFile(file) {
  $("#notes").replaceChildren();
  const { rows, notes } = await call(`read?name=${encodeURIComponent(file.name)}`, file);
  notes.forEach(note);
  refuseTooMany(cards.length + rows.length);
  const timesEmptiedAtStart = timesEmptied;
  let added = 0;
  for (const { row, input, error, place, notes: rowNotes } of rows) {
    const name = `${place ? place[0].toUpperCase() + place.slice(1) : `Row ${row}`} (${input})`;
    for (const text of rowNotes) note(`${name}: ${text}`);
    $("#sheet-progress").textContent = `Writing row ${row} of ${rows.length}…`;
    try {
      if (error) throw new Refusal(error);
      const [problem] = (await call("generate", asked(input))).problems;
      if (timesEmptied !== timesEmptiedAtStart) return "Stopped.";
      if (!problem) throw new Refusal("no text passed the check");
      collect(problem);
      added += 1;
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      note(`${name}: ${failure.message}`);
    }
  }
  return `Added ${added} of ${rows.length} rows.`;
}

// Resolves to whether the download should go ahead.
async function saveEditsAndWarn() {
  const unconfirmed = [];
  for (const [index, card] of [...cards].entries()) {
    if (!(await card.finishEditing())) throw new Error(`Your edit of problem ${index + 1} could not be saved.`);
    if (!card.problem.checked) unconfirmed.push(index + 1);
  }
  if (!unconfirmed.length) return true;
  const which = unconfirmed.length > 1 ? `Problems ${unconfirmed.join(", ")} are` : `Problem ${unconfirmed[0]} is`;
  return confirm(`${which} not confirmed, so the answer key may be wrong. Download anyway?`);
}

async function withVersions(count) {
  refuseTooMany(cards.length * count);
  const problems = [];
  for (const [index, card] of [...cards].entries()) {
    const number = index + 1;
    if (card.variants.length < count - 1) {
      $("#sheet-progress").textContent = `Writing the versions of problem ${number} of ${cards.length}…`;
      const { problems: variants } = await call("variants", { problem: card.problem, n: count - 1, ...audience() });
      const fresh = variants.filter((variant) => card.variants.every((old) => old.equations !== variant.equations));
      card.variants = [...card.variants, ...fresh].slice(0, count - 1);
      changed();
    }
    const versions = [card.problem, ...card.variants];
    if (versions.length < count) note(`Few other numbers suit problem ${number}, so some of its versions repeat.`);
    problems.push(Array.from({ length: count }, (_, version) => versions[version % versions.length]));
  }
  return problems;
}

async function download() {
  if (!cards.length) throw new Error("Add a problem to the sheet first.");
  if (!(await saveEditsAndWarn())) return "Nothing was downloaded. Confirm the marked answers, or give your own.";
  const problems = await withVersions($("#versions").valueAsNumber);
  const options = {
    format: $("#format").value,
    title: $("#title").value,
    key: $("#key").checked,
    paper: $("#paper").value,
  };
  const response = await request("sheet", { ...options, problems });
  const name = response.headers.get("Content-Disposition").match(/filename="?([^";]+)/)[1];
  const href = URL.createObjectURL(await response.blob());
  const link = Object.assign(document.createElement("a"), { href, download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  const isSplit = options.format === "gift" && problems.flat().some((problem) => problem.amounts.length > 1);
  if (!isSplit) return `Downloaded ${name}.`;
  return `Downloaded ${name}. GIFT holds one value in a question, so some problems became several questions.`;
}

$("#file").addEventListener("click", (event) => {
  if (event.target.ariaDisabled === "true") event.preventDefault();
});
$("#file").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file) await busy(target, $("#sheet-progress"), "Reading…", () => addFile(file));
  target.value = "";
});
$("#download").addEventListener("submit", (event) => {
  event.preventDefault();
  busy($("#download .main"), $("#sheet-progress"), "Making the file…", download);
});
$("#clear").addEventListener("click", () => {
  if (cards.length && !confirm(`Remove all ${cards.length} problems from the sheet?`)) return;
  cards.length = 0;
  timesEmptied += 1;
  for (const emptied of ["#sheet", "#notes", "#sheet-progress"]) $(emptied).replaceChildren();
  changed();
});

const stored = JSON.parse(sessionStorage.getItem("sheet") ?? "[]");
for (const { problem, variants } of stored) collect(problem, variants);
