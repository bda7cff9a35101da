// Finding and making elements. Text is always set as text, never as markup.

export const $ = (selector) => document.querySelector(selector);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function fromTemplate(selector) {
  return $(selector).content.firstElementChild.cloneNode(true);
}

// A screen reader would announce a live region again if its text were set again.
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

export function showList(list, texts) {
  const shown = [...list.children].map((item) => item.textContent);
  if (JSON.stringify(shown) === JSON.stringify(texts)) return;
  list.replaceChildren(...texts.map((text) => element("li", {}, text)));
}

// Makes `wanted` the list's children, in that order. The keyboard's focus stays where it is.
export function arrange(list, wanted) {
  const focused = document.activeElement;
  const kept = new Set(wanted);
  for (const child of [...list.children]) {
    if (!kept.has(child)) child.remove();
  }
  for (const [index, child] of wanted.entries()) {
    if (list.children[index] !== child) list.insertBefore(child, list.children[index] ?? null);
  }
  if (focused.isConnected && document.activeElement !== focused) focused.focus();
}

export function counted(count, noun) {
  return count === 1 ? `1 ${noun}` : `${count} ${noun}s`;
}

export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
