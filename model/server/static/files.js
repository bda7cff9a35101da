// Downloading the sheet for a class, saving it to a file, and opening such a file.

import { request, sendFile } from "./api.js";
import { finishEditing } from "./card.js";
import { $, capitalized, counted, element } from "./dom.js";
import { defaultsForUnoffered, fieldsOf, layout, refuseTooMany, settings, versionCount } from "./fields.js";
import { changeUndoably, DEFAULT_FIELDS, newRow, state, withRows } from "./state.js";
import { perform, sheetAtRest, showProgress } from "./status.js";
import { missingRows } from "./upload.js";
import { followVersionA, shortfallsOf, versionsOf } from "./versions.js";

const LINK_LIFE_MS = 60_000;
const MAX_NAME_LENGTH = 60;

// Resolves to each problem's versions, once every edit is saved and everything that was asked for is written.
async function finishedProblems() {
  showProgress("Waiting until the whole sheet is written…");
  await sheetAtRest();
  if (!state.sheet.length) throw new Error("Add a problem to the sheet first.");
  if (!(await finishEditing(state.sheet))) throw new Error(`An edit could not be saved. ${$("#status").textContent}`);
  refuseTooMany(state.sheet.length * versionCount());
  await followVersionA();
  return state.sheet.map((id) => versionsOf(state.rows[id]));
}

// Returns words such as "Problem 2 is" or "Problems 2, 5 are", or nothing if the test holds for none.
function problemsThat(test, [singular, plural]) {
  const numbers = [];
  for (const [index, id] of state.sheet.entries()) {
    if (test(state.rows[id])) numbers.push(index + 1);
  }
  if (!numbers.length) return "";
  return numbers.length > 1 ? `Problems ${numbers.join(", ")} ${plural}` : `Problem ${numbers[0]} ${singular}`;
}

function handOver(file, name) {
  const link = element("a", { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}

// Returns what the teacher should know about the file that she has just got.
function remarksOn(problems) {
  const remarks = [];
  const lacking = problemsThat((row) => shortfallsOf(row).length, ["lacks", "lack"]);
  if (lacking) remarks.push(`${lacking} something that you asked for; a note on the sheet says what.`);
  const reworded = problemsThat((row) => dropsHerWording(versionsOf(row)), ["does", "do"]);
  if (reworded) remarks.push(`${reworded} not keep your wording in every version.`);
  if (state.fields.solutions && !state.fields.key) remarks.push("Worked solutions go in the key, so it has none.");
  const asksForSeveral = problems.flat().some((problem) => problem.amounts.length > 1 && !problem.choices.length);
  if (state.fields.format === "gift" && asksForSeveral) {
    remarks.push("GIFT holds one value in a question, so some problems became several questions.");
  }
  return remarks;
}

function dropsHerWording(versions) {
  return versions[0].method === "edited" && versions.some((version) => version.method !== "edited");
}

async function download() {
  const problems = await finishedProblems();
  if (state.upload && !confirm(`${missingRows()} Download anyway?`)) return "Nothing was downloaded.";
  const unconfirmed = problemsThat((row) => versionsOf(row).some((version) => !version.checked), ["is", "are"]);
  if (unconfirmed && !confirm(`${unconfirmed} not confirmed, so the answer key may be wrong. Download anyway?`)) {
    return "Nothing was downloaded. Confirm the marked answers, or give your own.";
  }

  showProgress("Making the file…");
  const repeatedAsNeeded = problems.map((versions) =>
    Array.from({ length: versionCount() }, (_, version) => versions[version % versions.length]),
  );
  const response = await request("sheet", { ...layout(), problems: repeatedAsNeeded });
  const name = response.headers.get("Content-Disposition").match(/filename="?([^";]+)/)[1];
  handOver(await response.blob(), name);
  return [`Downloaded ${name}.`, ...remarksOn(problems)].join(" ");
}

async function save() {
  const problems = await finishedProblems();
  if (state.upload && !confirm(`${missingRows()} Save anyway?`)) return "Nothing was saved.";
  const response = await request("save", { settings: settings(), problems });
  const words = state.fields.title.match(/[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}-]*/gu) ?? ["worksheet"];
  const name = `${words.join(" ").slice(0, MAX_NAME_LENGTH)}.sheet.json`;
  handOver(await response.blob(), name);
  return `Saved ${name}. Open it here to go on with this sheet.`;
}

async function open(file) {
  showProgress(`Opening ${file.name}…`);
  const saved = await sendFile("open", file);
  refuseTooMany(saved.problems.length);
  const rows = saved.problems.map(newRow);
  const fields = { ...state.fields, ...fieldsOf(saved.settings), shownVersion: "0" };
  const defaults = defaultsForUnoffered(fields);
  const notes = saved.notes.map((note) => `${capitalized(note)}.`);
  for (const name of Object.keys(defaults)) {
    notes.push(`The page does not offer the file's ${name}, ${fields[name]}, so it was reset.`);
  }
  changeUndoably("opening", {
    rows: withRows(rows),
    sheet: rows.map((row) => row.id),
    fields: { ...fields, ...defaults },
    suggestedTitle: DEFAULT_FIELDS.title,
    upload: null,
    notes,
  });
  $("#sheet-heading").focus();
  return `Opened ${file.name}, with ${counted(rows.length, "problem")}.`;
}

$("#options").addEventListener("submit", (event) => event.preventDefault());
$("#download").addEventListener("click", () => {
  if ($("#options").reportValidity()) perform($("#download"), download);
});
$("#save").addEventListener("click", () => perform($("#save"), save));
$("#open").addEventListener("click", () => $("#saved-file").click());
$("#saved-file").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file) await perform($("#open"), () => open(file));
  target.value = "";
});
