// Adding a problem for each row of a file. The rows that still wait are part of the state, so a reload loses none.

import { call, Refusal, sendFile } from "./api.js";
import { $, capitalized, counted, setText } from "./dom.js";
import { refuseTooMany } from "./fields.js";
import { appendForGood, change, changeUndoably, newRow, onChange, sheetProblems, state } from "./state.js";
import { perform, showProgress } from "./status.js";
import { wishes } from "./stories.js";

const MOST_AVOIDED = 100;
let isAdding = false;
let mustStop = false;

// Says how much of a file the sheet lacks, while `state.upload` is set.
export function missingRows() {
  const { name, total, waiting } = state.upload;
  return `The sheet lacks ${waiting.length} of the ${counted(total, "row")} of ${name}.`;
}

function nameOf({ row, place, input }) {
  return `${place ? capitalized(place) : `Row ${row}`} (${input})`;
}

async function problemFor({ input, error }) {
  if (error) throw new Refusal(error);
  const { problems } = await call("generate", { equations: input, ...wishes(sheetProblems().slice(-MOST_AVOIDED)) });
  if (!problems.length) throw new Refusal("no text passed the check");
  return problems[0];
}

// Resolves to false if the file was given up meanwhile, or another tab has taken it over.
async function addNextRow() {
  const { upload } = state;
  const [row, ...waiting] = upload.waiting;
  const remarks = [...row.notes];
  let problem;
  try {
    problem = await problemFor(row);
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
    remarks.push(failure.message);
  }
  if (state.upload?.id !== upload.id || state.upload.waiting.length !== upload.waiting.length) return false;

  const notes = [...state.notes, ...remarks.map((remark) => `${nameOf(row)}: ${remark}`)];
  if (problem) {
    appendForGood(newRow([problem]), { notes, upload: { ...upload, waiting, added: upload.added + 1 } });
  } else {
    change({ notes, upload: { ...upload, waiting } });
  }
  return true;
}

async function addWaitingRows() {
  isAdding = true;
  mustStop = false;
  showUpload();
  try {
    while (state.upload.waiting.length) {
      if (mustStop || !(await addNextRow())) return "Stopped.";
    }
    const { added, total } = state.upload;
    change({ upload: null });
    return `Added ${added} of ${total} rows.`;
  } finally {
    isAdding = false;
    showUpload();
  }
}

async function addFile(file) {
  if (state.upload) throw new Error(`${missingRows()} First add the rest, or leave them out.`);
  showProgress(`Reading ${file.name}…`);
  const { rows, notes } = await sendFile("read", file);
  refuseTooMany(state.sheet.length + rows.length);
  const upload = { id: crypto.randomUUID(), name: file.name, total: rows.length, added: 0, waiting: rows };
  change({ upload, notes: [...state.notes, ...notes] });
  showProgress(`Adding ${file.name}…`);
  return addWaitingRows();
}

function dropWaitingRows() {
  const { name, waiting } = state.upload;
  changeUndoably("leaving out", { upload: null });
  return `Left out ${counted(waiting.length, "row")} of ${name}.`;
}

function showUpload() {
  const { upload } = state;
  $("#upload").hidden = !upload;
  $("#stop-upload").hidden = !isAdding;
  $("#resume-upload").hidden = isAdding;
  $("#drop-upload").hidden = isAdding;
  if (!upload) return;
  const done = upload.total - upload.waiting.length;
  Object.assign($("#upload progress"), { max: upload.total, value: done });
  setText($("#upload p"), isAdding ? `Adding ${upload.name}: ${done} of ${upload.total} rows done.` : missingRows());
}

$("#file").addEventListener("click", (event) => {
  if (event.target.ariaDisabled === "true") event.preventDefault();
});
$("#file").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file) await perform(target, () => addFile(file));
  target.value = "";
});
$("#stop-upload").addEventListener("click", () => {
  mustStop = true;
  $("#sheet-heading").focus();
});
$("#resume-upload").addEventListener("click", () => {
  perform($("#file"), addWaitingRows);
  $("#stop-upload").focus();
});
$("#drop-upload").addEventListener("click", () => {
  perform($("#drop-upload"), dropWaitingRows);
  $("#sheet-heading").focus();
});

onChange(showUpload);
