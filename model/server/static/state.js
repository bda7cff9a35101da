// All that the page knows, in one place. The other modules draw it, and alter it only through the functions here.
// The browser stores it after every change, so it outlasts the tab, and all tabs show the same.

const STORAGE_KEY = "disk-mwp page";
const FORMAT_VERSION = 1;
const MOST_UNDONE = 50;

// The values of the controls, by their names.
export const DEFAULT_FIELDS = {
  source: "skill",
  skillGrade: "5",
  search: "",
  count: "10",
  level: "",
  equations: "",
  topic: "",
  names: "",
  grade: "",
  currency: "",
  units: "",
  title: "Word problems",
  versions: "1",
  shownVersion: "0",
  choices: "",
  space: "small",
  paper: "letter",
  key: true,
  solutions: false,
  format: "pdf",
};

const EMPTY = {
  fields: DEFAULT_FIELDS,
  skills: [], // the ids of those that are ticked
  suggestedTitle: DEFAULT_FIELDS.title, // while the title is this one, the teacher has not chosen her own
  rows: {}, // by id. A row holds one problem's `versions`, from A on, and what is known about them
  sheet: [], // the ids of the rows on the sheet, in order
  offers: [], // the ids of the rows written for typed equations; those that were added are in `sheet` too
  offeredFor: "", // those equations
  upload: null, // a file's `name`, its `total` of rows, how many were `added`, and the rows that are `waiting`
  notes: [],
};

const listeners = [];
const history = [];

export let state = storedState();
export let isStored = true;

function storedState() {
  try {
    const stored = JSON.parse(localStorage.getItem(STORAGE_KEY));
    if (stored === null) return EMPTY;
    if (stored.formatVersion === FORMAT_VERSION) {
      return { ...EMPTY, ...stored.state, fields: { ...DEFAULT_FIELDS, ...stored.state.fields } };
    }
  } catch {
    // Storage is damaged or switched off.
  }
  return { ...EMPTY, notes: ["The browser could not give back your last sheet, so the page starts empty."] };
}

function store() {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ formatVersion: FORMAT_VERSION, state }));
    isStored = true;
  } catch {
    isStored = false; // storage is full or switched off
  }
}

// The listener is called now and after every change. `isFromOtherTab` lets it leave the work to that tab.
export function onChange(listener) {
  listeners.push(listener);
  listener({ isFromOtherTab: false });
}

// Returns the state with these changes, and without the rows that no list has any more.
function applied(changes) {
  const next = { ...state, ...changes };
  const rows = {};
  for (const id of [...next.sheet, ...next.offers]) rows[id] = next.rows[id];
  return { ...next, rows };
}

export function change(changes) {
  state = applied(changes);
  store();
  for (const listener of listeners) listener({ isFromOtherTab: false });
}

addEventListener("storage", (event) => {
  if (event.key !== STORAGE_KEY) return;
  state = storedState();
  history.length = 0; // undoing would take back the other tab's work too
  for (const listener of listeners) listener({ isFromOtherTab: true });
});

export function setFields(fields) {
  change({ fields: { ...state.fields, ...fields } });
}

export function newRow(versions) {
  return { id: crypto.randomUUID(), versions };
}

// Returns `state.rows` with these rows added or replaced.
export function withRows(rows) {
  const all = { ...state.rows };
  for (const row of rows) all[row.id] = row;
  return all;
}

// Returns version A of each problem on the sheet.
export function sheetProblems() {
  return state.sheet.map((id) => state.rows[id].versions[0]);
}

// Returns the changes that give the sheet this title, unless the teacher has typed her own.
export function suggestingTitle(title) {
  if (state.fields.title !== state.suggestedTitle && state.fields.title.trim()) return {};
  return { suggestedTitle: title, fields: { ...state.fields, title } };
}

// Makes a change that `undo` can take back. `name` completes the words "Undo the".
// Only what it alters is remembered, so that undoing it leaves alone whatever else has changed since.
export function changeUndoably(name, changes) {
  const before = state;
  const after = applied(changes);
  const changedFields = Object.entries(before.fields).filter(([field, value]) => after.fields[field] !== value);
  history.push({
    name,
    sheet: before.sheet,
    suggestedTitle: before.suggestedTitle,
    rows: Object.values(before.rows).filter((row) => after.rows[row.id] !== row),
    fields: Object.fromEntries(changedFields),
    droppedUpload: after.upload ? null : before.upload,
    droppedNotes: before.notes.filter((note) => !after.notes.includes(note)),
    addedNotes: after.notes.filter((note) => !before.notes.includes(note)),
  });
  if (history.length > MOST_UNDONE) history.shift();
  change(changes);
}

// Adds a row that arrives in the background. No undoing takes it off the sheet.
export function appendForGood(row, changes) {
  for (const step of history) step.sheet = [...step.sheet, row.id];
  change({ ...changes, rows: withRows([row]), sheet: [...state.sheet, row.id] });
}

// Returns what `undo` would take back, if anything.
export function lastStep() {
  return history.at(-1);
}

export function undo() {
  const step = history.pop();
  change({
    sheet: step.sheet,
    suggestedTitle: step.suggestedTitle,
    rows: withRows(step.rows),
    fields: { ...state.fields, ...step.fields },
    upload: state.upload ?? step.droppedUpload,
    notes: [...step.droppedNotes, ...state.notes.filter((note) => !step.addedNotes.includes(note))],
  });
}
