// Keeps each named control equal to its field of the state, and gives the fields in the server's terms.

import { info } from "./api.js";
import { $ } from "./dom.js";
import { DEFAULT_FIELDS, onChange, setFields, state } from "./state.js";

const MOST_VERSIONS = 26;
export const MOST_PROBLEMS = 1500; // with their versions; more would pass the server's limit on a request

export function refuseTooMany(count) {
  if (count > MOST_PROBLEMS) {
    throw new Error(`The page takes ${MOST_PROBLEMS} problems, versions included. Use disk-mwp generate for more.`);
  }
}

export function versionCount() {
  const typed = Math.floor(Number(state.fields.versions)) || 1;
  return Math.min(Math.max(typed, 1), MOST_VERSIONS);
}

export function choiceCount() {
  return Number(state.fields.choices) || null;
}

export function topic() {
  return state.fields.topic || null;
}

export function audience() {
  const { names, currency, units, grade } = state.fields;
  const trimmedNames = names.split(",").map((name) => name.trim());
  return {
    names: trimmedNames.filter((name) => name),
    currency: currency || null,
    units: units || null,
    grade: Number(grade) || null,
  };
}

export function layout() {
  const { format, title, key, paper, space } = state.fields;
  return { format, title, key, paper, space };
}

// Returns what a sheet's file keeps besides the problems.
export function settings() {
  const { solutions } = state.fields;
  return { ...layout(), ...audience(), topic: topic(), versions: versionCount(), choices: choiceCount(), solutions };
}

// The reverse of `settings`.
export function fieldsOf(saved) {
  const fields = { names: saved.names.join(", ") };
  for (const [name, value] of Object.entries(saved)) {
    fields[name] ??= typeof value === "boolean" ? value : String(value ?? "");
  }
  return fields;
}

// Returns the default for each list that does not offer its field's value, as when another model is served.
export function defaultsForUnoffered(fields) {
  const defaults = {};
  for (const select of document.querySelectorAll("select[name]")) {
    const offered = [...select.options].map((option) => option.value);
    if (!offered.includes(fields[select.name])) defaults[select.name] = DEFAULT_FIELDS[select.name];
  }
  return defaults;
}

export function showFields() {
  for (const control of document.querySelectorAll("input[name], select[name]")) {
    const value = state.fields[control.name];
    if (control.type === "checkbox") {
      control.checked = value;
    } else if (control.type === "radio") {
      control.checked = control.value === value;
    } else if (control.value !== value) {
      control.value = value;
    }
  }
}

document.addEventListener("input", ({ target }) => {
  if (!(target.name in DEFAULT_FIELDS)) return;
  setFields({ [target.name]: target.type === "checkbox" ? target.checked : target.value });
});

$("#topic").append(...info.topics.map((name) => new Option(name)));
$("#currency").append(...info.currencies.map((sign) => new Option(sign)));
$("#format").append(...info.formats.map(({ name, description }) => new Option(description, name)));
const unoffered = defaultsForUnoffered(state.fields);
if (Object.keys(unoffered).length) setFields(unoffered);
onChange(showFields);
