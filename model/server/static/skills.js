// Choosing skills, and writing problems that practise them.

import { call } from "./api.js";
import { $, arrange, capitalized, counted, fromTemplate, setText } from "./dom.js";
import { refuseTooMany } from "./fields.js";
import {
  change,
  changeUndoably,
  DEFAULT_FIELDS,
  newRow,
  onChange,
  setFields,
  sheetProblems,
  state,
  suggestingTitle,
  withRows,
} from "./state.js";
import { perform, showProgress } from "./status.js";
import { wishes } from "./stories.js";

const { skills } = await call("skills");
const items = new Map(skills.map((skill) => [skill.id, itemFor(skill)]));
let search = { words: "", ids: [] }; // the last one that the server has answered
let askedWords = "";
let listedFor;

export function gradeOfSkill(id) {
  return skills.find((skill) => skill.id === id)?.grade ?? null;
}

function itemFor(skill) {
  const item = fromTemplate("#skill");
  item.querySelector(".name").textContent = skill.name;
  item.querySelector(".code").textContent = skill.code;
  item.querySelector(".description").textContent = skill.description;
  item.querySelector("input").addEventListener("change", ({ target }) => {
    const others = state.skills.filter((id) => id !== skill.id);
    change({ skills: target.checked ? [...others, skill.id] : others });
    item.scrollIntoView({ block: "nearest" }); // it has grown by its description
  });
  return item;
}

async function find(words) {
  askedWords = words;
  let ids = [];
  try {
    if (words) ids = (await call(`skills?search=${encodeURIComponent(words)}`)).skills.map((skill) => skill.id);
  } catch (error) {
    setText($("#skills-note"), error.message);
    return;
  }
  if (words !== askedWords) return;
  search = { words, ids };
  showSkills();
}

// Lists the grade's skills, or what a search finds in all grades. Ticked skills stay in sight.
function showSkills() {
  const ofGrade = skills.filter((skill) => String(skill.grade) === state.fields.skillGrade);
  const found = search.words ? search.ids : ofGrade.map((skill) => skill.id);
  const alsoTicked = state.skills.filter((id) => items.has(id) && !found.includes(id));
  const isTickedElsewhere = alsoTicked.some((id) => !items.get(id).isConnected);
  // Unticking alone takes no skill from the list, since the focus is on it.
  if (listedFor !== String(found) || isTickedElsewhere) {
    listedFor = String(found);
    arrange($("#skills"), [...alsoTicked, ...found].map((id) => items.get(id)));
  }
  for (const [id, item] of items) item.querySelector("input").checked = state.skills.includes(id);
  const tickedNames = skills.filter((skill) => state.skills.includes(skill.id)).map((skill) => skill.name);
  setText($("#ticked"), tickedNames.length ? `Ticked: ${tickedNames.join("; ")}` : "");
  setText($("#skills-note"), search.words ? `Found ${counted(found.length, "skill")} in grades 3 to 9.` : "");
}

async function write({ replacesSheet }) {
  const ticked = state.skills.filter((id) => items.has(id));
  if (!ticked.length) throw new Error("Tick a skill first.");
  const n = Number(state.fields.count);
  const known = replacesSheet ? [] : sheetProblems();
  refuseTooMany(known.length + n);
  showProgress(`Writing ${counted(n, "problem")}…`);
  const written = await call("worksheet", { skills: ticked, n, level: state.fields.level || null, ...wishes(known) });

  const rows = written.problems.map(newRow);
  const kept = replacesSheet ? [] : state.sheet;
  const titleSuitsAll = !kept.length || written.title === state.suggestedTitle;
  const notes = written.notes.map((note) => `${capitalized(note)}.`);
  changeUndoably(replacesSheet ? "new sheet" : "new problems", {
    rows: withRows(rows),
    sheet: [...kept, ...rows.map((row) => row.id)],
    notes: replacesSheet ? notes : [...state.notes, ...notes],
    upload: replacesSheet ? null : state.upload,
    ...suggestingTitle(titleSuitsAll ? written.title : DEFAULT_FIELDS.title),
  });
  $("#sheet-heading").focus();
  return `Wrote ${counted(rows.length, "problem")}.`;
}

$("#from-skill").addEventListener("submit", (event) => {
  event.preventDefault();
  const replacesSheet = event.submitter === $("#replace-sheet");
  perform($("#write-skills"), () => write({ replacesSheet }));
});
$("#grades").addEventListener("change", () => setFields({ search: "" }));

onChange(() => {
  if (state.fields.search.trim() !== askedWords) find(state.fields.search.trim());
  showSkills();
  setText($("#write-skills"), state.sheet.length ? "Add to the sheet" : "Make the sheet");
  $("#replace-sheet").hidden = !state.sheet.length;
});
