// The sheet: showing one of its versions, and replacing, moving and removing its problems.

import { CardList, finishEditing, letterOf } from "./card.js";
import { $, counted, element, setText, showList } from "./dom.js";
import { showFields, versionCount } from "./fields.js";
import {
  change,
  changeUndoably,
  DEFAULT_FIELDS,
  isStored,
  newRow,
  onChange,
  setFields,
  state,
  suggestingTitle,
  withRows,
} from "./state.js";
import { perform, showProgress } from "./status.js";
import { anotherLike, outline } from "./stories.js";
import { isBehind, shortfallsOf, versionsOf } from "./versions.js";

const MOST_REMEMBERED = 20; // of the stories that one place on the sheet has had
const list = new CardList($("#sheet"), {
  ".replace": replace,
  ".up": (card, button) => move(card, button, -1),
  ".down": (card, button) => move(card, button, 1),
  ".remove": remove,
});

function textsOnSheet() {
  return state.sheet.flatMap((id) => state.rows[id].versions.map((version) => version.text));
}

async function replace(card, button) {
  if (!(await finishEditing([card.id]))) return;
  perform(button, async () => {
    showProgress("Writing…");
    const old = state.rows[card.id];
    const replaced = [...(old.replaced ?? []), outline(old.versions[0])].slice(-MOST_REMEMBERED);
    let problem;
    do {
      const onSheet = state.sheet.flatMap((id) => state.rows[id].versions);
      problem = await anotherLike(old.versions[0], [...replaced, ...onSheet]);
      if (!problem) return "There is no other story for these equations.";
    } while (textsOnSheet().includes(problem.text)); // another problem took it meanwhile

    const index = state.sheet.indexOf(card.id);
    if (index < 0) return "";
    const hadFocus = card.element.contains(document.activeElement);
    const row = { ...newRow([problem]), replaced };
    changeUndoably("new story", { rows: withRows([row]), sheet: state.sheet.with(index, row.id) });
    if (hadFocus) list.cards.get(row.id).part(".replace").focus();
    const remark = old.versions[0].method === "edited" ? ", in place of the one that you edited" : "";
    return `Problem ${index + 1} has another story${remark}.`;
  });
}

function move(card, button, step) {
  const index = state.sheet.indexOf(card.id);
  const neighbour = state.sheet[index + step];
  if (!neighbour) return;
  perform(button, () => {
    changeUndoably("move", { sheet: state.sheet.with(index, neighbour).with(index + step, card.id) });
    button.scrollIntoView({ block: "nearest" });
    return `Problem ${index + 1} is now problem ${index + step + 1}.`;
  });
}

function remove(card, button) {
  perform(button, () => {
    const index = state.sheet.indexOf(card.id);
    changeUndoably("removal", { sheet: state.sheet.toSpliced(index, 1) });
    const next = list.cards.get(state.sheet[index] ?? state.sheet[index - 1]);
    (next?.part(".remove") ?? $("#sheet-heading")).focus();
    return `Removed problem ${index + 1}.`;
  });
}

function empty() {
  const count = state.sheet.length;
  if (!count && !state.upload) return "The sheet is empty already.";
  changeUndoably("emptying", { sheet: [], notes: [], upload: null, ...suggestingTitle(DEFAULT_FIELDS.title) });
  return `Removed ${counted(count, "problem")}.`;
}

function showVersionTabs(shownVersion) {
  const tabs = $("#version-tabs .segments");
  $("#version-tabs").hidden = versionCount() === 1 || !state.sheet.length;
  if (tabs.children.length !== versionCount()) {
    tabs.replaceChildren();
    for (let version = 0; version < versionCount(); version += 1) {
      const radio = element("input", { type: "radio", name: "shownVersion", value: String(version) });
      radio.ariaLabel = `Version ${letterOf(version)}`;
      tabs.append(element("label", {}, radio, letterOf(version)));
    }
    showFields();
  }
  setText($("#version-note"), shownVersion ? "It follows version A, so make your changes there." : "");
}

function showSheet() {
  const shownVersion = Number(state.fields.shownVersion);
  if (shownVersion >= versionCount()) {
    setFields({ shownVersion: "0" }); // which draws the sheet
    return;
  }
  showVersionTabs(shownVersion);
  for (const [index, card] of list.showRows(state.sheet).entries()) {
    const row = state.rows[card.id];
    const versions = versionsOf(row);
    const isUnwritten = shownVersion >= versions.length && isBehind(row);
    const problem = isUnwritten ? undefined : versions[shownVersion % versions.length];
    card.show({ row, problem, version: shownVersion, shortfalls: shortfallsOf(row) });
    card.part(".tools").ariaLabel = `Problem ${index + 1}`;
  }
  setText($("#count"), String(state.sheet.length));
  $("#empty").hidden = state.sheet.length > 0;
  $("#not-stored").hidden = isStored;
  $("#sheet-notes").hidden = !state.notes.length;
  showList($("#notes"), state.notes);
}

$("#clear").addEventListener("click", () => perform($("#clear"), empty));
$("#dismiss-notes").addEventListener("click", () => {
  change({ notes: [] });
  $("#sheet-heading").focus();
});
$("#version-tabs").addEventListener("change", () => finishEditing(state.sheet));

onChange(showSheet);
