// The bar that says what is under way or what has just happened, and undoing.

import { $ } from "./dom.js";
import { lastStep, onChange, undo } from "./state.js";

const SHOWN_MS = 10_000;
const jobs = new Map(); // by the control that started each
let hiding;

function show(message, { isError = false, offersUndo = false, stays = false } = {}) {
  $("#status").textContent = message;
  $("#bar").classList.toggle("error", isError);
  $("#bar").classList.toggle("shown", message !== "");
  $("#bar .undo").hidden = !offersUndo;
  clearTimeout(hiding);
  if (!isError && !stays) hiding = setTimeout(hideUnlessInUse, SHOWN_MS);
}

function hideUnlessInUse() {
  if (!$("#bar").matches(":hover, :focus-within")) $("#bar").classList.remove("shown");
}

export function showProgress(message) {
  show(message, { stays: true });
}

// Runs a control's work, and shows the message that it returns or throws. Resolves to whether it succeeded.
// A second press waits for the first. The control is not disabled, which would take the keyboard's focus from it.
export function perform(control, work) {
  if (!jobs.has(control)) {
    control.ariaDisabled = "true";
    const job = report(work).finally(() => {
      jobs.delete(control);
      control.ariaDisabled = null;
    });
    jobs.set(control, job);
  }
  return jobs.get(control);
}

async function report(work) {
  const stepBefore = lastStep();
  try {
    const message = await work();
    show(message ?? "", { offersUndo: lastStep() !== undefined && lastStep() !== stepBefore });
    return true;
  } catch (error) {
    show(error.message, { isError: true });
    return false;
  }
}

// Resolves when no work that could change the sheet is left.
export async function sheetAtRest() {
  const otherJobs = () => [...jobs].filter(([control]) => !control.matches(".reads-the-sheet"));
  while (otherJobs().length) await Promise.all(otherJobs().map(([, job]) => job));
}

function undoAndSay() {
  const step = lastStep();
  if (!step) return;
  undo();
  show(`Undid the ${step.name}.`);
}

$("#undo").addEventListener("click", undoAndSay);
$("#bar .undo").addEventListener("click", () => {
  undoAndSay();
  $("#undo").focus({ preventScroll: true }); // the pressed button has gone
});
$("#bar .close").addEventListener("click", () => show(""));
document.addEventListener("keydown", (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z" && !event.shiftKey;
  if (!isUndo || event.target.matches("textarea, input:read-write")) return;
  event.preventDefault();
  undoAndSay();
});

onChange(() => {
  $("#undo").ariaDisabled = String(!lastStep());
  $("#undo").title = lastStep() ? `Undo the ${lastStep().name}` : "There is nothing to undo";
});
