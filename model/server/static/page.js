// Starts the page. Each part draws itself from the state in state.js.

import { allEditors } from "./card.js";
import { $ } from "./dom.js";
import "./equations.js";
import "./files.js";
import "./sheet.js";
import "./skills.js";
import { onChange, state } from "./state.js";
import "./upload.js";

onChange(() => {
  for (const panel of document.querySelectorAll("[data-source]")) {
    panel.hidden = panel.dataset.source !== state.fields.source;
  }
});

// Only what is typed into an open editor is not stored.
addEventListener("beforeunload", (event) => {
  if (allEditors().some((editor) => editor.hasChanges)) event.preventDefault();
});

$("main").inert = false;
